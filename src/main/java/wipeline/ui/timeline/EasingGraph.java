package wipeline.ui.timeline;

import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import wipeline.model.Decimals;
import wipeline.model.Easing;
import wipeline.model.Range;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Drawing;
import wipeline.ui.control.Nodes;

/** One easing as a curve, with Bezier handles to drag. */
final class EasingGraph extends Drawing {
    private static final double SIDE_MARGIN = 14;
    /** Room for overshoot, above and below. */
    private static final double END_MARGIN = 36;

    private Easing easing = Easing.LINEAR;

    EasingGraph(Changes<Easing> changes) {
        super("grid", "key", "text");
        Nodes.described(Nodes.styled(this, "easing-graph"), "Easing curve", "Drag a handle to shape the curve.");
        Drag.install(this, press -> {
            Easing.Bezier start = handlesOf(easing);
            boolean first = pointOf(start.x1(), start.y1()).distance(press.getX(), press.getY())
                    < pointOf(start.x2(), start.y2()).distance(press.getX(), press.getY());
            return Optional.of(Drag.of(
                    changes,
                    event -> withHandle(
                            start,
                            first,
                            (event.getX() - SIDE_MARGIN) / (getWidth() - 2 * SIDE_MARGIN),
                            1 - (event.getY() - END_MARGIN) / (getHeight() - 2 * END_MARGIN))));
        });
    }

    /** Any other easing gets the handles of a straight line, and becomes a Bezier once they are moved. */
    static Easing.Bezier handlesOf(Easing easing) {
        return easing instanceof Easing.Bezier bezier ? bezier : new Easing.Bezier(0.33, 0.33, 0.67, 0.67);
    }

    static Easing withHandle(Easing.Bezier bezier, boolean first, double time, double value) {
        double x = Decimals.rounded(Range.UNIT.clamp(time), 2);
        double y = Decimals.rounded(Math.clamp(value, -10, 10), 2);
        return first
                ? new Easing.Bezier(x, y, bezier.x2(), bezier.y2())
                : new Easing.Bezier(bezier.x1(), bezier.y1(), x, y);
    }

    static boolean hasHandles(Easing easing) {
        return easing instanceof Easing.Bezier || easing.equals(Easing.LINEAR);
    }

    static void paintHandle(GraphicsContext graphics, Point2D key, Point2D handle) {
        graphics.setLineWidth(1);
        graphics.strokeLine(key.getX(), key.getY(), handle.getX(), handle.getY());
        graphics.fillOval(handle.getX() - 4, handle.getY() - 4, 8, 8);
    }

    void show(Easing shown) {
        easing = shown;
        repaint();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        use(graphics, "grid");
        graphics.strokeRect(
                SIDE_MARGIN + 0.5, END_MARGIN + 0.5, getWidth() - 2 * SIDE_MARGIN, getHeight() - 2 * END_MARGIN);
        use(graphics, "key");
        graphics.setLineWidth(2);
        graphics.beginPath();
        IntStream.rangeClosed(0, 200)
                .mapToObj(step -> pointOf(step / 200.0, easing.apply(step / 200.0)))
                .forEach(point -> graphics.lineTo(point.getX(), point.getY()));
        graphics.stroke();
        if (hasHandles(easing)) {
            Easing.Bezier handles = handlesOf(easing);
            use(graphics, "text");
            paintHandle(graphics, pointOf(0, 0), pointOf(handles.x1(), handles.y1()));
            paintHandle(graphics, pointOf(1, 1), pointOf(handles.x2(), handles.y2()));
        }
    }

    private Point2D pointOf(double time, double value) {
        return new Point2D(
                SIDE_MARGIN + time * (getWidth() - 2 * SIDE_MARGIN),
                END_MARGIN + (1 - value) * (getHeight() - 2 * END_MARGIN));
    }
}
