package wipeline.ui.scene;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Destination;
import wipeline.edit.EditorState;
import wipeline.edit.Selection;
import wipeline.model.Project;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Workspace;

/** The layers with their items and the From / To / Over grid. */
public final class ScenePanel extends VBox {
    private final Workspace workspace;
    private final Importer importer;
    private final ListView<SceneRow> list = new ListView<>();
    private final Set<String> closed = new HashSet<>();
    private final Label advice =
            Nodes.note("Drop pictures, clips or models here or on the viewport, or press + to add an item.");
    private boolean refreshing;

    public ScenePanel(Workspace workspace, Importer importer) {
        this.workspace = workspace;
        this.importer = importer;
        new SceneCommands(workspace.editor(), workspace.commands(), workspace.dialogs(), workspace.view()).bind();
        Commands commands = workspace.commands();
        MenuButton add = Nodes.tipped(
                Nodes.styled(
                        Nodes.menuButton(
                                "",
                                () -> commands.menuItems(Stream.concat(
                                                Stream.of(Command.IMPORT, Command.ADD_LAYER),
                                                SceneCommands.ADDERS.keySet().stream())
                                        .toArray(Command[]::new))),
                        "quiet"),
                "Add to the scene");
        add.setGraphic(new FontIcon(Material2AL.ADD));
        HBox header = Nodes.styled(new HBox(Nodes.label("Scene", "title"), add, Nodes.spacer()), "panel-header");
        Stream.of("From", "To", "Over")
                .forEach(name -> header.getChildren().add(Nodes.label(name, "mask-column", "caption")));
        getStyleClass().addAll("panel", "scene-panel");
        getChildren().addAll(header, Nodes.growing(list), advice);

        list.setAccessibleText("Scene");
        list.setFixedCellSize(26);
        list.setCellFactory(_ -> cell());
        list.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (!refreshing && row != null) {
                workspace.editor().select(row.selection());
            }
        });
        // The list tells only of a change, but a click on the selected row also takes the selection back from the keys.
        list.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                press -> rowAt(press.getPickResult())
                        .filter(row -> row.equals(list.getSelectionModel().getSelectedItem()))
                        .ifPresent(row -> workspace.editor().select(row.selection())));
        Drag.install(
                list,
                press -> rowAt(press.getPickResult())
                        .filter(_ -> press.isPrimaryButtonDown())
                        .map(row -> new RowDrag(workspace.editor(), list, row)
                                .drag()
                                .orClick(click -> {
                                    if (click.getClickCount() == 2
                                            && (row instanceof SceneRow.Layer || row instanceof SceneRow.Entry)) {
                                        commands.run(Command.RENAME);
                                    }
                                })));
        Nodes.onContextMenu(
                list,
                _ -> commands.menuItems(
                        Command.RENAME,
                        Command.DUPLICATE,
                        Command.BRING_FORWARD,
                        Command.SEND_BACK,
                        Command.SOLO,
                        Command.DELETE));
        acceptFiles();
        list.heightProperty().subscribe(_ -> refresh());

        workspace
                .editor()
                .watch(state -> List.of(state.design(), state.selection().withKeys(Set.of())), _ -> refresh());
        workspace.view().solo().subscribe(_ -> refresh());
        workspace.view().broken().subscribe(_ -> refresh());
        // Large layers start folded, so that the grid of masks can be seen at a glance.
        workspace.editor().watch(EditorState::saved, _ -> {
            Project project = workspace.editor().design().project();
            if (workspace.editor().state().history().steps().isEmpty()) {
                closed.clear();
                project.layers().stream()
                        .filter(layer -> project.itemsOn(List.of(layer)).size() > 3)
                        .forEach(closed::add);
                refresh();
            }
        });
    }

    private SceneCell cell() {
        return new SceneCell(
                workspace.editor(),
                workspace.view(),
                layer -> {
                    if (!closed.remove(layer)) {
                        closed.add(layer);
                    }
                    refresh();
                },
                () -> importer.pick(Destination.Other.ARTWORK));
    }

    private void acceptFiles() {
        setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        setOnDragDropped(event -> {
            importer.addToScene(
                    Importer.filesOf(event.getDragboard()),
                    rowAt(event.getPickResult()).map(SceneRow::destination).orElse(Destination.Other.NEW_LAYER));
            event.setDropCompleted(true);
        });
    }

    private static Optional<SceneRow> rowAt(PickResult picked) {
        return Stream.iterate(picked.getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(SceneCell.class::isInstance)
                .findFirst()
                .map(cell -> ((SceneCell) cell).getItem());
    }

    private void refresh() {
        EditorState state = workspace.editor().state();
        Selection selection = state.selection().withKeys(Set.of());
        List<SceneRow> rows = SceneRow.listFor(
                state.design(),
                closed,
                workspace.view().solo().get(),
                workspace.view().broken().get());
        refreshing = true;
        if (!rows.equals(list.getItems())) {
            list.getItems().setAll(rows);
        }
        // The artwork's title selects nothing, but the arrow keys must be able to rest on it.
        int index = rows.stream().map(SceneRow::selection).toList().indexOf(selection);
        if (index != list.getSelectionModel().getSelectedIndex()) {
            if (index > 0) {
                list.getSelectionModel().select(index);
            } else {
                list.getSelectionModel().clearSelection();
            }
        }
        refreshing = false;
        Nodes.setState(list, "scrolls", rows.size() * list.getFixedCellSize() > list.getHeight() - 2);
        Nodes.show(advice, state.design().project().items().isEmpty());
    }
}
