package wipeline.ui.timeline;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import wipeline.model.Easing;

/** A key's icon, each half of which shows the easing on that side: pointed if linear, round if eased, square if held. */
final class KeyIcon {
    private KeyIcon() {}

    static void paint(
            GraphicsContext graphics,
            double x,
            double y,
            double radius,
            Optional<Easing> arriving,
            Optional<Easing> leaving) {
        graphics.beginPath();
        graphics.moveTo(x, y - radius);
        half(graphics, x, y, radius, leaving.or(() -> arriving).orElse(Easing.LINEAR));
        half(graphics, x, y, -radius, arriving.or(() -> leaving).orElse(Easing.LINEAR));
        graphics.closePath();
        graphics.fill();
    }

    /** Clockwise, down the right side for a positive radius and up the left for a negative one. */
    private static void half(GraphicsContext graphics, double x, double y, double radius, Easing easing) {
        double square = 0.8 * radius;
        switch (easing) {
            case Easing.Linear _ -> graphics.lineTo(x + radius, y);
            case Easing.Steps _ -> {
                graphics.lineTo(x, y - square);
                graphics.lineTo(x + square, y - square);
                graphics.lineTo(x + square, y + square);
                graphics.lineTo(x, y + square);
            }
            case Easing.Bezier _, Easing.Springy _ ->
                graphics.bezierCurveTo(x + 1.3 * radius, y - radius, x + 1.3 * radius, y + radius, x, y + radius);
        }
        graphics.lineTo(x, y + radius);
    }
}
