package wipeline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.effect.SourceText;
import wipeline.model.Item;
import wipeline.model.Project;
import wipeline.model.Stack;
import wipeline.store.Strictness;

/** What happens at the same time, or in an order nobody planned, must not cost the user anything. */
class SafetyTest {

    @TempDir
    Path folder;

    @WindowTest
    void aSlowSaveNeverTiesItsFileToTheNextProject() {
        Path file = project("");
        try (Desk desk = open(file)) {
            desk.enter("Softness", "33");
            Project edited = desk.design().project();
            CompletableFuture<Boolean> disk = holdUp(desk, file);
            desk.press(KeyCode.CONTROL, KeyCode.S);
            desk.press(KeyCode.CONTROL, KeyCode.N);
            desk.click("Don't save");
            desk.await("the new project", () -> desk.state().file().isEmpty());
            disk.complete(true);
            awaitNews(desk, "Saved dusk.wipe");
            desk.press(KeyCode.CONTROL, KeyCode.S);
            assertThat(desk.state().file()).isEmpty();
            assertThat(Studio.FILES.read(file, Strictness.EDIT)).isEqualTo(edited);
        }
    }

    @WindowTest
    void aLateImportNeverLandsInAnotherProject() throws IOException {
        Path pipe = folder.resolve("slow.glsl");
        Studio.program("mkfifo", pipe);
        try (Desk desk = open(project(""))) {
            desk.answer(pipe);
            desk.command("apply a preset");
            desk.press(KeyCode.CONTROL, KeyCode.N);
            desk.await("the new project", () -> desk.state().file().isEmpty());
            Files.writeString(pipe, "vec4 transition(vec2 uv) { return vec4(1.0); }");
            Desk.pause(500);
            assertThat(desk.steps()).isEmpty();
        }
    }

    @WindowTest
    void aLateImportLandsInTheTransitionThatAskedForIt() throws IOException {
        Path pipe = folder.resolve("slow.glsl");
        Studio.program("mkfifo", pipe);
        try (Desk desk = open(project(""))) {
            desk.answer(pipe);
            desk.command("apply a preset");
            desk.press(KeyCode.CONTROL, KeyCode.T);
            Files.writeString(pipe, "vec4 transition(vec2 uv) { return vec4(1.0); }");
            desk.await("the shader", () -> desk.steps().size() == 2);
            assertThat(desk.design().project().transitions())
                    .extracting(transition -> transition.parts(Stack.SHADER).size())
                    .containsExactly(1, 0);
            assertThat(desk.design().index()).isOne();
        }
    }

