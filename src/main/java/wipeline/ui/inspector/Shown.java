package wipeline.ui.inspector;

import java.util.function.Consumer;
import javafx.scene.Node;
import wipeline.edit.EditorState;

/** A node, and how to bring it up to date. */
record Shown(Node node, Consumer<EditorState> update) {
    static Shown fixed(Node node) {
        return new Shown(node, _ -> {});
    }
}
