package wipeline.export.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.Studio;
import wipeline.edit.TransitionEdits;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Value;
import wipeline.store.Strictness;

class BundleTest {
    @TempDir
    Path folder;

    private final Design pair = Studio.design("""
            'canvas': {'width': 64, 'height': 36},
            'transitions': [{'name': 'Battle', 'masks': [{'effect': 'radial'}]}, {'name': 'Time shift'}]""");

    @ParameterizedTest
    @CsvSource({
        "GODOT, out, BattleTransition",
        "UNITY, out, Battle",
        "UNITY, out.unitypackage, Battle",
        "WEB, out, Battle"
    })
    void aRenamedTransitionKeepsTheNameThatItsGameKnows(ExportTarget target, String file, String name) {
        Path output = folder.resolve(file);
        Samples.export(pair, target, output);
        Samples.export(TransitionEdits.rename(pair, "Boss fight"), target, output);
        assertThat((file.contains(".") ? UnityArchive.namesIn(output) : GameNames.in(output)).main())
                .isEqualTo(name);
        if (target == ExportTarget.GODOT) {
            assertThat(output.resolve("README.md"))
                    .content()
                    .contains("turn on " + name)
                    .doesNotContain("BossFight");
        }
    }

    @Test
    void aWholeProjectKeepsItsNamesThroughRenamingAndSaysWhichAreGone() {
        Path output = folder.resolve("transitions");
        Samples.exportWhole(pair, ExportTarget.GODOT, output);
        Design renamed =
                TransitionEdits.rename(TransitionEdits.add(TransitionEdits.rename(pair, "Boss fight")), "Battle");
        assertThat(Samples.exportWhole(renamed, ExportTarget.GODOT, output).warnings())
                .isEmpty();
        assertThat(output.resolve("transition.gd")).content().contains("[\"battle\", \"battle-2\", \"time-shift\"]");
        assertThat(GameNames.in(output).main()).isEqualTo("Transitions");
        assertThat(Samples.exportWhole(TransitionEdits.delete(pair), ExportTarget.GODOT, output)
                        .warnings())
                .hasSize(2)
                .anyMatch(warning -> warning.contains("\"battle\""));
        assertThat(output.resolve("battle/transition.gd")).doesNotExist();
    }

    @Test
    void namesThatWereEditedIntoCodeOrPathsAreNotTakenOver() {
        Path output = folder.resolve("transitions");
        Samples.exportWhole(pair, ExportTarget.GODOT, output);
        Studio.writeText(
                output.resolve(GameNames.FILE),
                "{\"name\": \"A\\\"); quit(\", \"transitions\": {\"Battle\": \"../up\"}}");
        Samples.exportWhole(pair, ExportTarget.GODOT, output);
        assertThat(GameNames.in(output))
                .isEqualTo(new GameNames("Transitions", Map.of("Battle", "battle", "Time shift", "time-shift")));
    }

    @Test
    void theDestinationOfAWholeProjectOutlivesItsTransitionsAndIsSaved() {
        Export export = new Export(
                ExportTarget.WEB,
                folder.resolve("site"),
                Settings.NONE.with(ExportTarget.WHOLE_PROJECT, new Value.Flag(true)));
        Project project = TransitionEdits.delete(TransitionEdits.rememberExport(pair, export))
                .project();
        Path file = folder.resolve("game.wipe");
        Studio.unchecked(() -> {
            try (OutputStream out = Files.newOutputStream(file)) {
                Studio.FILES.contentOf(project, file).writeTo(out);
            }
            return file;
        });
        assertThat(Studio.FILES.read(file, Strictness.RENDER).exports()).containsExactly(export);
        assertThat(Studio.run("export", file, "--target", "web", "-o", export.path())
                        .errors())
                .contains("whole project");
        assertThat(Studio.run("export", file, "--project", "--duration", 3, "--target", "web", "-o", export.path())
                        .status())
                .isZero();
        assertThat(export.path().resolve("transition.js")).content().contains("name: \"time-shift\"", "seconds: 3.0");
    }

    @Test
    void theSoundHasItsOffsetAndVolumeAndALongOneFadesOut() {
        Path tone = Studio.scratch("tone.wav");
        Studio.ffmpeg("-f lavfi -i aevalsrc=0.5|0.5:d=60:s=48000", tone);
        Samples.export(
                Samples.own("'sound': {'file': '" + tone + "', 'offset': 0.25, 'volume': 0.5}"),
                ExportTarget.WEB,
                folder.resolve("out"));
        ShortBuffer samples = ByteBuffer.wrap(Studio.ffmpeg("-i", folder.resolve("out/sound.wav"), "-ac 1 -f s16be -"))
                .asShortBuffer();
        assertThat(samples.limit()).isEqualTo(6 * 48_000);
        assertThat(Stream.of(0.2, 0.3, 4.9, 5.5).map(seconds -> samples.get((int) (48_000 * seconds)) / 100))
                .containsExactly(0, 81, 81, (int) (81.92 * Math.sqrt(0.5)));
    }

    @Test
    void theManualHasARowForEachScenario() {
        assertThat(Path.of("docs/export/players.md"))
                .content()
                .contains(new Scenarios()
                        .names().stream().map(name -> "| " + name + " |").toList());
    }
}
