package wipeline.export.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;

class JoinTest {
    private static final String SWITCH = "'duration': 0.4, 'masks': [{'effect': 'switch'}]";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"mp4", "webm"})
    void everyFrameOfMixedRatesAndSizesIsWhereItBelongs(String extension) {
        Path first = Clips.make("first.mp4", Clips.numbered("10", 1.5, 0));
        Path second = Clips.make("second.mov", Clips.numbered("30", 2, 100), "-vf scale=256:128 -c:v prores_ks");
        Path picture = Frame.of(256, 128, (_, _) -> Frame.grey(255)).save();
        Path output = folder.resolve("film." + extension);

        assertThat(Studio.run(
                                "join",
                                first,
                                second,
                                picture,
                                first,
                                "--with",
                                project("", SWITCH),
                                "--still",
                                1,
                                "-o",
                                output)
                        .errors())
                .isEmpty();

        assertThat(Clips.probe(output, "v", "width,height,r_frame_rate")).isEqualTo("128 64 10/1");
        assertThat(Clips.decode(output, 128, 64).stream()
                        .mapToInt(Clips::numberOn)
                        .toArray())
                .containsExactly(Stream.of(
                                IntStream.range(0, 13),
                                IntStream.range(2, 18).map(frame -> 100 + 3 * frame),
                                IntStream.range(2, 8).map(_ -> 255),
                                IntStream.range(2, 15))
                        .flatMapToInt(numbers -> numbers)
                        .toArray());
    }

    @Test
    void soundsStayWithTheirPicturesAndTheTransitionsLiesOnTop() {
        Path first = Clips.make("first.mp4", Clips.numbered("30000/1001", 2, 0), Clips.tone(400, "1", 2));
        Path mute = Clips.make("mute.mp4", Clips.numbered("25", 2, 0));
        Path last = Clips.make("last.mp4", Clips.numbered("24", 2, 0), Clips.tone(1000, "gt(t,1)", 2));
        Path whoosh = Clips.make("whoosh.wav", Clips.tone(2000, "1", 0.2));
        Path output = folder.resolve("film.mp4");

        Studio.run(
                "join",
                first,
                mute,
                last,
                "--with",
                project("", SWITCH + ", 'sound': {'file': '" + whoosh + "', 'offset': 0.1}"),
                "-o",
                output);

        assertThat(Clips.probe(output, "v", "r_frame_rate,nb_frames")).isEqualTo("30000/1001 156");
        assertThat(DoubleStream.of(1.5, 1.8, 2.1)
                        .map(Clips.loudness(output, 400))
                        .toArray())
                .containsExactly(new double[] {0.5, 0.354, 0}, within(0.02));
        assertThat(DoubleStream.of(4.16, 4.24).map(Clips.loudness(output, 1000)).toArray())
                .containsExactly(new double[] {0, 0.5}, within(0.02));
        assertThat(DoubleStream.of(1.66, 1.8, 2.5, 3.4)
                        .map(Clips.loudness(output, 2000))
                        .toArray())
                .containsExactly(new double[] {0, 0.5, 0, 0.5}, within(0.02));
    }

    @Test
    void filtersApplyInEachTransitionAndTheOverlayThroughout() {
        Path grey = Clips.make("grey.mp4", "-f lavfi -i color=0x404040:s=128x64:r=10:d=1");
        Path project = project(
                "'items': [{'layer': 'Logo', 'color': '#f00', 'extent': [0.25, 0.5]}],",
                "'duration': 0.4, 'overlay': {'layers': ['Logo']}, 'cut': 0, 'from': {'filters': [{'effect': 'move', 'params': {'offset': [0.25, 0], 'border': 'transparent'}}]}");

        Studio.run("join", grey, grey, "--with", project, "-o", folder.resolve("film.mp4"));

        List<Frame> frames = Clips.decode(folder.resolve("film.mp4"), 128, 64);
        assertThat(frames).hasSize(16).allSatisfy(frame -> frame.assertPixel(64, 32, 4, 255, 0, 0));
        assertThat(IntStream.range(0, 16)
                        .filter(frame -> frames.get(frame).red(10, 10) < 30)
                        .toArray())
                .containsExactly(6, 7, 8, 9);
    }

    @Test
    void aClipOfAnotherCodingKeepsItsColourIntoTheTransition() {
        String green = "-f lavfi -i color=0x14c83c:s=128x64:r=10:d=1,format=rgb24 -sws_flags accurate_rnd";
        Path phone = Clips.make("phone.mov", green, "-c:v mjpeg -q:v 1 -pix_fmt yuvj422p");
        Path deep = Clips.make("deep.mkv", green, "-c:v ffv1 -pix_fmt gbrp10le");

        Studio.run("join", phone, deep, "--with", project("", SWITCH), "-o", folder.resolve("film.mp4"));

        assertThat(Clips.decode(folder.resolve("film.mp4"), 128, 64))
                .hasSize(16)
                .allSatisfy(frame -> frame.assertAll(3, 20, 200, 60));
    }

    @Test
    void whatCannotBeJoinedIsRefusedByNameAndNothingIsLost() {
        Path clip = Clips.make("clip.mp4", Clips.numbered("10", 1, 0));
        Path brief = Clips.make("brief.mp4", Clips.numbered("10", 0.7, 0));
        Path project = project("", SWITCH);
        Path output = folder.resolve("film.mp4");
        Map<String, String> before = Studio.contentOf(clip.getParent());

        assertThat(Studio.run("join", clip, brief, clip, "--with", project, "-o", output)
                        .errors())
                .contains("brief.mp4 lasts 0.70 s", "two transitions take 0.80 s");
        assertThat(Studio.run("join", clip, folder.resolve("gone.png"), "--with", project, "-o", output)
                        .errors())
                .contains("gone.png");
        assertThat(Studio.run("join", brief, clip, "--with", project, "-o", clip)
                        .errors())
                .contains("one of the files to join");
        assertThat(Studio.run("join", clip, "--with", project, "-o", output).status())
                .isEqualTo(2);
        assertThat(output).doesNotExist();
        assertThat(Studio.contentOf(clip.getParent())).isEqualTo(before);
    }

    private Path project(String scene, String transition) {
        return Studio.write(folder.resolve("a.wipe"), scene + "'transitions': [{" + transition + "}]");
    }
}
