package wipeline.ui.viewport;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import wipeline.model.Size;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Box;
import wipeline.render.loop.RenderLoop;

/**
 * Works out which pixels to render for a viewport, so that they can be shown without any scaling.
 *
 * @param density physical pixels to one layout pixel
 */
record PaneLayout(double width, double height, double density) {
    private static final double MARGIN = 16;
    private static final double CAPTION = 20;

    /** A shot at the size of its canvas, and what to call it. */
    record Subject(Shot shot, String caption) {}

    List<Placed> place(List<Subject> subjects, Optional<Zoom> zoom) {
        if (width <= 2 * MARGIN || height <= 2 * MARGIN + CAPTION) {
            return List.of();
        }
        return subjects.size() == 1 && zoom.isPresent()
                ? zoomed(subjects.getFirst().shot(), zoom.get()).stream().toList()
                : fitted(subjects);
    }

    /** In one row or two, whichever makes the pictures larger. */
    private List<Placed> fitted(List<Subject> subjects) {
        int half = Math.ceilDiv(subjects.size(), 2);
        List<List<Subject>> rows = Stream.of(
                        List.of(subjects), List.of(subjects.subList(0, half), subjects.subList(half, subjects.size())))
                .filter(option -> !option.getLast().isEmpty())
                .max(Comparator.comparingDouble(this::pictureHeight))
                .orElseThrow();
        double pictureHeight = Math.max(1, pictureHeight(rows));
        double rowHeight = pictureHeight + (subjects.size() > 1 ? CAPTION : 0) + MARGIN;
        double top = (height - rows.size() * rowHeight + MARGIN) / 2;
        List<Placed> placed = new ArrayList<>();
        for (List<Subject> row : rows) {
            double left = (width - pictureHeight * ratioOf(row) - MARGIN * (row.size() - 1)) / 2;
            for (Subject subject : row) {
                Size size =
                        Size.of(pictureHeight * density * subject.shot().size().ratio(), pictureHeight * density);
                Rectangle2D bounds = onPixels(left, top, size);
                placed.add(new Placed(
                        RenderLoop.Pane.whole(subject.shot().sized(size)),
                        bounds,
                        bounds,
                        subjects.size() > 1 ? subject.caption() : ""));
                left += bounds.getWidth() + MARGIN;
            }
            top += rowHeight;
        }
        return placed;
    }

    private double pictureHeight(List<List<Subject>> rows) {
        double caption = rows.size() > 1 || rows.getFirst().size() > 1 ? CAPTION : 0;
        double byHeight = (height - MARGIN) / rows.size() - MARGIN - caption;
        return Math.min(
                byHeight,
                rows.stream()
                        .mapToDouble(row -> (width - MARGIN * (row.size() + 1)) / ratioOf(row))
                        .min()
                        .orElseThrow());
    }

    /** Past 100% the canvas is rendered at its own size and its pixels are enlarged. */
    private Optional<Placed> zoomed(Shot shot, Zoom zoom) {
        Size rendered = shot.size().times(Math.min(1, zoom.scale()));
        double step = Math.max(1, zoom.scale()) / density;
        Size whole = rendered.times(step * density);
        Rectangle2D canvas = onPixels(
                width / 2 - zoom.middle().getX() * whole.width() / density,
                height / 2 - (1 - zoom.middle().getY()) * whole.height() / density,
                whole);
        Box part = new Box(
                        (int) Math.floor(-canvas.getMinX() / step),
                        (int) Math.floor(-canvas.getMinY() / step),
                        (int) Math.ceil((width - canvas.getMinX()) / step),
                        (int) Math.ceil((height - canvas.getMinY()) / step))
                .within(Box.of(rendered));
        Size size = part.size().times(step * density);
        Rectangle2D shown = onPixels(canvas.getMinX() + part.left() * step, canvas.getMinY() + part.top() * step, size);
        return part.isEmpty()
                ? Optional.empty()
                : Optional.of(new Placed(new RenderLoop.Pane(shot.sized(rendered), part, size), canvas, shown, ""));
    }

    private Rectangle2D onPixels(double left, double top, Size size) {
        return new Rectangle2D(
                Math.rint(left * density) / density,
                Math.rint(top * density) / density,
                size.width() / density,
                size.height() / density);
    }

    private static double ratioOf(List<Subject> row) {
        return row.stream()
                .mapToDouble(subject -> subject.shot().size().ratio())
                .sum();
    }
}
