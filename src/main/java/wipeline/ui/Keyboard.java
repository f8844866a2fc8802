package wipeline.ui;

import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.GenericStyledArea;
import org.jspecify.annotations.Nullable;
import wipeline.edit.Selection;
import wipeline.ui.control.NumberField;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Workspace;

/** Runs commands from their shortcuts, except for keys that the focused control has a better use for. */
record Keyboard(Workspace workspace) {
    private static final Set<Command> TEXT_EDITING =
            Set.of(Command.UNDO, Command.REDO, Command.CUT, Command.COPY, Command.PASTE, Command.SELECT_ALL);

    void install(Scene scene) {
        scene.addEventFilter(
                KeyEvent.KEY_PRESSED,
                key -> workspace
                        .commands()
                        .matching(key)
                        .filter(command ->
                                !workspace.dialogs().isVisible() && !belongsTo(scene.getFocusOwner(), key, command))
                        .ifPresent(command -> {
                            key.consume();
                            workspace.commands().run(command);
                        }));
        scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !workspace.editor().cancelGesture()) {
                workspace.editor().select(Selection.NONE);
                scene.getRoot().requestFocus();
            }
        });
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
                || (focused instanceof NumberField && key.getCode().isArrowKey());
    }
}
