package wipeline.export.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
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
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.ExportTarget;
import wipeline.model.Property;

/** Video between clips, read back by the system's own FFmpeg. */
class WholeClipsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "mov"})
    void clipsPlayBeforeAndAfterAndTheirSoundsCrossAtEqualPower(String extension) {
        Path from = Clips.make("from.mp4", Clips.numbered("10", 4, 0), Clips.tone(400, "gt(t,0.5)", 4));
        Path to = Clips.make("to.mkv", Clips.numbered("10", 4, 100), Clips.tone(1000, "1", 4), "-c:a flac");
        Path output = folder.resolve("review." + extension);

        assertThat(render(
                                from,
                                to,
                                output,
                                "--set masks=[{\"effect\":\"switch\"}] --play-before 00:01:00 --play-after 5f --hold-before 0.2")
                        .errors())
                .isEmpty();

        assertThat(Clips.decode(output, 128, 64).stream()
                        .mapToInt(Clips::numberOn)
                        .toArray())
                .containsExactly(Stream.of(IntStream.of(0, 0), IntStream.range(0, 15), IntStream.range(105, 115))
                        .flatMapToInt(numbers -> numbers)
                        .toArray());
        DoubleUnaryOperator low = Clips.loudness(output, 400);
        DoubleUnaryOperator high = Clips.loudness(output, 1000);
        assertThat(DoubleStream.of(0.66, 0.74, 1.1, 2.4).map(low).toArray())
                .containsExactly(new double[] {0, 0.5, 0.5, 0}, within(0.02));
        for (double share : List.of(0.1, 0.5, 0.8)) {
            assertThat(low.applyAsDouble(1.2 + share)).isCloseTo(0.5 * Math.cos(Math.PI / 2 * share), within(0.02));
            assertThat(high.applyAsDouble(1.2 + share)).isCloseTo(0.5 * Math.sin(Math.PI / 2 * share), within(0.02));
        }
        assertThat(high.applyAsDouble(2.6)).isCloseTo(0.5, within(0.02));
    }

    @Test
    void soundKeepsToAPictureWhoseClockStartsLateAndFromAnyStart() {
        Path clip = Clips.make(
                "late.mts",
                Clips.numbered("10", 8, 0),
                Clips.tone(1000, "between(t,6.3,6.6)", 8),
                "-c:v libx264 -g 10 -c:a ac3 -f mpegts");
        Path project = Studio.write(
                folder.resolve("a.wipe"),
                "'canvas': {'width': 128, 'height': 64, 'fps': 10}, 'items': [{'layer': 'A', 'video': '" + clip
                        + "', 'start': 6, 'volume': 0.5}], 'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': ['A']}}]");

        Studio.run("render", project, "-o", folder.resolve("a.mov"));

        assertThat(DoubleStream.of(0.26, 0.34, 0.56, 0.64)
                        .map(Clips.loudness(folder.resolve("a.mov"), 1000))
                        .toArray())
                .containsExactly(new double[] {0, 0.25, 0.25, 0}, within(0.02));
    }

    @Test
    void aSoundThatOutlastsAStingerFadesOut() {
        Path sound = Clips.make("long.wav", Clips.tone(1000, "1", 3));
        Path stinger = folder.resolve("stinger.mov");

        Samples.export(
                Samples.own("'bands': [{'kind': 'cover'}], 'duration': 1.01, 'artwork': [{'color': '#000'}]")
                        .with(Property.of(Blend.SOUND), new Asset.Linked(sound)),
                ExportTarget.OBS_STINGER,
                stinger);

        DoubleUnaryOperator loudness = Clips.loudness(stinger, 1000);
        assertThat(loudness.applyAsDouble(0.7)).isCloseTo(0.5, within(0.01));
        assertThat(loudness.applyAsDouble(0.99)).isLessThan(0.1);
    }

    @Test
    void theSameJobGivesTheSameFileAndALowerQualityASmallerOne() throws IOException {
        Path clip = Clips.make("a.mp4", "-f lavfi -i testsrc2=s=320x400:r=10:d=1");
        List<String> qualities = List.of("high", "high", "medium", "low");
        List<Path> outputs =
                IntStream.range(0, 4).mapToObj(i -> folder.resolve(i + ".mp4")).toList();

        IntStream.range(0, 4)
                .forEach(i -> render(clip, clip, outputs.get(i), "--quality " + qualities.get(i), "320x400"));

        assertThat(outputs.get(0)).hasSameBinaryContentAs(outputs.get(1));
        assertThat(Files.size(outputs.get(2))).isLessThan((long) (0.8 * Files.size(outputs.get(1))));
        assertThat(Files.size(outputs.get(3))).isLessThan((long) (0.8 * Files.size(outputs.get(2))));
    }

    @ParameterizedTest
    @CsvSource({"422-hq,HQ", "422,Standard", "422-lt,LT", "422-proxy,Proxy"})
    void proRes422ShowsWhatIsClearAsBlackAndSaysSo(String flavour, String profile) {
        Path halfClear =
                Frame.of(16, 8, (_, _) -> Frame.rgba(200, 100, 40, 128)).save();
        Path output = folder.resolve("a.mov");

        assertThat(render(halfClear, halfClear, output, "--prores " + flavour).errors())
                .contains("ProRes 422 has no alpha");

        assertThat(Clips.probe(output, "v", "profile,pix_fmt")).isEqualTo(profile + " yuv422p10le");
        Clips.decode(output, 128, 64).getLast().assertAll(3, 100, 50, 20);
    }

    @Test
    void anOptionOfAnotherFormatIsAWrongCall() {
        Studio.Outcome outcome = Studio.run("render", "iris", "--prores", "422", "-o", folder.resolve("a.mp4"));

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.errors()).contains("--prores does not apply");
    }

    private Studio.Outcome render(Path from, Path to, Path output, String options) {
        return render(from, to, output, options, "128x64");
    }

    private Studio.Outcome render(Path from, Path to, Path output, String options, String size) {
        Path project = Studio.write(folder.resolve("a.wipe"), "'canvas': {'fps': 10}, 'transitions': [{}]");
        Studio.Outcome outcome = Studio.run(Stream.concat(
                        Stream.of("render", project, "--from", from, "--to", to, "--size", size, "-o", output),
                        Stream.of(options.split(" ")))
                .toArray());
        assertThat(outcome.status()).as(outcome.errors()).isZero();
        return outcome;
    }
}
