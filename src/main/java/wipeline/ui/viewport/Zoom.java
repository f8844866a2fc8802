package wipeline.ui.viewport;

import javafx.geometry.Point2D;
import wipeline.model.Range;

/**
 * A closer or wider look at the picture.
 *
 * @param scale physical pixels to one pixel of the canvas
 * @param middle the point of the canvas, in uv, that lies in the middle of the viewport
 */
record Zoom(double scale, Point2D middle) {
    static final Point2D CENTRE = new Point2D(0.5, 0.5);

    Zoom {
        scale = Math.clamp(scale, 0.05, 32);
        middle = new Point2D(Range.UNIT.clamp(middle.getX()), Range.UNIT.clamp(middle.getY()));
    }

    /** Keeps the point {@code fixed} of the canvas where it is on screen. */
    Zoom times(double factor, Point2D fixed) {
        double reached = new Zoom(scale * factor, middle).scale;
        return new Zoom(reached, fixed.add(middle.subtract(fixed).multiply(scale / reached)));
    }
}
