package wipeline.media.field;

import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import wipeline.model.Size;
import wipeline.model.Value;

/** When the pen first covers each place. What it never reaches comes last, nearest first. */
public final class StrokeField {
    private static final int LONGEST_SIDE = 1280;
    /** The share of the cut that is left for what the pen missed, if it missed anything. */
    private static final double FILL_SHARE = 0.15;
    /** The stroke's side gives way over this many pixels, so that it is not jagged. */
    private static final double FEATHER = 2;

    private final Size size;
    private final double radius;
    private final double[] reached;
    private final double[] nearest;
    private double travelled;

    private StrokeField(Size size, double pen) {
        this.size = size;
        radius = pen * size.height() / 2;
        reached = new double[size.area()];
        nearest = new double[size.area()];
        Arrays.fill(reached, Double.POSITIVE_INFINITY);
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
    }

    public static FieldTexture of(Value.Strokes strokes, double pen, Size canvas) {
        StrokeField field = new StrokeField(canvas.atMost(LONGEST_SIDE), pen);
        for (List<Value.Vector> stroke : strokes.strokes()) {
            field.travelled += field.radius;
            for (int i = 0; i < stroke.size(); i++) {
                field.sweep(field.inPixels(stroke.get(Math.max(0, i - 1))), field.inPixels(stroke.get(i)));
            }
        }
        return field.finish();
    }

    private Point2D inPixels(Value.Vector point) {
        return new Point2D.Double(point.x() * size.width() - 0.5, (1 - point.y()) * size.height() - 0.5);
    }

    private void sweep(Point2D from, Point2D to) {
        double length = from.distance(to);
        double alongX = length == 0 ? 1 : (to.getX() - from.getX()) / length;
        double alongY = length == 0 ? 0 : (to.getY() - from.getY()) / length;
        int right = (int) Math.min(size.width() - 1, Math.max(from.getX(), to.getX()) + radius);
        int bottom = (int) Math.min(size.height() - 1, Math.max(from.getY(), to.getY()) + radius);
        for (int y = (int) Math.max(0, Math.min(from.getY(), to.getY()) - radius); y <= bottom; y++) {
            for (int x = (int) Math.max(0, Math.min(from.getX(), to.getX()) - radius); x <= right; x++) {
                double ahead = (x - from.getX()) * alongX + (y - from.getY()) * alongY;
                double aside = (x - from.getX()) * alongY - (y - from.getY()) * alongX;
                double beyond = ahead - Math.clamp(ahead, 0, length);
                double distance = Math.sqrt(beyond * beyond + aside * aside);
                if (distance <= radius) {
                    // The tip grows from a dot where the pen comes down, instead of appearing whole.
                    double entry = ahead - Math.sqrt(radius * radius - aside * aside);
                    int index = y * size.width() + x;
                    reached[index] = Math.min(
                            reached[index], travelled + (length == 0 ? distance - radius : Math.max(0, entry)));
                    nearest[index] = Math.min(nearest[index], distance);
                }
            }
        }
        travelled += length;
    }

    private FieldTexture finish() {
        double latest = DoubleStream.of(reached).filter(Double::isFinite).max().orElse(0);
        if (latest <= 0) {
            return FieldTexture.of(size, _ -> 1);
        }
        double[] gap = Distances.from(size, i -> Double.isFinite(reached[i]) ? 0 : Distances.FAR);
        double widestGap = DoubleStream.of(gap).max().orElseThrow();
        double penShare = widestGap == 0 ? 1 : 1 - FILL_SHARE;
        return FieldTexture.of(size, i -> {
            if (gap[i] > 0) {
                return penShare + FILL_SHARE * gap[i] / widestGap;
            }
            double time = penShare * reached[i] / latest;
            return time + (penShare - time) * Math.max(0, 1 - (radius - nearest[i]) / FEATHER);
        });
    }
}
