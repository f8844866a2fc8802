package wipeline.media.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import wipeline.model.Flat;
import wipeline.model.Rgba;
import wipeline.model.Size;
import wipeline.model.Snapshot;

/** A text or a shape, as an outline in canvas pixels about the item's position, with y down. */
public final class Figure {
    /** Keeps the soft edge of the outline inside its bitmap. */
    private static final double MARGIN = 2;

    private final Shape outline;
    private final Shape border;
    private final Rgba fill;
    private final Rgba stroke;

    private final List<Lettering.Inset> insets;

    private Figure(Shape outline, Rgba fill, Rgba stroke, double strokeWidth, List<Lettering.Inset> insets) {
        this.insets = insets;
        this.outline = outline;
        this.fill = fill;
        this.stroke = stroke;
        border = strokeWidth > 0
                ? new BasicStroke((float) strokeWidth, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER)
                        .createStrokedShape(outline)
                : new Path2D.Double();
    }

    /** @param color that of its letters; emoji have their own */
    public static Figure of(Lettering lettering, Rgba color) {
        Lettering.Layout layout = lettering.layOut();
        return new Figure(layout.outline(), color, Rgba.CLEAR, 0, layout.insets());
    }

    public static Figure shape(Snapshot shape) {
        double width = shape.vector(Flat.SHAPE_SIZE).x();
        double height = shape.vector(Flat.SHAPE_SIZE).y();
        double corner = Math.min(2 * shape.number(Flat.RADIUS), Math.min(width, height));
        int points = (int) Math.round(shape.number(Flat.POINTS));
        Shape outline = switch (shape.choice(Flat.SHAPE)) {
            case ROUNDED -> new RoundRectangle2D.Double(-width / 2, -height / 2, width, height, corner, corner);
            case ELLIPSE -> new Ellipse2D.Double(-width / 2, -height / 2, width, height);
            case POLYGON -> corners(width, height, points, 1);
            case STAR -> corners(width, height, 2 * points, shape.number(Flat.WAIST));
            case RECTANGLE -> new Rectangle2D.Double(-width / 2, -height / 2, width, height);
        };
        return new Figure(
                outline, shape.color(Flat.FILL), shape.color(Flat.STROKE), shape.number(Flat.STROKE_WIDTH), List.of());
    }

    public Rectangle2D bounds() {
        Rectangle2D tight = insets.stream()
                .map(Lettering.Inset::place)
                .reduce(
                        border.getBounds2D().isEmpty() ? outline.getBounds2D() : border.getBounds2D(),
                        (all, next) -> all.isEmpty() ? next : all.createUnion(next));
        return new Rectangle2D.Double(
                tight.getX() - MARGIN,
                tight.getY() - MARGIN,
                tight.getWidth() + 2 * MARGIN,
                tight.getHeight() + 2 * MARGIN);
    }

    /** Its bounds, stretched over {@code size}. */
    public Bitmap paint(Size size) {
        Rectangle2D bounds = bounds();
        return Bitmap.painted(size, graphics -> {
            graphics.scale(size.width() / bounds.getWidth(), size.height() / bounds.getHeight());
            graphics.translate(-bounds.getX(), -bounds.getY());
            fill(graphics, outline, fill);
            fill(graphics, border, stroke);
            insets.forEach(inset -> draw(graphics, inset));
        });
    }

    private static void draw(Graphics2D graphics, Lettering.Inset inset) {
        Rectangle2D room =
                graphics.getTransform().createTransformedShape(inset.place()).getBounds2D();
        Bitmap picture =
                inset.picture().resized(inset.picture().size().fittedIn(Size.of(room.getWidth(), room.getHeight())));
        Size size = picture.size();
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements(0, 0, size.width(), size.height(), picture.pixels());
        Graphics2D inPixels = (Graphics2D) graphics.create();
        inPixels.setTransform(new AffineTransform());
        inPixels.drawImage(
                image,
                (int) (room.getCenterX() - size.width() / 2.0),
                (int) (room.getCenterY() - size.height() / 2.0),
                null);
    }

    private static void fill(Graphics2D graphics, Shape shape, Rgba color) {
        graphics.setColor(
                new Color((float) color.red(), (float) color.green(), (float) color.blue(), (float) color.alpha()));
        graphics.fill(shape);
    }

    /** Corners around an ellipse from the top, every second one pulled in to {@code waist}. */
    private static Shape corners(double width, double height, int count, double waist) {
        Path2D path = new Path2D.Double();
        path.moveTo(0, -height / 2);
        for (int i = 1; i < count; i++) {
            double reach = i % 2 == 1 ? waist / 2 : 0.5;
            path.lineTo(
                    width * reach * Math.sin(Math.TAU * i / count), -height * reach * Math.cos(Math.TAU * i / count));
        }
        path.closePath();
        return path;
    }
}
