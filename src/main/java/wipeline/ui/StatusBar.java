package wipeline.ui;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Editor;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Job;
import wipeline.ui.shell.Jobs;
import wipeline.ui.shell.Notices;
import wipeline.ui.shell.SharedView;

/** A hint for whatever is under the pointer, news, running work, the canvas and the GPU. */
final class StatusBar extends HBox {
    private static final boolean SHORTCUT_IS_COMMAND =
            System.getProperty("os.name", "").startsWith("Mac");

    private final Label hint = Nodes.label("", "hint");

    StatusBar(Editor editor, Notices notices, Jobs jobs, SharedView view) {
        Label news = Nodes.label("", "news");
        news.textProperty().bind(notices.news());
        Label canvas = new Label();
        editor.watch(
                state -> state.design().project().canvas(),
                shown -> canvas.setText(shown.size().width() + " × "
                        + shown.size().height() + " · " + shown.rate().label() + " fps"));
        Label gpu = new Label();
        gpu.textProperty().bind(view.gpuName());
        HBox progress = Nodes.styled(new HBox(), "jobs");
        ObservableList<Job> running = jobs.running();
        running.subscribe(() -> progress.getChildren()
                .setAll(running.stream()
                        .limit(1)
                        .flatMap(job -> nodesOf(job, running.size() - 1))
                        .toList()));
        Stream.of(progress, canvas, gpu).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        hint.setMaxWidth(Double.MAX_VALUE);
        hint.setPrefWidth(0);
        getStyleClass().add("status-bar");
        getChildren().addAll(Nodes.growing(hint), news, progress, canvas, gpu);
    }

    /** Follows the pointer over a scene, and the keyboard's focus too. */
    void hintAt(Scene scene) {
        scene.addEventHandler(
                MouseEvent.MOUSE_MOVED, move -> showHintOf(move.getPickResult().getIntersectedNode()));
        scene.focusOwnerProperty().subscribe(owner -> {
            if (owner != null && owner.isFocusVisible()) {
                showHintOf(owner);
            }
        });
    }

    private void showHintOf(@Nullable Node node) {
        String help = Stream.iterate(node, Objects::nonNull, Node::getParent)
                .map(Node::getAccessibleHelp)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        hint.setText(SHORTCUT_IS_COMMAND ? help.replace("Ctrl", "⌘").replaceAll("\\bAlt\\b", "⌥") : help);
    }

    private static Stream<Node> nodesOf(Job job, int others) {
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(job.done());
        Label left = new Label();
        left.textProperty().bind(job.timeLeft());
        return Stream.of(
                new Label(job.title() + (others > 0 ? " (" + others + " more)" : "")),
                bar,
                left,
                Nodes.iconButton(Material2AL.CLOSE, "Cancel", job::cancel));
    }
}
