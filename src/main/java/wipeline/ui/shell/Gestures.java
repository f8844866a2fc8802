package wipeline.ui.shell;

import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import javafx.scene.input.MouseEvent;
import wipeline.edit.Editor;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.model.Design;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Drag;

/** Ties controls and drags to the editor's gestures. */
public final class Gestures {
    private Gestures() {}

    /** Reports a control's gesture as one undo step. */
    public static <T> Changes<T> changes(Editor editor, String name, BiFunction<Design, T, Design> edit) {
        return gestures(editor, name, (gesture, value) -> gesture.preview(design -> edit.apply(design, value)));
    }

    public interface KeyEdit<T> {
        KeyEdits.Result apply(Design design, Set<KeyRef> keys, T value);
    }

    /** The same for an edit of the keys that were selected when the gesture began. */
    public static <T> Changes<T> keyChanges(Editor editor, String name, KeyEdit<T> edit) {
        return gestures(
                editor,
                name,
                (gesture, value) -> gesture.previewKeys(design -> edit.apply(design, gesture.startingKeys(), value)));
    }

    private static <T> Changes<T> gestures(Editor editor, String name, BiConsumer<Editor.Gesture, T> preview) {
        return new Changes<>() {
            private Optional<Editor.Gesture> gesture = Optional.empty();

            @Override
            public void preview(T value) {
                gesture = Optional.of(gesture.filter(Editor.Gesture::isRunning).orElseGet(() -> editor.begin(name)));
                preview.accept(gesture.get(), value);
            }

            @Override
            public void commit() {
                gesture.ifPresent(Editor.Gesture::commit);
            }

            @Override
            public void cancel() {
                gesture.ifPresent(Editor.Gesture::cancel);
            }
        };
    }

    /** A drag that is one undo step. Its gesture begins with the first move. */
    public static Drag drag(Editor editor, String name, BiConsumer<Editor.Gesture, MouseEvent> move) {
        return Drag.of(gestures(editor, name, move), event -> event);
    }
}