    @WindowTest
    void duringAnExportPicturesComeInAndSavesLandAndQuittingAsks() {
        Path file = project(", 'duration': 600, 'exports': [{'target': 'video', 'path': 'out/long.webm'}]");
        try (Desk desk = open(file)) {
            desk.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.E);
            desk.await("the draft", () -> Files.exists(folder.resolve("out")));
            desk.answer(Frame.telltale(8, 8, 0).save());
            desk.press(KeyCode.CONTROL, KeyCode.I);
            desk.await("the picture", () -> desk.design().project().items().size() == 3);
            desk.press(KeyCode.CONTROL, KeyCode.S);
            desk.await("the save", () -> !desk.state().isUnsaved());
            desk.press(KeyCode.CONTROL, KeyCode.Q);
            desk.click("Stop and quit");
            desk.await("the end", () -> !Desk.fx(desk.stage::isShowing));
            assertThat(folder.resolve("out")).doesNotExist();
        }
    }

    @WindowTest
    void quittingCanWaitForAnExport() {
        try (Desk desk = open(project(", 'exports': [{'target': 'video', 'path': 'short.webm'}]"))) {
            CompletableFuture<Boolean> disk = holdUp(desk, folder.resolve("short.webm"));
            desk.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.E);
            desk.press(KeyCode.CONTROL, KeyCode.Q);
            desk.click("Quit when done");
            assertThat(Desk.fx(desk.stage::isShowing)).isTrue();
            disk.complete(true);
            desk.await("the end", () -> !Desk.fx(desk.stage::isShowing));
            assertThat(folder.resolve("short.webm")).isNotEmptyFile();
        }
    }

    @WindowTest
    void neitherABatchNorExportingAgainReplacesTheOpenProject() {
        Path file = Studio.write(
                folder.resolve("dusk.wipe"),
                "'transitions': [{'name': 'Dusk', 'exports': [{'target': 'preset', 'path': 'dusk.wipe'}]}]");
        String saved = SourceText.read(file);
        try (Desk desk = open(Studio.link(folder.resolve("link.wipe"), file))) {
            desk.command("batch export");
            desk.click("Preset");
            desk.answer(folder);
            desk.click("Choose a folder…");
            desk.click("Replace");
            awaitRefusal(desk, "is the project itself");
            desk.press(KeyCode.CONTROL, KeyCode.SHIFT, KeyCode.E);
            awaitRefusal(desk, "is the project itself");
        }
        assertThat(file).hasContent(saved);
    }

    @WindowTest
    void keysGoToWhatWasLastClicked() {
        try (Desk desk = open(project(""))) {
            desk.click("Front");
            desk.enter("Opacity", "80");
            desk.click(rowOf(desk, "Front"));
            desk.press(KeyCode.CONTROL, KeyCode.DOWN);
            desk.press(KeyCode.DOWN);
            assertThat(desk.steps()).containsExactly("Change Opacity", "Reorder");
            assertThat(desk.design().project().items()).extracting(Item::name).containsExactly("Front", "Back");

            desk.click(rowOf(desk, "Front"));
            desk.press(KeyCode.CONTROL, KeyCode.A);
            // Elsewhere on the row, or it would be a double click.
            desk.click(rowOf(desk, "Front").add(30, 0));
            desk.press(KeyCode.DELETE);
            assertThat(desk.steps()).endsWith("Delete Front");
        }
    }

    @WindowTest
    void aValueThatIsStillBeingTypedIsSaved() {
        Path file = project("");
        try (Desk desk = open(file)) {
            desk.click("Softness");
            desk.type("25");
            desk.press(KeyCode.CONTROL, KeyCode.S);
            awaitNews(desk, "Saved dusk.wipe");
            assertThat(file).content().contains("\"softness\": 0.25");
        }
    }

    @WindowTest
    void aCommandEndsADrag() {
        try (Desk desk = open(project(""))) {
            Point2D softness = desk.middleOf(desk.find("Softness"));
            desk.dragThen(softness, softness.add(30, 0), () -> {
                desk.press(KeyCode.CONTROL, KeyCode.T);
                desk.move(softness.add(60, 0));
            });
            assertThat(desk.steps()).containsExactly("Change Softness", "New transition");

            desk.dragThen(rowOf(desk, "Front"), rowOf(desk, "Back").add(0, 8), () -> desk.press(KeyCode.DELETE));
            assertThat(desk.steps()).hasSize(3).endsWith("Delete Front");
        }
    }

    @WindowTest
    void aShadersKeysAreSavedWhileItsCodeIsBroken() {
        Path file = project(
                ", 'shader': {'source': 'uniform float gain; vec4 transition(vec2 uv) { return vec4(gain); }', 'params': {'gain': {'keys': [{'time': 0.5, 'value': 0.25}]}}}");
        try (Desk desk = open(file)) {
            desk.press(KeyCode.CONTROL, KeyCode.G);
            desk.click("Shader code");
            desk.type("a");
            desk.press(KeyCode.CONTROL, KeyCode.S);
            awaitNews(desk, "Saved dusk.wipe");
            desk.find("Kept, but not in use: gain");
        }
        assertThat(file).content().contains("\"a\"", "\"value\": 0.25");
    }

    @WindowTest
    void importedShadersAreStillThereAfterARestart() {
        Path shader =
                Studio.writeText(folder.resolve("Mine.glsl"), "vec4 transition(vec2 uv) { return getToColor(uv); }");
        for (int start = 0; start < 2; start++) {
            try (Desk desk = open(project(""))) {
                desk.answer(shader);
                desk.command("import gl-transitions");
                desk.await("the shader", () -> !desk.steps().isEmpty());
            }
        }
        assertThat(folder.resolve("user/gl-transitions").toFile().list()).containsExactly("mine.wipe");
        try (Desk desk = open(project(""))) {
            desk.click("Search presets");
            desk.type("mine");
            desk.click("Mine");
            assertThat(desk.steps()).containsExactly("Apply Mine");
        }
    }

    /** The toolkit's own event, as macOS sends it for a double click in the Finder. */
    @WindowTest
    void aFileThatTheSystemHandsOverIsOpened() {
        Path file = project("");
        try (Desk desk = new Desk(folder.resolve("user"), Optional.empty())) {
            Desk.act(() -> {
                OpenRequests.listen(desk.window::open);
                com.sun.glass.ui.Application toolkit = com.sun.glass.ui.Application.GetApplication();
                toolkit.getEventHandler()
                        .handleOpenFilesAction(toolkit, 0, new String[] {"wipeline.app.Main", file.toString()});
            });
            desk.await("the project", () -> desk.state().file().equals(Optional.of(file)));
        }
    }

    private Path project(String transition) {
        return Studio.write(folder.resolve("dusk.wipe"), """
            'canvas': {'width': 320, 'height': 180}, 'items': [{'name': 'Back', 'layer': 'A', 'color': '#f00'}, {'name': 'Front', 'layer': 'A', 'color': '#00f', 'extent': [0.3, 0.3]}],
            'transitions': [{'name': 'Dusk', 'from': {'layers': ['A']}%s}]""".formatted(transition));
    }

    private Desk open(Path file) {
        return new Desk(folder.resolve("user"), Optional.of(file));
    }

    /** Stands in for a slow disk: all work on the file waits until the result is completed. */
    private static CompletableFuture<Boolean> holdUp(Desk desk, Path file) {
        CompletableFuture<Boolean> disk = new CompletableFuture<>();
        Desk.act(() -> desk.workspace.jobs().inBackground(file, disk::join));
        return disk;
    }

    private static Point2D rowOf(Desk desk, String name) {
        return desk.middleOf(Desk.fx(() -> desk.nodes()
                .filter(node -> node.getStyleClass().contains("item-row") && name.equals(node.getAccessibleText()))
                .findFirst()
                .orElseThrow()));
    }

    private static void awaitNews(Desk desk, String news) {
        desk.await(news, () -> Desk.fx(desk.workspace.notices().news()::get).equals(news));
    }

    private static void awaitRefusal(Desk desk, String reason) {
        desk.await(
                reason,
                () -> Desk.fx(() -> desk.nodes()
                        .anyMatch(node -> node instanceof Label label
                                && String.valueOf(label.getText()).contains(reason))));
        desk.click("OK");
    }
}
