package wipeline.export.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.ExportTarget;

/** Exports played in real libobs, from a red scene to a blue one. ./check --engines installs it. */
@EnabledIfEnvironmentVariable(named = "OBS_LIBRARIES", matches = ".+")
class ObsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"webm", "mov"})
    void aStingerHidesTheCutAndClearsAway(String extension) {
        Path clip = folder.resolve("a." + extension);
        Design design = Samples.own(
                "'duration': 1.5, 'masks': [{'effect': 'linear', 'params': {'angle': 270}}], 'bands': [{'color': '#0f0', 'width': 1.6}]");
        List<Frame> frames = play(
                clip,
                Samples.export(design, ExportTarget.OBS_STINGER, clip)
                        .headline()
                        .orElseThrow()
                        .replace(" ms", ""));
        assertThat(frames.stream()
                        .map(frame -> nameOf(frame, 10) + "/" + nameOf(frame, 98))
                        .filter(seen -> !seen.contains("mixed"))
                        .distinct())
                .containsExactly("red/red", "green/red", "green/green", "blue/green", "blue/blue");
    }

    @Test
    void aTrackMatteGivesItsWeight() {
        Path clip = folder.resolve("a.webm");
        Samples.export(
                Samples.own(
                        "'duration': 1.5, 'cut': {'keys': [{'time': 0, 'value': 0}, {'time': 0.1, 'value': 0.25}, {'time': 0.9, 'value': 0.25}, {'time': 1, 'value': 1}]}"),
                ExportTarget.OBS_MATTE,
                clip);
        List<Frame> frames = play(clip, "matte");
        frames.get(25).assertAll(3, 191, 0, 64);
        frames.getLast().assertAll(0, 0, 0, 255);
    }

    private List<Frame> play(Path clip, String point) {
        Studio.program(
                "cc",
                "src/test/obs/play.c",
                "-DLIBRARIES=\"" + System.getenv("OBS_LIBRARIES") + "\"",
                "-lobs",
                "-lX11",
                "-o",
                folder.resolve("play"));
        return Frame.split(192, 108, Studio.program(folder.resolve("play"), clip, point)).stream()
                .map(bgra -> Frame.of(
                        192,
                        108,
                        (x, y) -> Frame.rgba(bgra.channel(x, y, 2), bgra.channel(x, y, 1), bgra.channel(x, y, 0))))
                .toList();
    }

    private static String nameOf(Frame frame, int y) {
        return IntStream.range(0, 3)
                .filter(channel -> frame.channel(96, y, channel) > 245
                        && frame.channel(96, y, (channel + 1) % 3) + frame.channel(96, y, (channel + 2) % 3) < 20)
                .mapToObj(List.of("red", "green", "blue")::get)
                .findFirst()
                .orElse("mixed");
    }
}
