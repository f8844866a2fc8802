package wipeline.ui.library;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.GridCell;
import org.jspecify.annotations.Nullable;
import wipeline.ui.control.Nodes;

/** A preset's thumbnail and name, as one button. */
final class PresetCell extends GridCell<Preset> {
    private final Thumbnails thumbnails;
    private final ImageView view = new ImageView();
    private final Button button = Nodes.styled(new Button(), "preset");

    PresetCell(
            DoubleProperty width,
            Thumbnails thumbnails,
            Consumer<Preset> apply,
            Function<Preset, List<MenuItem>> menu) {
        this.thumbnails = thumbnails;
        view.fitWidthProperty().bind(width);
        view.fitHeightProperty().bind(width.multiply(9.0 / 16));
        button.setGraphic(Nodes.styled(new StackPane(view), "thumbnail"));
        button.setMnemonicParsing(false);
        button.prefWidthProperty().bind(width);
        button.setOnAction(_ -> apply.accept(getItem()));
        button.hoverProperty().subscribe((_, over) -> thumbnails.hover(view, over));
        sceneProperty()
                .subscribe(_ -> thumbnails.show(view, Optional.ofNullable(getScene() == null ? null : getItem())));
        Nodes.onContextMenu(button, _ -> menu.apply(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Preset preset, boolean empty) {
        super.updateItem(preset, empty);
        setGraphic(preset == null ? null : button);
        thumbnails.show(view, Optional.ofNullable(preset));
        if (preset != null) {
            button.setText(preset.name());
            Nodes.described(button, preset.name(), preset.category() + " › " + preset.name() + " · Click to apply");
        }
    }
}
