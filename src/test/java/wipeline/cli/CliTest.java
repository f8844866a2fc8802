package wipeline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.Frame;
import wipeline.Studio;

class CliTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void writeProject() {
        project = Studio.write(folder.resolve("my project.wipe"), """
                'canvas': {'width': 16, 'height': 8, 'fps': 10}, 'items': [{'layer': 'A', 'color': '#000'}, {'layer': 'B', 'color': '#fff'}],
                'transitions': [{'name': 'Fade', 'duration': 0.5, 'from': {'layers': ['A']}, 'to': {'layers': ['B']}},
                  {'name': 'Wipe', 'from': {'layers': ['A']}, 'to': {'layers': ['B']}, 'masks': [{'effect': 'linear'}]}]""");
    }

    @Test
    void rawFramesGoToStandardOutputAndNothingElseDoes() {
        Studio.Outcome outcome = Studio.run("render", project, "-o", "-");
        assertThat(outcome.errors()).isEmpty();
        assertThat(Frame.split(16, 8, outcome.bytes()))
                .extracting(frame -> frame.red(3, 3))
                .containsExactly(0, 64, 128, 191, 255);
    }

    @Test
    void aSequenceIsCountedFromZeroAtTheGivenRateAndLength() {
        assertThat(Studio.run(
                                "render",
                                project,
                                "--fps",
                                "4",
                                "--duration",
                                "0,75",
                                "-o",
                                folder.resolve("new 100%/f-%04d.png"))
                        .status())
                .isZero();
        assertThat(folder.resolve("new 100%").toFile().list())
                .containsExactlyInAnyOrder("f-0000.png", "f-0001.png", "f-0002.png");
        Frame.read(folder.resolve("new 100%/f-0001.png")).assertAll(0, 128, 128, 128);
    }

    @Test
    void theSharedOptionsChangeTheDesign() {
        Frame to = Frame.telltale(20, 40, 0);
        Path output = folder.resolve("OUT.PNG");
        Studio.run(
                "render",
                project,
                "--transition",
                "Wipe",
                "--size",
                "20x40",
                "--to",
                to.save(),
                "--set",
                "masks.0.params.angle=270",
                "--set",
                "tint=#ffffff",
                "--at",
                0.25,
                "-o",
                output);
        Frame.read(output).assertMatches((x, y) -> y < 10 ? to.at(x, y) : Frame.grey(0), 0);
    }

    @Test
    void aPresetIsExportedAndIsASourceItself() {
        Path preset = folder.resolve("preset.wipe");
        assertThat(Studio.run("export", project, "--transition", "Wipe", "--target", "preset", "-o", preset)
                        .status())
                .isZero();
        Frame matte = new Frame(
                16,
                8,
                Studio.run("render", preset, "--view", "matte", "--at", 0.5, "-o", "-")
                        .bytes());
        matte.assertMatches((x, _) -> Frame.grey(x < 8 ? 255 : 0), 0);
    }

    @ParameterizedTest
    @CsvSource({"presets,iris", "effects,linear", "targets,preset"})
    void aListHasTheIdFirst(String subject, String id) {
        assertThat(Studio.run("list", subject).output().lines().map(line -> line.split(" ", 2)[0]))
                .contains(id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | render PROJECT | --output
            2 | render PROJECT -o OUT.png | --at
            2 | render PROJECT -o OUT.txt --at 0 | OUT must be
            2 | render PROJECT -o OUT.png --at 1.5 | outside the limits
            2 | render PROJECT -o OUT.png --at 0 --size 9000x10 | 8192
            2 | render PROJECT -o OUT.png --at 0 --view mate | did you mean "matte"?
            2 | export PROJECT -o OUT --target presets | did you mean "preset"?
            2 | rendr | did you mean "render"?
            1 | render irs -o OUT.png --at 0 | did you mean "iris"?
            1 | render OUT.wipe -o OUT.png --at 0 | no such file
            1 | render PROJECT -o OUT.png --at 0 --transition Wip | did you mean "Wipe"?
            1 | render PROJECT -o OUT.png --at 0 --set sofness=1 | did you mean "softness"?
            1 | render PROJECT -o OUT.png --at 0 --set masks.3.invert=true | count from 0
            1 | render PROJECT -o OUT/f-%04d.png --to OUT.jpg | no such file
            1 | export PROJECT -o PROJECT --target preset | would be lost
            """)
    void aFailureIsAFewPlainLinesAndLeavesNothing(int status, String command, String message) {
        Studio.Outcome outcome = Studio.run(Stream.of(command.split(" "))
                .map(word -> word.equals("PROJECT")
                        ? project
                        : word.replace("OUT", folder.resolve("out").toString()))
                .toArray());
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.errors()).startsWith("wipeline: ").contains(message).doesNotContain("Exception");
        assertThat(outcome.errors().lines()).hasSizeLessThan(4);
        assertThat(outcome.bytes()).isEmpty();
        assertThat(folder.toFile().list()).containsExactly("my project.wipe");
    }

    @Test
    void helpNamesEveryCommandAndGivesExamples() {
        assertThat(Studio.run("--help").output()).contains("render", "export", "list");
        assertThat(Studio.run("render", "--help").output()).contains("--set", "Examples:", "%04d");
    }
}
