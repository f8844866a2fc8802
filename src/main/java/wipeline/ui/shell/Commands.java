package wipeline.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.Ikon;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.History;
import wipeline.model.Design;
import wipeline.ui.control.Nodes;

/** What each command does. Panels bind their own, and anything can run them. */
public final class Commands {
    /** What people press out of habit from other programs. */
    private static final Map<KeyCombination, Command> HABITS = Map.of(
            KeyCombination.valueOf("Shortcut+Y"),
            Command.REDO,
            KeyCombination.valueOf("Backspace"),
            Command.DELETE,
            KeyCombination.valueOf("Shortcut+Shift+P"),
            Command.PALETTE);

    private record Binding(Runnable action, Predicate<EditorState> enabled, Optional<BooleanSupplier> checked) {}

    private final Editor editor;
    private final Map<Command, Binding> bindings = new EnumMap<>(Command.class);

    public Commands(Editor editor) {
        this.editor = editor;
    }

    public void bind(Command command, Runnable action) {
        bind(command, _ -> true, action);
    }

    public void bind(Command command, Predicate<EditorState> enabled, Runnable action) {
        bindings.put(command, new Binding(action, enabled, Optional.empty()));
    }

    /** An edit whose undo step has the command's name. */
    public void bindEdit(Command command, Predicate<EditorState> enabled, UnaryOperator<Design> edit) {
        bind(command, enabled, () -> editor.apply(command.label(), edit));
    }

    public void bindToggle(Command command, BooleanProperty on) {
        bindChecked(command, on::get, () -> on.set(!on.get()));
    }

    public void bindChecked(Command command, BooleanSupplier checked, Runnable action) {
        bindings.put(command, new Binding(action, _ -> true, Optional.of(checked)));
    }

    public boolean isEnabled(Command command) {
        return bindingOf(command).enabled().test(editor.state());
    }

    public void run(Command command) {
        // Undo takes back a drag that is under way, and every other command keeps it.
        boolean undidDrag = command == Command.UNDO && editor.cancelGesture();
        editor.interrupt();
        if (!undidDrag && isEnabled(command)) {
            bindingOf(command).action().run();
        }
    }

    public Optional<Command> matching(KeyEvent event) {
        return Stream.of(Command.values())
                .filter(command ->
                        command.shortcut().filter(keys -> keys.match(event)).isPresent())
                .findFirst()
                .or(() -> HABITS.entrySet().stream()
                        .filter(habit -> habit.getKey().match(event))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** Undo and redo name their step. */
    public String labelOf(Command command) {
        History history = editor.state().history();
        Optional<History.Step> step = command == Command.UNDO
                ? history.undoable()
                : command == Command.REDO ? history.redoable() : Optional.empty();
        return command.label() + step.map(named -> ": " + named.name()).orElse("");
    }

    /** As things stand now, so it is made anew each time its menu opens. */
    public MenuItem menuItem(Command command) {
        Optional<BooleanSupplier> checked = bindingOf(command).checked();
        MenuItem item = checked.isPresent() ? new CheckMenuItem() : new MenuItem();
        if (item instanceof CheckMenuItem check) {
            check.setSelected(checked.orElseThrow().getAsBoolean());
        }
        item.setMnemonicParsing(false);
        item.setText(labelOf(command));
        item.setDisable(!isEnabled(command));
        item.setOnAction(_ -> run(command));
        command.shortcut().ifPresent(item::setAccelerator);
        return item;
    }

    public List<MenuItem> menuItems(Command... some) {
        return Stream.of(some).map(this::menuItem).toList();
    }

    public Button button(Command command, Ikon icon) {
        return Nodes.iconButton(icon, tipOf(command), () -> run(command));
    }

    /** Its label with its shortcut. */
    public static String tipOf(Command command) {
        return command.label().replace("…", "")
                + (command.shortcutText().isEmpty() ? "" : " (" + command.shortcutText() + ")");
    }

    private Binding bindingOf(Command command) {
        return requireNonNull(bindings.get(command), command::name);
    }
}
