package wipeline.ui.shell;

import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.MouseEvent;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.ItemEdits;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.model.Design;
import wipeline.render.gpu.RenderKit;
import wipeline.store.Preferences;
import wipeline.store.PresetLibrary;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Drag;

/** The services that panels share. */
public record Workspace(
        Editor editor,
        Commands commands,
        Dialogs dialogs,
        Notices notices,
        Jobs jobs,
        FilePicker picker,
        Preferences preferences,
        PresetLibrary library,
        RenderKit kit,
        SharedView view) {
    /** Reports a control's gesture as one undo step. */
    public <T> Changes<T> changes(String name, BiFunction<Design, T, Design> edit) {
        return gestures(name, (gesture, value) -> gesture.preview(design -> edit.apply(design, value)));
    }

    public interface KeyEdit<T> {
        KeyEdits.Result apply(Design design, Set<KeyRef> keys, T value);
    }

    /** The same for an edit of the keys that were selected when the gesture began. */
    public <T> Changes<T> keyChanges(String name, KeyEdit<T> edit) {
        return gestures(
                name,
                (gesture, value) -> gesture.previewKeys(design -> edit.apply(design, gesture.startingKeys(), value)));
    }

    private <T> Changes<T> gestures(String name, BiConsumer<Editor.Gesture, T> preview) {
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
    public Drag drag(String name, BiConsumer<Editor.Gesture, MouseEvent> move) {
        return Drag.of(gestures(name, move), event -> event);
    }

    /** An edit that makes or moves an item, which is then selected. */
    public void applyAndSelect(String name, Function<Design, ItemEdits.Added> edit) {
        editor.requester().applyAndSelect(name, edit);
    }

    /** Tells the listener of one aspect of the state: now, and whenever it differs. */
    public <T> void watch(Function<EditorState, T> aspect, Consumer<T> listener) {
        ObjectProperty<T> last = new SimpleObjectProperty<>(aspect.apply(editor.state()));
        listener.accept(last.get());
        editor.watch(state -> {
            T now = aspect.apply(state);
            if (!now.equals(last.get())) {
                last.set(now);
                listener.accept(now);
            }
        });
    }
}
