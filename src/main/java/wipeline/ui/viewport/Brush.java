package wipeline.ui.viewport;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import wipeline.edit.EditorState;
import wipeline.model.Decimals;
import wipeline.model.Kind;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Value;

/** Draws and reshapes the strokes of the selected mask. */
record Brush(EditorState state, Placed placed, Property property) {
    private static final double POINT_SPACING = 10;
    /** Every so many points of a stroke has a handle, which pulls its neighbours along. */
    private static final int HANDLE_STRIDE = 5;

    static Optional<Brush> of(EditorState state, Placed placed) {
        Owner owner = state.selection().owner();
        return state.design().element(owner).parameters().stream()
                .filter(parameter -> parameter.kind() == Kind.Plain.STROKES)
                .findFirst()
                .map(parameter -> new Brush(state, placed, new Property(owner, parameter)));
    }

    List<List<Point2D>> paths() {
        return strokes().stream()
                .map(stroke -> stroke.stream().map(placed::toScreen).toList())
                .toList();
    }

    List<Handle> handles() {
        return IntStream.range(0, strokes().size())
                .boxed()
                .flatMap(index -> {
                    int last = strokes().get(index).size() - 1;
                    return IntStream.rangeClosed(0, last)
                            .filter(point -> point % HANDLE_STRIDE == 0 || point == last)
                            .mapToObj(point -> reshaping(index, point));
                })
                .toList();
    }

    Handle pen(Point2D start) {
        List<Point2D> path = new ArrayList<>(List.of(start));
        return Handle.of(
                "pen",
                start,
                "Drag to draw · Alt-click a stroke's point to remove the stroke",
                "Draw a stroke",
                (gesture, pointer) -> {
                    if (pointer.now().distance(path.getLast()) >= POINT_SPACING) {
                        path.add(pointer.now());
                    }
                    gesture.preview(design -> design.with(
                            property,
                            new Value.Strokes(Lists.plus(
                                    strokes(), path.stream().map(this::stored).toList()))));
                });
    }

    /** The strokes without the one that passes nearest to a point. */
    Value withoutStrokeAt(Point2D point) {
        List<List<Point2D>> paths = paths();
        List<Point2D> nearest = Collections.min(
                paths,
                Comparator.comparingDouble(
                        path -> path.stream().mapToDouble(point::distance).min().orElseThrow()));
        return new Value.Strokes(Lists.without(strokes(), paths.indexOf(nearest)));
    }

    private Handle reshaping(int index, int grabbed) {
        List<Point2D> path = strokes().get(index).stream().map(placed::toScreen).toList();
        return Handle.of(
                "stroke-point",
                path.get(grabbed),
                "Drag to reshape · Shift to move the whole stroke · Alt-click to remove it",
                "Reshape a stroke",
                (gesture, pointer) -> {
                    List<Value.Vector> moved = IntStream.range(0, path.size())
                            .mapToObj(point -> {
                                double away = Math.min(1, Math.abs(point - grabbed) / (2.0 * HANDLE_STRIDE));
                                double pull = pointer.event().isShiftDown() ? 1 : (1 + Math.cos(Math.PI * away)) / 2;
                                return stored(
                                        path.get(point).add(pointer.travel().multiply(pull)));
                            })
                            .toList();
                    gesture.preview(
                            design -> design.with(property, new Value.Strokes(Lists.with(strokes(), index, moved))));
                });
    }

    private List<List<Value.Vector>> strokes() {
        return ((Value.Strokes) state.valueOf(property)).strokes();
    }

    private Value.Vector stored(Point2D point) {
        Point2D uv = placed.toUv(point);
        return Value.of(Decimals.rounded(uv.getX(), 3), Decimals.rounded(uv.getY(), 3));
    }
}
