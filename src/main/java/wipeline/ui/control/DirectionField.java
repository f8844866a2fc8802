package wipeline.ui.control;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.model.Kind;
import wipeline.model.Words;

/** The four sides as buttons, a dial for what lies between, and the angle as a number. */
public final class DirectionField extends VBox {
    private static final double COARSE_STEP = 15;

    private enum Side {
        LEFT(0, Material2AL.ARROW_FORWARD),
        RIGHT(180, Material2AL.ARROW_BACK),
        BOTTOM(90, Material2AL.ARROW_UPWARD),
        TOP(270, Material2AL.ARROW_DOWNWARD);

        private final double angle;
        private final Material2AL icon;

        Side(double angle, Material2AL icon) {
            this.angle = angle;
            this.icon = icon;
        }
    }

    private final Segments<Double> sides;
    private final NumberField number;
    private final StackPane needle = Nodes.styled(new StackPane(Nodes.styled(new Region(), "needle")), "needle-holder");

    public DirectionField(Changes<Double> changes) {
        Map<Double, Side> byAngle =
                Stream.of(Side.values()).collect(Collectors.toMap(side -> side.angle, side -> side));
        sides = new Segments<>(
                Stream.of(Side.values()).map(side -> side.angle).toList(),
                angle -> button(requireNonNull(byAngle.get(angle))),
                changes::set);
        sides.setMaxWidth(Double.MAX_VALUE);
        number = new NumberField(Kind.Plain.DIRECTION.numbers().orElseThrow(), changes);
        number.setAccessibleText("Angle");
        StackPane dial = Nodes.described(
                Nodes.styled(new StackPane(needle), "dial"), "Direction dial", "Drag to turn · Shift for steps of 15°");
        Drag.install(
                dial,
                press -> Optional.of(Drag.of(changes, event -> {
                            double step = event.isShiftDown() ? COARSE_STEP : 1;
                            double angle = Math.toDegrees(Math.atan2(
                                    dial.getHeight() / 2 - event.getY(), event.getX() - dial.getWidth() / 2));
                            return (Math.round(angle / step) * step + 360) % 360;
                        })
                        .startingAt(press)));
        getStyleClass().add("direction-field");
        getChildren().addAll(sides, Nodes.styled(new HBox(Nodes.growing(number), dial), "fields"));
    }

    public void show(double angle) {
        sides.show((angle % 360 + 360) % 360);
        number.show(angle);
        needle.setRotate(-angle);
    }

    private static ToggleButton button(Side side) {
        return Nodes.tipped(new ToggleButton("", new FontIcon(side.icon)), "From the " + Words.id(side));
    }
}
