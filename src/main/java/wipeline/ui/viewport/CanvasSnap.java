package wipeline.ui.viewport;

import java.util.List;
import javafx.geometry.Point2D;
import wipeline.model.Value;

/** Pulls a dragged point to the canvas's edges, thirds and middle, unless the shortcut key is held. */
final class CanvasSnap {
    private static final double REACH = 6;
    static final List<Double> LINES = List.of(0.0, 0.333, 0.5, 0.667, 1.0);

    private CanvasSnap() {}

    static Value.Vector of(Placed placed, Point2D point, Handle.Pointer pointer) {
        Point2D uv = placed.toUv(point);
        double reach = pointer.event().isShortcutDown() ? 0 : REACH;
        return Value.of(
                pulled(uv.getX(), reach / placed.canvas().getWidth()),
                pulled(uv.getY(), reach / placed.canvas().getHeight()));
    }

    private static double pulled(double place, double reach) {
        return LINES.stream()
                .filter(line -> Math.abs(line - place) < reach)
                .findFirst()
                .orElse(place);
    }
}
