package wipeline.ui.scene;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import wipeline.edit.Destination;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.ItemEdits;
import wipeline.edit.KeyEdits;
import wipeline.edit.LayerEdits;
import wipeline.edit.Selection;
import wipeline.edit.StackEdits;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Owner;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.SharedView;

/** Binds the commands that add to the scene, and those that act on whatever is selected. */
record SceneCommands(Editor editor, Commands commands, Dialogs dialogs, SharedView view) {
    static final Map<Command, ItemKind> ADDERS = new EnumMap<>(Map.of(
            Command.ADD_COLOR,
            ItemKind.COLOR,
            Command.ADD_GRADIENT,
            ItemKind.GRADIENT,
            Command.ADD_TEXT,
            ItemKind.TEXT,
            Command.ADD_SHAPE,
            ItemKind.SHAPE,
            Command.ADD_MESH,
            ItemKind.MESH,
            Command.ADD_LIGHT,
            ItemKind.LIGHT));

    static void add(Editor editor, ItemKind kind, Destination destination) {
        editor.requester()
                .applyAndSelect(
                        "Add " + kind.label().toLowerCase(Locale.ROOT),
                        design -> destination.add(design, List.of(Item.of(kind.label(), kind))));
    }

    void bind() {
        ADDERS.forEach((command, kind) ->
                commands.bind(command, () -> add(editor, kind, Destination.of(editor.state()))));
        commands.bind(Command.ADD_LAYER, () -> {
            String name = LayerEdits.freeName(editor.design(), "Layer");
            editor.apply(
                    "Add layer",
                    design -> LayerEdits.add(
                            design, name, design.project().layers().size()));
            editor.select(Selection.ofLayer(name));
        });
        commands.bindEdit(Command.SWAP_SIDES, _ -> true, LayerEdits::swapSides);
        ObjectProperty<Optional<String>> solo = view.solo();
        commands.bindChecked(
                Command.SOLO,
                () -> solo.get().isPresent(),
                () -> solo.set(
                        Destination.of(editor.state()) instanceof Destination.Layer(String name)
                                        && !solo.get().equals(Optional.of(name))
                                ? Optional.of(name)
                                : Optional.empty()));
        commands.bind(
                Command.DELETE,
                state -> !state.selection().keys().isEmpty()
                        || hasSubject(state)
                        || state.selection().owner() instanceof Owner.Stacked,
                this::delete);
        commands.bind(Command.DUPLICATE, SceneCommands::hasSubject, this::duplicate);
        commands.bind(Command.RENAME, this::rename);
        commands.bind(Command.BRING_FORWARD, SceneCommands::hasSubject, () -> shift(1));
        commands.bind(Command.SEND_BACK, SceneCommands::hasSubject, () -> shift(-1));
    }

    private static boolean hasSubject(EditorState state) {
        return state.selection().layer().isPresent()
                || state.design().item(state.selection().owner()).isPresent();
    }

    private void delete() {
        Selection selection = editor.state().selection();
        if (!selection.keys().isEmpty()) {
            editor.apply("Delete keys", design -> KeyEdits.delete(design, selection.keys()));
        } else if (selection.layer().isPresent()) {
            editor.apply(
                    "Delete layer",
                    design -> LayerEdits.delete(design, selection.layer().get()));
        } else {
            editor.apply(
                    "Delete " + editor.design().element(selection.owner()).label(),
                    design -> selection.owner() instanceof Owner.Stacked part
                            ? StackEdits.remove(design, part)
                            : ItemEdits.delete(design, selection.owner()));
            editor.select(Selection.NONE);
        }
    }

    private void duplicate() {
        Selection selection = editor.state().selection();
        selection
                .layer()
                .ifPresentOrElse(
                        layer -> editor.apply("Duplicate layer", design -> LayerEdits.duplicate(design, layer)),
                        () -> editor.requester()
                                .applyAndSelect(
                                        "Duplicate item", design -> ItemEdits.duplicate(design, selection.owner())));
    }

    private void rename() {
        Selection selection = editor.state().selection();
        selection
                .layer()
                .ifPresentOrElse(
                        layer -> dialogs.askName(
                                "Rename layer",
                                layer,
                                name -> editor.apply("Rename layer", design -> LayerEdits.rename(design, layer, name))),
                        () -> editor.design()
                                .item(selection.owner())
                                .ifPresentOrElse(
                                        item -> dialogs.askName(
                                                "Rename item",
                                                item.name(),
                                                name -> editor.apply(
                                                        "Rename item",
                                                        design -> design.mapItem(
                                                                selection.owner(), named -> named.withName(name)))),
                                        () -> commands.run(Command.RENAME_TRANSITION)));
    }

    private void shift(int steps) {
        Selection selection = editor.state().selection();
        editor.apply(
                "Reorder",
                design -> selection
                        .layer()
                        .map(layer -> LayerEdits.move(
                                design, layer, design.project().layers().indexOf(layer) + steps))
                        .orElseGet(() -> ItemEdits.shift(design, selection.owner(), steps)));
    }
}
