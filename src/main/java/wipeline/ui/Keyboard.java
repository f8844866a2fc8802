package wipeline.ui;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.GenericStyledArea;
import org.jspecify.annotations.Nullable;
import wipeline.edit.Editor;
import wipeline.edit.Selection;
import wipeline.ui.control.NumberField;
import wipeline.ui.control.TypingBar;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;

/** Gives the keys to what was last clicked, and runs commands from their shortcuts, except for keys that the focused control has a better use for. */
record Keyboard(Editor editor, Commands commands, Dialogs dialogs) {
    private static final Set<Command> TEXT_EDITING =
            Set.of(Command.UNDO, Command.REDO, Command.CUT, Command.COPY, Command.PASTE, Command.SELECT_ALL);

    void install(Scene scene) {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> commands.matching(key)
                        .filter(command -> !dialogs.isVisible() && !belongsTo(scene.getFocusOwner(), key, command))
                        .ifPresent(command -> {
                            key.consume();
                            // A value that is being typed counts, as it would if the field were left.
                            if (scene.getFocusOwner() instanceof TextField field
                                    && field.getParent() instanceof TypingBar bar) {
                                bar.requestFocus();
                            }
                            commands.run(command);
                        }));
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> focusClicked(scene, press));
        scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !editor.cancelGesture()) {
                editor.select(Selection.NONE);
                scene.getRoot().requestFocus();
            }
        });
    }

    /** Most of the window takes no focus by itself, which would leave the keys with whatever had them before. */
    private void focusClicked(Scene scene, MouseEvent press) {
        List<Node> clicked = withAncestors(press.getPickResult().getIntersectedNode());
        Optional<Node> control =
                clicked.stream().filter(Node::isFocusTraversable).findFirst();
        // Not by isFocusWithin, which a list claims for as long as one of its rows is marked.
        boolean hasFocus =
                control.filter(withAncestors(scene.getFocusOwner())::contains).isPresent();
        if (!hasFocus
                && !dialogs.isVisible()
                && clicked.stream().noneMatch(node -> node instanceof ScrollBar || node instanceof MenuBar)) {
            control.orElse(scene.getRoot()).requestFocus();
        }
    }

    private static List<Node> withAncestors(@Nullable Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).toList();
    }

    private static boolean belongsTo(@Nullable Node focused, KeyEvent key, Command command) {
        boolean navigates = key.getCode().isNavigationKey();
        if (focused instanceof TextInputControl || focused instanceof GenericStyledArea) {
            return navigates
                    || TEXT_EDITING.contains(command)
                    || !(key.isShortcutDown() || key.getCode().isFunctionKey());
        }
        // A control that was only clicked keeps the focus, but Space and the arrows still mean playback.
        boolean reachedByKeyboard =
                focused != null && focused.isFocusVisible() && !key.isShortcutDown() && !key.isAltDown();
        return (reachedByKeyboard && (navigates || key.getCode() == KeyCode.SPACE))
                || (focused instanceof NumberField
                        && key.getCode().isArrowKey()
                        && !key.isShortcutDown()
                        && !key.isAltDown());
    }
}
