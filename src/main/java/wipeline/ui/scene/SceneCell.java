package wipeline.ui.scene;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import wipeline.edit.Destination;
import wipeline.edit.Editor;
import wipeline.edit.LayerEdits;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Role;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.SharedView;

/** Shows one row of the scene panel. */
final class SceneCell extends ListCell<SceneRow> {
    private final Editor editor;
    private final SharedView view;
    private final Consumer<String> fold;
    private final Runnable pickArtwork;

    SceneCell(Editor editor, SharedView view, Consumer<String> fold, Runnable pickArtwork) {
        this.editor = editor;
        this.view = view;
        this.pickArtwork = pickArtwork;
        this.fold = fold;
        // Lets the row shrink with the panel, instead of scrolling sideways.
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable SceneRow row, boolean empty) {
        super.updateItem(row, empty);
        setGraphic(
                switch (row) {
                    case null -> null;
                    case SceneRow.Layer layer -> layer(layer);
                    case SceneRow.Entry entry -> entry(entry);
                    case SceneRow.CameraEntry _ ->
                        line(
                                "group-row",
                                "Camera",
                                "The one camera that sees every layer.",
                                new FontIcon(Material2MZ.VIDEOCAM));
                    case SceneRow.ArtworkTitle _ -> artworkTitle();
                });
    }

    private HBox layer(SceneRow.Layer layer) {
        HBox line = line(
                "layer-row",
                layer.name(),
                "Tick which masks see this layer · Drag to reorder · Double-click to rename",
                Nodes.iconButton(
                        layer.open() ? Material2AL.ARROW_DROP_DOWN : Material2AL.ARROW_RIGHT,
                        layer.open() ? "Fold" : "Unfold",
                        () -> fold.accept(layer.name())));
        Button solo = Nodes.styled(
                Nodes.iconButton(
                        Material2MZ.VISIBILITY,
                        Commands.tipOf(Command.SOLO),
                        () -> view.solo().set(Optional.of(layer.name()).filter(_ -> !layer.solo()))),
                "solo");
        Nodes.setState(solo, "selected", layer.solo());
        line.getChildren().add(solo);
        for (Role role : Role.values()) {
            CheckBox box = Nodes.described(
                    new CheckBox(),
                    role.label() + " sees " + layer.name(),
                    role.layers().help());
            box.setSelected(layer.seenBy().contains(role));
            box.setOnAction(_ -> editor.apply(
                    "Change " + role.label(),
                    design -> LayerEdits.setSeen(design, role, layer.name(), box.isSelected())));
            line.getChildren().add(Nodes.styled(new StackPane(box), "mask-column"));
        }
        return line;
    }

    private HBox entry(SceneRow.Entry entry) {
        HBox line = line(
                "item-row",
                entry.name(),
                entry.broken()
                        ? "Its file cannot be read. Scene › Relink missing files finds it again."
                        : "Drag to reorder, or onto another layer · Double-click to rename",
                new FontIcon(entry.broken() ? Material2AL.ERROR : iconOf(entry.kind())));
        Nodes.setState(line, "missing", entry.broken());
        return line;
    }

    private HBox artworkTitle() {
        HBox line = line(
                "group-row",
                "Artwork",
                "Flat items that belong to this transition, and travel with its presets and exports. Drop a logo here.",
                new FontIcon(Material2AL.BRUSH));
        MenuButton add = Nodes.menuButton(
                "+ Add",
                () -> Lists.plus(
                        Stream.of(ItemKind.TEXT, ItemKind.SHAPE, ItemKind.COLOR, ItemKind.GRADIENT)
                                .map(kind -> Nodes.menuItem(
                                        kind.label(), () -> SceneCommands.add(editor, kind, Destination.Other.ARTWORK)))
                                .toList(),
                        Nodes.menuItem("Picture…", pickArtwork)));
        line.getChildren()
                .add(Nodes.described(Nodes.styled(add, "quiet"), "Add artwork", "Add artwork to this transition."));
        return line;
    }

    private static HBox line(String styleClass, String name, String hint, Node icon) {
        Label label = Nodes.growing(Nodes.label(name, "name"));
        label.setMaxWidth(Double.MAX_VALUE);
        label.setMinWidth(0);
        return Nodes.described(
                Nodes.styled(
                        new HBox(Nodes.styled(new StackPane(icon), "icon-column"), label), "scene-row", styleClass),
                name,
                hint);
    }

    private static Ikon iconOf(ItemKind kind) {
        return switch (kind) {
            case IMAGE -> Material2AL.IMAGE;
            case VIDEO -> Material2MZ.MOVIE;
            case TEXT -> Material2MZ.TITLE;
            case SHAPE -> Material2MZ.STAR;
            case GRADIENT -> Material2AL.GRADIENT;
            case COLOR -> Material2AL.FORMAT_COLOR_FILL;
            case MESH -> Material2AL.CATEGORY;
            case MODEL -> Material2MZ.TERRAIN;
            case LIGHT -> Material2MZ.WB_SUNNY;
        };
    }
}
