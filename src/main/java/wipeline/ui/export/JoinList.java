package wipeline.ui.export;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.media.MediaLibrary;
import wipeline.media.Visual;
import wipeline.media.picture.Picture;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Framing;
import wipeline.model.Asset;
import wipeline.model.Canvas;
import wipeline.model.Lists;
import wipeline.model.MediaType;
import wipeline.model.Size;
import wipeline.model.Unit;
import wipeline.ui.control.Images;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;
import wipeline.ui.shell.FilePicker;

/** The files to join, in order. Files are dropped on it, and rows are dragged or moved by its buttons. */
final class JoinList extends VBox {
    private static final Size THUMBNAIL = new Size(64, 36);

    private record Preview(Image image, String length) {}

    private final ListView<Path> list = new ListView<>();
    private final Map<Path, CompletableFuture<Preview>> previews = new HashMap<>();
    private final MediaLibrary media;

    JoinList(FilePicker picker, MediaLibrary media) {
        this.media = media;
        getStyleClass().add("join-list");
        list.setAccessibleText("Files to join");
        list.setPlaceholder(Nodes.label("Drop clips and pictures here", "caption"));
        list.setCellFactory(_ -> new Row());
        list.setOnDragOver(event -> event.acceptTransferModes(
                event.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        list.setOnDragDropped(event -> {
            files().addAll(Importer.filesOf(event.getDragboard()));
            event.setDropCompleted(true);
        });
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE) {
                removeSelected();
            }
        });
        FilePicker.Filter filter = FilePicker.Filter.of("Clips and pictures", MediaType.VIDEO, MediaType.IMAGE);
        getChildren()
                .addAll(
                        Nodes.growing(list),
                        new HBox(
                                Nodes.button(
                                        "Add files…",
                                        () -> files().addAll(picker.openMany("Add files to join", filter))),
                                Nodes.spacer(),
                                Nodes.iconButton(Material2AL.ARROW_UPWARD, "Move up", () -> moveTo(selected() - 1)),
                                Nodes.iconButton(Material2AL.ARROW_DOWNWARD, "Move down", () -> moveTo(selected() + 1)),
                                Nodes.iconButton(Material2AL.DELETE, "Remove from the list", this::removeSelected)));
    }

    ObservableList<Path> files() {
        return list.getItems();
    }

    private int selected() {
        return list.getSelectionModel().getSelectedIndex();
    }

    private void moveTo(int wanted) {
        if (selected() >= 0) {
            int index = Math.clamp(wanted, 0, files().size() - 1);
            files().setAll(Lists.moved(files(), selected(), index));
            list.getSelectionModel().select(index);
        }
    }

    private void removeSelected() {
        if (selected() >= 0) {
            files().remove(selected());
        }
    }

    private CompletableFuture<Preview> previewOf(Path file) {
        return CompletableFuture.supplyAsync(() -> media.source(new Asset.Linked(file)))
                .thenCompose(source -> media.visual(source, Canvas.DEFAULT.rate()))
                .thenCompose(visual -> switch (visual) {
                    case Visual.Moving(Clip clip) ->
                        media.frame(
                                        new Decoding.Colors(
                                                clip,
                                                Framing.stretched(clip.size().fittedIn(THUMBNAIL)),
                                                false),
                                        0,
                                        JoinList.class)
                                .thenApply(frame -> new Preview(Images.of(frame), Unit.SECONDS.show(clip.seconds())));
                    case Visual.Still(Picture picture) ->
                        media.bitmap(picture, picture.size().fittedIn(THUMBNAIL))
                                .thenApply(bitmap -> new Preview(Images.of(bitmap), "Picture"));
                });
    }

    private final class Row extends ListCell<Path> {
        private final ImageView picture = new ImageView();
        private final Label name = Nodes.growing(new Label());
        private final Label length = Nodes.label("", "caption");
        private final HBox content =
                Nodes.styled(new HBox(Nodes.styled(new StackPane(picture), "thumbnail"), name, length), "join-row");

        Row() {
            name.setMaxWidth(Double.MAX_VALUE);
            length.setMinWidth(USE_PREF_SIZE);
            setPrefWidth(0);
            setOnDragDetected(_ -> startFullDrag());
            setOnMouseDragEntered(_ -> moveTo(getIndex()));
        }

        @Override
        protected void updateItem(@Nullable Path file, boolean empty) {
            super.updateItem(file, empty);
            setGraphic(file == null ? null : content);
            if (file != null) {
                name.setText(String.valueOf(file.getFileName()));
                picture.setImage(null);
                length.setText("");
                var _ = previews.computeIfAbsent(file, JoinList.this::previewOf)
                        .whenCompleteAsync(
                                (preview, failure) -> {
                                    if (file.equals(getItem())) {
                                        picture.setImage(failure == null ? preview.image() : null);
                                        length.setText(failure == null ? preview.length() : "Cannot be read");
                                    }
                                },
                                Platform::runLater);
            }
        }
    }
}
