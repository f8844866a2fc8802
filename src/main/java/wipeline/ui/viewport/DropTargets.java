package wipeline.ui.viewport;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import wipeline.model.Role;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;

/** What the viewport offers while files are dragged over it. */
final class DropTargets extends HBox {
    private final Map<Role, Label> sides = new EnumMap<>(Role.class);
    private final Label whole = zone("");

    DropTargets(Region viewport, Importer importer) {
        getStyleClass().add("drop-targets");
        setMouseTransparent(true);
        setVisible(false);
        Stream.of(Role.FROM, Role.TO).forEach(side -> sides.put(side, zone(side.label())));
        viewport.setOnDragOver(event -> {
            List<Path> files = Importer.filesOf(event.getDragboard());
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                offer(files, sideAt(event, viewport));
            }
        });
        viewport.setOnDragExited(_ -> setVisible(false));
        viewport.setOnDragDropped(event -> {
            setVisible(false);
            importer.dropOnViewport(Importer.filesOf(event.getDragboard()), sideAt(event, viewport));
            event.setDropCompleted(true);
        });
    }

    private void offer(List<Path> files, Role pointed) {
        boolean media = files.stream().allMatch(Importer::isMedia);
        whole.setText("Open or apply");
        getChildren().setAll(media ? sides.values() : List.of(whole));
        Nodes.setState(whole, "selected", true);
        sides.forEach((side, zone) -> Nodes.setState(zone, "selected", side == pointed || files.size() > 1));
        setVisible(true);
    }

    private static Role sideAt(DragEvent event, Region viewport) {
        return event.getX() < viewport.getWidth() / 2 ? Role.FROM : Role.TO;
    }

    private static Label zone(String text) {
        Label zone = Nodes.growing(Nodes.label(text, "drop-zone"));
        zone.setPrefWidth(1);
        zone.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        return zone;
    }
}
