package wipeline.export.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Settings;
import wipeline.problem.WipelineException;

/** Everything is read back by the system's own FFmpeg. */
class VideoExportTest {
    /** 60 frames, with the screen hidden exactly on frames 24 to 36. */
    private static final String STINGER = "'masks': [{'effect': 'linear'}], 'bands': [{'color': '#f80', 'width': 1}],"
            + "'cut': {'keys': [{'time': 0, 'value': 0}, {'time': 0.406779, 'value': 0.5}, {'time': 0.61017, 'value': 0.5}, {'time': 1, 'value': 1}]}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"mp4,h264", "webm,vp9", "mov,prores"})
    void aClipHasItsFramesRateTagsAndColour(String extension, String codec) {
        Path clip = folder.resolve("-y http:a." + extension);
        Studio.Outcome outcome = Studio.run(
                "render",
                project("#008800", "#008800"),
                "--fps",
                "29.97",
                "--hold-before",
                0.1,
                "--hold-after",
                0.2,
                "-o",
                clip);
        assertThat(outcome.errors()).isEmpty();
        assertThat(Clips.probe(clip, "v", "codec_name,color_space,color_transfer,color_primaries,r_frame_rate"))
                .isEqualTo(codec + " bt709 bt709 bt709 30000/1001");
        assertThat(Clips.decode(clip, 96, 54))
                .hasSize(39)
                .allSatisfy(frame -> frame.assertPixel(48, 24, 2, 0, 0x88, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"webm", "mov"})
    void alphaIsKeptStraight(String extension) {
        Studio.run("render", project("#ffffff", "#ffffff00"), "--fps", 3, "-o", folder.resolve("a." + extension));
        List<Frame> frames = Clips.decode(folder.resolve("a." + extension), 96, 54);
        assertThat(frames.stream().map(frame -> frame.mean(3) * 255).toList())
                .zipSatisfy(
                        List.of(255, 128, 0),
                        (alpha, expected) -> assertThat(alpha).isCloseTo(expected, within(2.0)));
        frames.get(1).assertAll(2, 255, 255, 255, 128);
    }

    @Test
    void mp4SaysThatItHasNoAlphaAndRefusesAnOddSize() {
        assertThat(Studio.run("render", project("#ffffff", "#ffffff00"), "-o", folder.resolve("a.mp4"))
                        .errors())
                .contains("MP4 has no alpha", "WebM");
        Studio.Outcome odd = Studio.run("render", "iris", "--size", "97x54", "-o", folder.resolve("odd.mp4"));
        assertThat(odd.status()).isOne();
        assertThat(odd.errors()).contains("97x54");
    }

    @Test
    void aGifHasAFittedPaletteAndAWebpItsFrames() throws IOException {
        assertThat(Studio.run("render", project("#3366cc", "#cc9933"), "-o", folder.resolve("a.gif"))
                        .errors())
                .contains("50 frames a second");
        List<Frame> frames = Clips.decode(folder.resolve("a.gif"), 96, 54);
        assertThat(frames).hasSize(50);
        frames.getFirst().assertAll(1, 0x33, 0x66, 0xcc);
        Studio.run("render", project("#000", "#fff"), "--fps", 10, "-o", folder.resolve("a.webp"));
        assertThat(Files.readString(folder.resolve("a.webp"), StandardCharsets.ISO_8859_1)
                        .split("ANMF", -1))
                .hasSize(11);
    }

    @Test
    void motionBlurSmearsAnEdgeOverHalfAFrameAndLeavesTheEnds() {
        List<Frame> frames = Frame.split(
                96,
                54,
                Studio.run(
                                "render",
                                project("#000", "#fff"),
                                "--set",
                                "masks=[{\"effect\": \"linear\"}]",
                                "--fps",
                                3,
                                "--motion-blur",
                                4,
                                "-o",
                                "-")
                        .bytes());
        frames.get(0).assertAll(0, 0, 0, 0);
        assertThat(IntStream.of(45, 51, 57, 63, 69)
                        .map(x -> frames.get(1).red(x, 9))
                        .toArray())
                .containsExactly(255, 191, 128, 64, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "webm", "mov"})
    void soundStartsAtItsOffset(String extension) {
        Path beep = folder.resolve("beep.wav");
        Studio.ffmpeg("-f lavfi -i sine=1000:d=0.2", beep);
        Studio.run(
                "render",
                project("#000", "#fff"),
                "--set",
                "sound.file=" + beep,
                "--set",
                "sound.offset=0.4",
                "--hold-before",
                0.1,
                "-o",
                folder.resolve("a." + extension));
        ShortBuffer samples = ByteBuffer.wrap(
                        Studio.ffmpeg("-i", folder.resolve("a." + extension), "-ac 1 -ar 8000 -f s16be -"))
                .asShortBuffer();
        IntSummaryStatistics loud = IntStream.range(0, samples.limit())
                .filter(i -> Math.abs(samples.get(i)) > 1000)
                .summaryStatistics();
        assertThat(DoubleStream.of(loud.getMin(), loud.getMax(), samples.limit())
                        .map(index -> index / 8000)
                        .toArray())
                .containsExactly(new double[] {0.5, 0.7, 1.1}, within(0.025));
    }

    @Test
    void aStingerGivesTheMiddleOfItsCoverAndEndsClear() {
        Path clip = folder.resolve("stinger.webm");
        assertThat(Samples.export(Samples.own(STINGER), ExportTarget.OBS_STINGER, clip)
                        .headline())
                .contains("500 ms");
        assertThat(folder.resolve("stinger.webm.txt")).content().contains("Transition Point: 500 ms");
        List<Frame> frames = Clips.decode(clip, 192, 108);
        assertThat(IntStream.range(0, 60)
                        .filter(frame -> frames.get(frame).mean(3) > 0.995)
                        .toArray())
                .containsExactly(IntStream.rangeClosed(24, 36).toArray());
        assertThat(Stream.of(frames.getFirst(), frames.getLast()))
                .allSatisfy(frame -> assertThat(frame.mean(3)).isZero());
    }

    @Test
    void onePixelThatIsNeverCoveredIsRefusedWithTheOfferOfAMatte() {
        Path holed = Frame.of(192, 108, (x, y) -> Frame.rgba(0, 0, 0, x == 77 && y == 33 ? 0 : 255))
                .save();
        Design design = Samples.own("'artwork': [{'image': '" + holed + "'}]");
        assertThatThrownBy(() -> Samples.export(design, ExportTarget.OBS_STINGER, folder.resolve("a.webm")))
                .hasMessageContainingAll("1 pixel shows", "obs-matte");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSmallMp4CanHoldPureNoise() {
        Path noise = Studio.npmPackages().resolve("gl-transitions/transitions/StaticFade.glsl");
        assertThat(Studio.run("render", noise, "--size", "160x90", "--fps", 6, "-o", folder.resolve("a.mp4"))
                        .errors())
                .isEmpty();
        assertThat(Clips.decode(folder.resolve("a.mp4"), 160, 90)).hasSize(6);
    }

    @Test
    void aGifBecomesClearAgainAfterAnOpaqueFrame() {
        Path project = Studio.write(
                folder.resolve("a.wipe"),
                "'canvas': {'width': 90, 'height': 36, 'fps': 10}, 'transitions': [{'masks': [{'effect': 'linear'}], 'bands': [{'color': '#f00', 'width': 1}, {'color': '#00f', 'width': 1}]}]");
        Studio.run("render", project, "--view", "artwork", "-o", folder.resolve("a.gif"));
        assertThat(Clips.decode(folder.resolve("a.gif"), 90, 36))
                .extracting(frame -> (int) Math.round(100 * frame.mean(3)))
                .containsExactly(0, 33, 67, 100, 100, 100, 100, 67, 33, 0);
    }

    @Test
    void theFfmpegScriptTakesUntaggedHdAndRecordingsWithNoLength() {
        Path first = folder.resolve("untagged.mp4");
        Path second = folder.resolve("streamed.webm");
        Studio.ffmpeg(
                "-f lavfi -i color=0x20c040:s=1280x720:r=30:d=1,format=rgb24 -vf scale=out_color_matrix=bt709,format=yuv420p,setparams=colorspace=unknown",
                first);
        Studio.ffmpeg("-f lavfi -i color=white:s=64x36:r=30:d=1 -live 1", second);
        Samples.export(Samples.own("'duration': 0.5"), ExportTarget.FFMPEG, folder.resolve("wipe"));
        Studio.program("sh", folder.resolve("wipe/join.sh"), first, second, folder.resolve("joined.mp4"));
        List<Frame> frames = Clips.decode(folder.resolve("joined.mp4"), 192, 108);
        assertThat(frames).hasSize(90);
        frames.getFirst().assertAll(3, 32, 192, 64);
    }

    @Test
    void aTrackMatteLiesRightOfTheArtwork() {
        Samples.export(Samples.own("'duration': 0.083"), ExportTarget.OBS_MATTE, folder.resolve("a.webm"));
        List<Frame> frames = Clips.decode(folder.resolve("a.webm"), 384, 108);
        assertThat(frames)
                .allSatisfy(frame -> assertThat(frame.channel(90, 50, 3)).isZero());
        frames.getFirst().assertPixel(290, 50, 1, 0, 0, 0);
        frames.get(1).assertPixel(290, 50, 2, 64, 64, 64);
        frames.getLast().assertPixel(290, 50, 1, 255, 255, 255);
    }

    @Test
    void theFfmpegScriptJoinsClipsOfAnySizeAndRate() {
        Path first = folder.resolve("first clip.mp4");
        Path second = folder.resolve("second.mp4");
        Studio.ffmpeg("-f lavfi -i color=black:s=1280x720:r=25:d=2 -f lavfi -i sine=d=2", first);
        Studio.ffmpeg("-f lavfi -i color=white:s=1920x1080:r=30:d=1.5 -preset ultrafast", second);
        Samples.export(
                Samples.own(
                        "'masks': [{'effect': 'linear', 'params': {'angle': 270}}], 'bands': [{'color': '#f00', 'width': 0.25}]"),
                ExportTarget.FFMPEG,
                folder.resolve("my wipe"));
        Studio.program("sh", folder.resolve("my wipe/join.sh"), first, second, folder.resolve("joined.mp4"));
        List<Frame> frames = Clips.decode(folder.resolve("joined.mp4"), 192, 108);
        assertThat(frames).hasSize(150);
        frames.get(59).assertAll(2, 0, 0, 0);
        frames.get(90)
                .assertPixel(90, 15, 3, 255, 255, 255)
                .assertPixel(90, 55, 4, 255, 0, 0)
                .assertPixel(90, 95, 3, 0, 0, 0);
        frames.get(120).assertAll(2, 255, 255, 255);
        assertThat(Double.parseDouble(Clips.probe(folder.resolve("joined.mp4"), "a", "duration")))
                .isCloseTo(2.5, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCancelOrADeadEncoderSparesTheEarlierFileAndLeavesNothing(boolean cancelled) {
        Path earlier = Studio.writeText(folder.resolve("a.webm"), "Earlier");
        Supplier<Stream<ProcessHandle>> encoders = () -> ProcessHandle.current()
                .children()
                .filter(child -> child.info().commandLine().orElse("").contains(folder.toString()));
        assertThatThrownBy(() -> Samples.export(
                        Samples.own(""), new Export(ExportTarget.VIDEO, earlier, Settings.NONE), (done, total) -> {
                            boolean underWay = 3 * done > total;
                            if (underWay && cancelled) {
                                throw new CancellationException();
                            }
                            if (underWay) {
                                encoders.get().forEach(ProcessHandle::destroyForcibly);
                            }
                        }))
                .isInstanceOf(cancelled ? CancellationException.class : WipelineException.class);
        assertThat(folder.toFile().list()).containsExactly("a.webm");
        assertThat(earlier).hasContent("Earlier");
        assertThat(encoders.get()).isEmpty();
    }

    private static Path project(String from, String to) {
        return Studio.write(Studio.scratch("a.wipe"), """
                'canvas': {'width': 96, 'height': 54}, 'items': [{'layer': 'A', 'color': '%s'}, {'layer': 'B', 'color': '%s'}],
                'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': ['B']}}]""".formatted(from, to));
    }
}
