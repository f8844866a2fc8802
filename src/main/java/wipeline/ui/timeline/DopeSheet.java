package wipeline.ui.timeline;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import wipeline.edit.Editor;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Gestures;

/** Keys in rows. A selection that spans some time has a grip at each end, which scales it. */
final class DopeSheet extends KeySheet {
    private static final double GRIP_GAP = 12;
    private static final double SEGMENT_REACH = 6;

    DopeSheet(Editor editor, Commands commands, TimelineView view) {
        super(editor, commands, view, "segment", "picked", "summary");
        Nodes.described(
                Nodes.styled(this, "dope-sheet"),
                "Dope sheet",
                "Drag keys · Alt to copy · Ctrl for no snapping · Click a segment for its easing · Double-click to add a key · Ctrl-wheel to zoom");
    }

    @Override
    Stream<Spot> spots(double top, double bottom) {
        TimeAxis axis = view.axisOf(this);
        return view.rowsBetween(top, bottom)
                .boxed()
                .flatMap(index -> view.rows.get().get(index).marks(editor.design()).stream()
                        .map(mark -> new Spot(
                                new Point2D(axis.xOf(mark.progress()), middleOf(index)),
                                mark.progress(),
                                mark.keys())));
    }

    @Override
    Optional<Property> propertyAt(Point2D point) {
        boolean onLine = Math.abs((point.getY() + view.scrolled.get()) % Row.HEIGHT - Row.HEIGHT / 2) <= SEGMENT_REACH;
        return view.rowAt(point.getY()).filter(_ -> onLine).flatMap(Row::property);
    }

    @Override
    Optional<Drag> gripAt(MouseEvent press) {
        Set<KeyRef> keys = selected();
        Range span = KeyEdits.spanOf(editor.design(), keys);
        TimeAxis axis = view.axisOf(this);
        boolean left = Math.abs(press.getX() - (axis.xOf(span.min()) - GRIP_GAP)) < 5;
        boolean right = Math.abs(press.getX() - (axis.xOf(span.max()) + GRIP_GAP)) < 5;
        if (span.span() == 0 || !(left || right)) {
            return Optional.empty();
        }
        double from = left ? span.min() : span.max();
        Snapping snapping = new Snapping(editor.state(), view, axis, keys, true);
        return Optional.of(Gestures.drag(editor, "Scale keys", (gesture, event) -> {
            double to = snapping.snap(from + (event.getX() - press.getX()) / axis.pixelsPerUnit(), event);
            gesture.previewKeys(design -> KeyEdits.scale(design, keys, left ? span.max() : span.min(), from, to));
        }));
    }

    @Override
    void paintKeys(GraphicsContext graphics, TimeAxis axis) {
        Set<KeyRef> selected = selected();
        DoubleSummaryStatistics selectedRows = new DoubleSummaryStatistics();
        view.rowsBetween(0, getHeight()).forEach(index -> {
            Row row = view.rows.get().get(index);
            List<Row.Mark> marks = row.marks(editor.design());
            double y = middleOf(index);
            if (row.property().filter(view.picked.get()::contains).isPresent()) {
                use(graphics, "picked");
                graphics.fillRect(0, view.topOf(index), getWidth(), Row.HEIGHT);
            }
            if (!row.isGroup() && !marks.isEmpty()) {
                use(graphics, "segment");
                graphics.fillRect(
                        axis.xOf(marks.getFirst().progress()),
                        y - 1.5,
                        (marks.getLast().progress() - marks.getFirst().progress()) * axis.pixelsPerUnit(),
                        3);
            }
            for (Row.Mark mark : marks) {
                double x = axis.xOf(mark.progress());
                boolean isSelected = selected.containsAll(mark.keys());
                if (isSelected) {
                    selectedRows.accept(y);
                }
                if (x > -REACH && x < getWidth() + REACH) {
                    use(graphics, isSelected ? "selected" : row.isGroup() ? "summary" : "key");
                    KeyIcon.paint(graphics, x, y, row.isGroup() ? 4.5 : 6, mark.arriving(), mark.leaving());
                }
            }
        });
        Range span = KeyEdits.spanOf(editor.design(), selected);
        if (span.span() > 0 && selectedRows.getCount() > 0) {
            paintGrips(graphics, axis.xOf(span.min()) - GRIP_GAP, axis.xOf(span.max()) + GRIP_GAP, selectedRows);
        }
        if (view.rows.get().size() <= 2) {
            use(graphics, "muted");
            graphics.fillText(
                    "Press the dot beside any value in the inspector to animate it.",
                    axis.xOf(axis.visible().min()) + GRIP_GAP,
                    middleOf(3));
        }
    }

    private void paintGrips(GraphicsContext graphics, double left, double right, DoubleSummaryStatistics rows) {
        double top = rows.getMin() - 9;
        double height = rows.getMax() - rows.getMin() + 18;
        use(graphics, "marquee");
        graphics.fillRect(left, top, right - left, height);
        use(graphics, "accent");
        DoubleStream.of(left, right).forEach(x -> graphics.fillRoundRect(x - 2, top, 4, height, 4, 4));
    }

    private double middleOf(int row) {
        return view.topOf(row) + Row.HEIGHT / 2;
    }
}
