package wipeline.ui.viewport;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wipeline.model.Role;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;
import wipeline.ui.project.MaskImporter;

/** What the viewport offers while files are dragged over it: the two sides, and below them any other use. */
final class DropTargets extends VBox {
    private final Map<Role, Label> sides = new EnumMap<>(Role.class);
    private final HBox row = Nodes.growing(Nodes.styled(new HBox(), "sides"));
    private final Label whole = zone("Open or apply");
    private final Label other = Nodes.styled(zone(""), "other");

    DropTargets(Region viewport, Importer importer, MaskImporter masks, Consumer<List<Path>> joiner) {
        getStyleClass().add("drop-targets");
        getChildren().addAll(row, other);
        VBox.setVgrow(other, Priority.NEVER);
        setMouseTransparent(true);
        setVisible(false);
        Stream.of(Role.FROM, Role.TO).forEach(side -> sides.put(side, zone(side.label())));
        viewport.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                offer(Importer.filesOf(event.getDragboard()), event);
            }
        });
        viewport.setOnDragExited(_ -> setVisible(false));
        viewport.setOnDragDropped(event -> {
            setVisible(false);
            List<Path> files = Importer.filesOf(event.getDragboard());
            if (!isOnOther(event)) {
                importer.dropOnViewport(files, sideAt(event));
            } else if (files.size() == 1) {
                masks.drop(files.getFirst());
            } else {
                joiner.accept(files);
            }
            event.setDropCompleted(true);
        });
    }

    private void offer(List<Path> files, DragEvent event) {
        row.getChildren().setAll(files.stream().allMatch(Importer::isMedia) ? sides.values() : List.of(whole));
        other.setText(files.size() == 1 ? "Mask" : "Join into one video");
        Nodes.show(other, files.stream().allMatch(file -> MaskImporter.takes(List.of(file))));
        Nodes.setState(whole, "selected", true);
        Nodes.setState(other, "selected", isOnOther(event));
        sides.forEach((side, zone) ->
                Nodes.setState(zone, "selected", !isOnOther(event) && (side == sideAt(event) || files.size() > 1)));
        setVisible(true);
    }

    private boolean isOnOther(DragEvent event) {
        return other.isVisible() && other.getLayoutY() > 0 && event.getY() > other.getLayoutY();
    }

    private Role sideAt(DragEvent event) {
        return event.getX() < getWidth() / 2 ? Role.FROM : Role.TO;
    }

    private static Label zone(String text) {
        Label zone = Nodes.growing(Nodes.label(text, "drop-zone"));
        zone.setPrefWidth(1);
        zone.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return zone;
    }
}
