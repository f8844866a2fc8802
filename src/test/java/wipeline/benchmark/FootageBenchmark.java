package wipeline.benchmark;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Studio;
import wipeline.media.load.Source;
import wipeline.media.video.Encoding;
import wipeline.media.video.VideoFormat;
import wipeline.model.Asset;
import wipeline.model.Decimals;
import wipeline.model.FrameRate;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/**
 * Whole jobs between clips, to MP4, beside FFmpeg with the same settings of OpenH264: the bundled one, whose encoder is
 * the very same, and the one that -Dpeer=PROGRAM names.
 */
class FootageBenchmark {
    private static final int ROUNDS = 2;
    private static final String LEFT = "'softness': 1, 'masks': [{'effect': 'linear', 'params': {'angle': 180}}]";
    private static final List<String> PEERS = Stream.concat(
                    Stream.of(Studio.NATIVES.resolve("ffmpeg").toString()),
                    Stream.ofNullable(System.getProperty("peer")))
            .toList();

    private final Path output = Studio.scratch("out.mp4");

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fiveSecondsOf1080p(boolean grainy) {
        Path from = grainy ? Report.footage("1920x1080", 6, 1) : Report.clip("1920x1080", 6);
        Path to = grainy ? Report.footage("1920x1080", 6, 2) : Report.clip("1920x1080", 6);
        String clips = grainy ? "Two grainy clips" : "Two clean clips";
        List<List<Double>> ratios = List.of(
                between(clips, from, to, 5, "fade", ""),
                between(clips, from, to, 5, "smoothleft", LEFT),
                between(clips, from, to, 5, "radial", "'softness': 0.16, 'masks': [{'effect': 'clock'}]"));
        Report.add(
                clips + ", geometric mean",
                "%s",
                IntStream.range(0, PEERS.size())
                        .mapToObj(peer -> Decimals.fixed(
                                        Report.geometricMean(ratios.stream()
                                                .map(row -> row.get(peer))
                                                .toList()),
                                        2)
                                + "x")
                        .collect(joining(", ")));
    }

    @ParameterizedTest
    @CsvSource({
        "HEVC, 1920x1080, 5, mp4, -c:v libx265 -preset ultrafast -x265-params log-level=none",
        "ProRes 422, 1920x1080, 5, mov, -c:v prores -pix_fmt yuv422p10le",
        "4K, 3840x2160, 5, mp4, -c copy",
        "Ten times as long, 1920x1080, 50, mp4, -c copy"
    })
    void otherClips(String name, String size, int seconds, String extension, String codec) {
        Path clip = Clips.make(
                "clip." + extension, "-stream_loop -1 -i", Report.clip(size, 2), "-t " + (seconds + 1), codec);
        between(name, clip, clip, seconds, "smoothleft", LEFT);
    }

    @Test
    void aDesignThatIsMoreThanAMix() {
        Path clip = Report.clip("1920x1080", 6);
        between(
                "With an outline, which the peer lacks",
                clip,
                clip,
                5,
                "wipeleft",
                "'outline': {'width': 8}, 'masks': [{'effect': 'linear', 'params': {'angle': 180}}]");
    }

    @Test
    void joiningFourClips() {
        Path clip = Clips.make("clip.mp4", "-i", Report.clip("1920x1080", 8), Clips.tone(440, "1", 8), "-c:v copy");
        String chain =
                "[0:v][1:v]xfade=smoothleft:duration=1:offset=7[a];[a][2:v]xfade=smoothleft:duration=1:offset=14[b];"
                        + "[b][3:v]xfade=smoothleft:duration=1:offset=21,format=yuv420p;"
                        + "[0:a][1:a]acrossfade=d=1[c];[c][2:a]acrossfade=d=1[d];[d][3:a]acrossfade=d=1";
        compare(
                "Joining four clips of 8 s, with sound",
                List.of("join", clip, clip, clip, clip, "--with", project(LEFT)),
                List.of("-i", clip, "-i", clip, "-i", clip, "-i", clip, "-filter_complex", chain),
                new Size(1920, 1080));
    }

    private List<Double> between(String name, Path from, Path to, int seconds, String peer, String twin) {
        Size size = WipelineException.await(Studio.KIT.media().clip(Source.of(new Asset.Linked(from))))
                .size();
        return compare(
                name + ", `xfade=" + peer + "`",
                List.of(
                        "render",
                        project(twin),
                        "--from",
                        from,
                        "--to",
                        to,
                        "--size",
                        size,
                        "--fps",
                        30,
                        "--duration",
                        seconds),
                List.of(
                        "-i",
                        from,
                        "-i",
                        to,
                        "-filter_complex",
                        "xfade=" + peer + ":duration=" + seconds + ",format=yuv420p",
                        "-frames:v",
                        30 * seconds),
                size);
    }

    /** They take turns, and each keeps its best. Returns how many times as long each peer takes. */
    private List<Double> compare(String name, List<Object> own, List<Object> peers, Size size) {
        List<String> encoder = new Encoding(VideoFormat.MP4, Settings.NONE, false).codec(size, new FrameRate(30, 1));
        List<Object[]> commands = Stream.concat(
                        Stream.of(Stream.of(List.of("./wipeline"), own, List.of("-o", output))),
                        PEERS.stream()
                                .map(program -> Stream.of(
                                        List.of(program, "-v", "error", "-y"), peers, encoder, List.of(output))))
                .map(parts -> parts.flatMap(List::stream).toArray())
                .toList();
        double[] seconds = new double[commands.size()];
        double[] megabytes = new double[commands.size()];
        Arrays.fill(seconds, Double.MAX_VALUE);
        for (int turn = 0; turn < ROUNDS * commands.size(); turn++) {
            int i = turn % commands.size();
            seconds[i] = Math.min(seconds[i], Report.millis(() -> megabytes[i] = Report.run(commands.get(i))) / 1000);
        }
        Report.add(
                name,
                "%s",
                IntStream.range(0, seconds.length)
                        .mapToObj(i -> String.format(Locale.ROOT, "%.1f s, %.0f MB", seconds[i], megabytes[i])
                                + (i == 0 ? "" : ": " + Decimals.fixed(seconds[i] / seconds[0], 2) + "x"))
                        .collect(joining(" | ")));
        return IntStream.range(1, seconds.length)
                .mapToObj(i -> seconds[i] / seconds[0])
                .toList();
    }

    private static Path project(String transition) {
        return Studio.write(Studio.scratch("a.wipe"), "'transitions': [{" + transition + "}]");
    }
}
