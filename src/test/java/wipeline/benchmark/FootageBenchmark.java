package wipeline.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wipeline.Studio;

/** The whole job that people do most: five seconds between two 1080p30 clips, to MP4, beside FFmpeg with the same encoder. */
class FootageBenchmark {
    private static final int ROUNDS = 2;

    @Test
    void betweenTwoClips() {
        Path from = Report.clip("1920x1080", 6);
        Path to = Report.clip("1920x1080", 6);
        Path output = Studio.scratch("out.mp4");
        List<Double> ratios = new ArrayList<>();
        new TreeMap<>(Map.of(
                        "fade", "",
                        "smoothleft", "'softness': 1, 'masks': [{'effect': 'linear', 'params': {'angle': 180}}]",
                        "radial", "'softness': 0.16, 'masks': [{'effect': 'clock'}]"))
                .forEach((name, twin) -> {
                    Path project = Studio.write(Studio.scratch("a.wipe"), "'transitions': [{" + twin + "}]");
                    Object[] peer = Stream.of(
                                    Stream.of(
                                            Studio.NATIVES.resolve("ffmpeg"),
                                            "-v",
                                            "error",
                                            "-y",
                                            "-i",
                                            from,
                                            "-i",
                                            to),
                                    Stream.of(
                                            "-filter_complex",
                                            "xfade=" + name + ":duration=5,format=yuv420p",
                                            "-frames:v",
                                            150),
                                    Stream.of(
                                            "-c:v libopenh264 -profile:v high -coder cabac -allow_skip_frames 0 -g 60 -qmax 22 -b:v 18662400"
                                                    .split(" ")),
                                    Stream.of(output))
                            .flatMap(words -> words)
                            .toArray();
                    double theirs = Double.MAX_VALUE;
                    double own = Double.MAX_VALUE;
                    for (int round = 0; round < ROUNDS; round++) {
                        theirs = Math.min(theirs, Report.millis(() -> Report.run(peer)));
                        own = Math.min(
                                own,
                                Report.millis(() -> Report.run(
                                        "./wipeline",
                                        "render",
                                        project,
                                        "--from",
                                        from,
                                        "--to",
                                        to,
                                        "--fps",
                                        30,
                                        "--duration",
                                        5,
                                        "-o",
                                        output)));
                    }
                    ratios.add(theirs / own);
                    Report.add(
                            "Two clips, `xfade=" + name + "`",
                            "%.1f s against %.1f: %.2fx",
                            own / 1000,
                            theirs / 1000,
                            theirs / own);
                });
        Report.add("Two clips, geometric mean", "%.2fx", Report.geometricMean(ratios));
    }
}
