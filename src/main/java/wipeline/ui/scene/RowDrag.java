package wipeline.ui.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseEvent;
import wipeline.edit.Destination;
import wipeline.edit.Editor;
import wipeline.edit.ItemEdits;
import wipeline.edit.LayerEdits;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Nodes;

/** Drags a layer or an item to another place in the list. */
final class RowDrag {
    private final Editor editor;
    private final ListView<SceneRow> list;
    private final SceneRow dragged;
    private Optional<SceneCell> target = Optional.empty();
    private boolean above;

    RowDrag(Editor editor, ListView<SceneRow> list, SceneRow dragged) {
        this.editor = editor;
        this.list = list;
        this.dragged = dragged;
    }

    Drag drag() {
        return Drag.of(
                this::aim,
                () -> {
                    Optional<SceneRow> row = target.map(SceneCell::getItem);
                    mark(Optional.empty());
                    row.filter(other -> !other.equals(dragged)).ifPresent(this::drop);
                },
                () -> mark(Optional.empty()));
    }

    private void aim(MouseEvent event) {
        Optional<SceneCell> cell = list.lookupAll(".list-cell").stream()
                .map(SceneCell.class::cast)
                .filter(candidate -> candidate.isVisible()
                        && candidate.getItem() != null
                        && candidate.getItem().destination() != Destination.Other.NEW_LAYER)
                .min(Comparator.comparingDouble(candidate -> Math.abs(belowMiddleOf(candidate, event))));
        // An item that is dropped on a layer's own row goes to the front of it, which is just below.
        above = cell.filter(found -> belowMiddleOf(found, event) < 0
                        && (dragged instanceof SceneRow.Layer || found.getItem() instanceof SceneRow.Entry))
                .isPresent();
        mark(cell);
    }

    private static double belowMiddleOf(SceneCell cell, MouseEvent event) {
        return event.getScreenY() - cell.localToScreen(0, cell.getHeight() / 2).getY();
    }

    private void mark(Optional<SceneCell> cell) {
        target.ifPresent(
                old -> Stream.of("drop-above", "drop-below").forEach(state -> Nodes.setState(old, state, false)));
        target = cell;
        cell.ifPresent(aimed -> Nodes.setState(aimed, above ? "drop-above" : "drop-below", true));
    }

    private void drop(SceneRow row) {
        Optional<String> layer =
                row.destination() instanceof Destination.Layer(String name) ? Optional.of(name) : Optional.empty();
        if (dragged instanceof SceneRow.Layer moving) {
            List<String> others = editor.design().project().layers().stream()
                    .filter(name -> !name.equals(moving.name()))
                    .toList();
            int index = layer.map(name -> others.indexOf(name) + (above && row instanceof SceneRow.Layer ? 1 : 0))
                    .orElse(others.size());
            if (!layer.equals(Optional.of(moving.name()))) {
                editor.apply("Reorder layers", design -> LayerEdits.move(design, moving.name(), index));
            }
        } else if (dragged instanceof SceneRow.Entry moving) {
            SceneRow inFront = list.getItems().get(list.getItems().indexOf(row) - (above ? 1 : 0));
            Optional<String> behind =
                    inFront instanceof SceneRow.Entry entry ? Optional.of(entry.id()) : Optional.empty();
            if (!inFront.equals(moving)) {
                editor.requester()
                        .applyAndSelect(
                                "Move " + moving.name(),
                                design -> ItemEdits.move(design, moving.owner(), layer, behind));
            }
        }
    }
}
