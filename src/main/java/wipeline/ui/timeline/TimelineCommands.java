package wipeline.ui.timeline;

import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.KeyClipboard;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.edit.KeyTimes;
import wipeline.edit.ValueEdits;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Easing;
import wipeline.model.Lists;
import wipeline.model.Marker;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.SharedView;

/** Binds the commands that play, move the playhead and edit keys. */
final class TimelineCommands {
    private final SharedView shared;
    private final Commands commands;
    private final Editor editor;
    private final TimelineView view;
    private KeyClipboard copied = KeyClipboard.EMPTY;

    TimelineCommands(Editor editor, Commands commands, SharedView shared, TimelineView view) {
        this.shared = shared;
        this.view = view;
        this.commands = commands;
        this.editor = editor;
    }

    /** @param pasteFromSystem pastes what another program has copied, and says whether there was anything */
    void bind(BooleanSupplier pasteFromSystem) {
        bindPlayhead();
        bindKeys();
        bindClipboard(pasteFromSystem);
        commands.bindEdit(
                Command.ADD_MARKER,
                _ -> true,
                design -> design.mapTransition(transition -> transition.withMarkers(
                        Lists.plus(transition.markers(), new Marker(Decimals.rounded(editor.progress(), 6), "")))));
        commands.bind(
                Command.LOOP_START,
                state -> state.progress() < 1,
                () -> view.loop.set(new Range(
                        editor.progress(),
                        view.loop.get().max() > editor.progress()
                                ? view.loop.get().max()
                                : 1)));
        commands.bind(
                Command.LOOP_END,
                state -> state.progress() > 0,
                () -> view.loop.set(new Range(
                        view.loop.get().min() < editor.progress()
                                ? view.loop.get().min()
                                : 0,
                        editor.progress())));
        commands.bind(Command.LOOP_ALL, () -> view.loop.set(Range.UNIT));
        commands.bind(Command.FIT_TIMELINE, () -> {
            Range span = KeyEdits.spanOf(editor.design(), keys());
            view.visible.set(span.span() > 0 && !span.equals(view.visible.get()) ? span : Range.UNIT);
        });
        commands.bindToggle(Command.SNAP, view.snaps);
        commands.bindToggle(Command.CURVES, view.curves);
    }

    private void bindPlayhead() {
        BooleanProperty playing = shared.playing();
        commands.bind(Command.PLAY, () -> playing.set(!playing.get()));
        Map.of(Command.PREVIOUS_FRAME, -1, Command.NEXT_FRAME, 1, Command.BACK_TEN, -10, Command.FORWARD_TEN, 10)
                .forEach((command, frames) -> commands.bind(command, () -> editor.step(frames)));
        commands.bind(Command.GO_TO_START, () -> editor.seek(0));
        commands.bind(Command.GO_TO_END, () -> editor.seek(1));
        Map.of(Command.PREVIOUS_KEY, -1, Command.NEXT_KEY, 1)
                .forEach((command, direction) -> commands.bind(
                        command,
                        () -> KeyTimes.neighbour(
                                        editor.design(),
                                        KeyTimes.animated(editor.design()),
                                        editor.progress(),
                                        direction)
                                .ifPresent(editor::seek)));
    }

    private void bindKeys() {
        commands.bindEdit(Command.SET_KEY, _ -> true, design -> {
            Design edited = design;
            for (Property property : view.picked.get()) {
                edited = ValueEdits.key(edited, property, editor.progress());
            }
            return edited;
        });
        commands.bindEdit(
                Command.EASE_KEYS,
                TimelineCommands::hasKeys,
                design -> KeyEdits.ease(design, keys(), Easing.EASE_IN_OUT));
        commands.bind(
                Command.REVERSE_KEYS,
                TimelineCommands::hasKeys,
                () -> editor.applyToKeys("Reverse keys", design -> KeyEdits.reverse(design, keys())));
        Map.of(Command.NUDGE_LEFT, -1, Command.NUDGE_RIGHT, 1)
                .forEach((command, frames) -> commands.bind(
                        command,
                        TimelineCommands::hasKeys,
                        () -> editor.applyToKeys(
                                "Nudge keys",
                                design -> KeyEdits.move(
                                        design, keys(), frames * design.timing().progressOf(1), false))));
        commands.bind(
                Command.SELECT_ALL,
                () -> editor.selectKeys(KeyTimes.keysOf(
                        editor.design(), view.curves.get() ? view.picked.get() : KeyTimes.animated(editor.design()))));
    }

    private void bindClipboard(BooleanSupplier pasteFromSystem) {
        commands.bind(Command.COPY, TimelineCommands::hasKeys, () -> {
            copied = KeyClipboard.copy(editor.design(), keys());
            // Whatever was copied last is what Paste gives, so an older picture has to go.
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, keys().size() + " Wipeline keys"));
        });
        commands.bind(Command.CUT, TimelineCommands::hasKeys, () -> {
            commands.run(Command.COPY);
            editor.apply("Cut keys", design -> KeyEdits.delete(design, keys()));
        });
        commands.bind(Command.PASTE, () -> {
            if (!pasteFromSystem.getAsBoolean()) {
                editor.applyToKeys(
                        "Paste keys",
                        design -> copied.paste(
                                design,
                                editor.progress(),
                                view.picked.get().stream()
                                        .findFirst()
                                        .filter(_ -> view.picked.get().size() == 1)));
            }
        });
    }

    private Set<KeyRef> keys() {
        return editor.state().selection().keys();
    }

    private static boolean hasKeys(EditorState state) {
        return !state.selection().keys().isEmpty();
    }
}
