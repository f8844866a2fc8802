package wipeline.ui.timeline;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import wipeline.edit.Editor;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.model.Easing;
import wipeline.model.EasingText;
import wipeline.model.Words;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.TypingBar;
import wipeline.ui.shell.Gestures;

/** The pop-over for a segment: presets, a curve with handles, and a field that takes CSS. */
final class EasingEditor extends HBox {
    private final EasingGraph graph;
    private final TypingBar text;
    private final Map<Easing, Button> presets = new HashMap<>();

    private EasingEditor(Editor editor, Set<KeyRef> keys) {
        Changes<Easing> changes = Gestures.changes(editor, "Change easing", (design, easing) -> {
            show(easing);
            return KeyEdits.ease(design, keys, easing);
        });
        graph = new EasingGraph(changes);
        text = new TypingBar(typed -> changes.set(EasingText.parse(typed)));
        Nodes.described(text, "Easing text", "Type or paste cubic-bezier(a, b, c, d) or steps(n)")
                .setOnMouseClicked(_ -> text.startTyping());
        GridPane grid = Nodes.styled(new GridPane(), "easing-presets");
        EasingText.named().forEach((name, easing) -> {
            Button button = Nodes.styled(
                    Nodes.button(Words.label(name).replace("in out", "in-out"), () -> changes.set(easing)), "quiet");
            button.setMaxWidth(Double.MAX_VALUE);
            grid.add(button, presets.size() % 3, presets.size() / 3);
            presets.put(easing, button);
        });
        getStyleClass().add("easing-editor");
        getChildren().addAll(graph, Nodes.styled(new VBox(grid, text), "fields"));
        show(KeyBar.keyOf(editor.design(), Collections.min(keys, Comparator.comparingDouble(KeyRef::time)))
                .easing());
    }

    static void open(Editor editor, Set<KeyRef> keys, Node owner, Point2D screen) {
        Nodes.popOver(
                new EasingEditor(editor, keys), owner, screen.subtract(0, 12), PopOver.ArrowLocation.BOTTOM_CENTER);
    }

    private void show(Easing easing) {
        graph.show(easing);
        text.showText(EasingText.of(easing), EasingText.of(easing));
        presets.forEach((preset, button) -> Nodes.setState(button, "selected", preset.equals(easing)));
    }
}
