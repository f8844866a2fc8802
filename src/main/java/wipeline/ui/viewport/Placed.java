package wipeline.ui.viewport;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import wipeline.model.Value;
import wipeline.render.loop.RenderLoop;

/**
 * Where one picture lies in the viewport, in its layout pixels.
 *
 * @param canvas the whole canvas, which may reach outside the viewport
 * @param shown the part that the pane's pixels cover
 */
record Placed(RenderLoop.Pane pane, Rectangle2D canvas, Rectangle2D shown, String caption) {
    Point2D toUv(Point2D point) {
        return new Point2D(
                (point.getX() - canvas.getMinX()) / canvas.getWidth(),
                (canvas.getMaxY() - point.getY()) / canvas.getHeight());
    }

    Point2D toScreen(double u, double v) {
        return new Point2D(canvas.getMinX() + u * canvas.getWidth(), canvas.getMaxY() - v * canvas.getHeight());
    }

    Point2D toScreen(Vector2dc uv) {
        return toScreen(uv.x(), uv.y());
    }

    Point2D toScreen(Value.Vector uv) {
        return toScreen(uv.x(), uv.y());
    }

    Vector2d toUvVector(Point2D point) {
        return new Vector2d(toUv(point).getX(), toUv(point).getY());
    }
}
