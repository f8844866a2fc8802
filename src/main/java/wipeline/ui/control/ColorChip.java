package wipeline.ui.control;

import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import wipeline.model.Rgba;

/** A patch of colour on a checkerboard. */
public final class ColorChip extends StackPane {
    private final Region paint = new Region();

    public ColorChip() {
        getStyleClass().addAll("color-chip", "checkerboard");
        getChildren().add(paint);
    }

    public ColorChip show(Rgba color) {
        paint.setBackground(Background.fill(toFx(color)));
        return this;
    }

    static Color toFx(Rgba color) {
        return new Color(color.red(), color.green(), color.blue(), color.alpha());
    }
}
