package wipeline.ui.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.edit.KeyTimes;
import wipeline.model.Design;
import wipeline.model.Easing;
import wipeline.model.Key;
import wipeline.model.Kind;
import wipeline.model.Parameter;
import wipeline.model.Property;
import wipeline.model.Unit;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Gestures;

/** The picked rows as curves, with keys that drag in time and value, and Bezier handles beside the selected ones. */
final class CurveSheet extends KeySheet {
    private static final int INKS = 5;
    private static final double STEP_PIXELS = 2;

    /** A handle of the segment that starts at {@code key}, which runs from {@code start} to {@code end} on screen. */
    private record Lever(KeyRef key, Easing.Bezier bezier, boolean first, Point2D start, Point2D end) {
        Point2D at() {
            Point2D size = end.subtract(start);
            return start.add(
                    size.getX() * (first ? bezier.x1() : bezier.x2()),
                    size.getY() * (first ? bezier.y1() : bezier.y2()));
        }

        Easing draggedTo(double x, double y) {
            Point2D size = end.subtract(start);
            double value = Math.abs(size.getY()) < 1 ? (first ? 0 : 1) : (y - start.getY()) / size.getY();
            return EasingGraph.withHandle(bezier, first, (x - start.getX()) / Math.max(1, size.getX()), value);
        }
    }

    private List<Curve> curves = List.of();

    CurveSheet(Editor editor, Commands commands, TimelineView view) {
        super(editor, commands, view, "clamped", "curve-0", "curve-1", "curve-2", "curve-3", "curve-4");
        Nodes.described(
                Nodes.styled(this, "curve-sheet"),
                "Curves",
                "Drag keys and handles · Click a curve for its easing · Double-click it to add a key · Shift-click rows to see several");
        editor.watch(EditorState::inGesture, _ -> repaint());
    }

    @Override
    Stream<Spot> spots(double top, double bottom) {
        return curves.stream().flatMap(this::spotsOf);
    }

    @Override
    Optional<Property> propertyAt(Point2D point) {
        double progress = view.axisOf(this).progressAt(point.getX());
        ToDoubleFunction<Curve> gap = curve -> Math.abs(curve.yAt(editor.design(), progress) - point.getY());
        return curves.stream()
                .filter(curve -> gap.applyAsDouble(curve) <= REACH)
                .min(Comparator.comparingDouble(gap))
                .map(Curve::property);
    }

    @Override
    Optional<Drag> gripAt(MouseEvent press) {
        return levers().stream()
                .filter(lever -> lever.at().distance(press.getX(), press.getY()) <= REACH)
                .findFirst()
                .map(lever -> Gestures.drag(
                        editor,
                        "Change easing",
                        (gesture, event) -> gesture.preview(design -> KeyEdits.ease(
                                design, Set.of(lever.key()), lever.draggedTo(event.getX(), event.getY())))));
    }

    /** The number that was grabbed moves, in every selected key that has it. Colours move in time only. */
    @Override
    Design raised(Design design, Spot grabbed, Set<KeyRef> keys, double pixels) {
        KeyRef held = grabbed.keys().iterator().next();
        Key heldKey = KeyBar.keyOf(design, held);
        int component = curves.stream()
                .filter(curve -> curve.property().equals(held.property()))
                .min(Comparator.comparingDouble(curve -> Math.abs(curve.yOf(curve.numberOf(design, heldKey))
                        - grabbed.at().getY())))
                .orElseThrow()
                .component();
        return KeyEdits.change(
                design,
                keys,
                (property, key) -> curves.stream()
                        .filter(curve -> curve.property().equals(property) && curve.component() == component)
                        .findFirst()
                        .flatMap(curve -> property.parameter()
                                .kind()
                                .numbers()
                                .map(numbers -> numbers.unit()
                                        .snapped(curve.valueAt(curve.yOf(curve.numberOf(design, key)) - pixels), true)))
                        .map(number -> key.withValue(
                                property.parameter().storable(key.value().withComponent(component, number))))
                        .orElse(key));
    }

    @Override
    void paintKeys(GraphicsContext graphics, TimeAxis axis) {
        Design design = editor.design();
        // The scale holds still during a drag, or the key would run from the pointer.
        if (!editor.state().inGesture()) {
            curves = view.picked.get().stream()
                    .flatMap(property -> Curve.of(design, property, getHeight()).stream())
                    .toList();
        }
        curves.stream().filter(curve -> curve.property().equals(Property.CUT)).forEach(cut -> {
            use(graphics, "clamped");
            graphics.fillRect(0, 0, getWidth(), cut.yOf(1));
            graphics.fillRect(0, cut.yOf(0), getWidth(), getHeight());
        });
        curves.stream().findFirst().ifPresent(curve -> paintScale(graphics, curve));
        for (int i = 0; i < curves.size(); i++) {
            paintCurve(graphics, axis, curves.get(i), i);
        }
        use(graphics, "text");
        levers().forEach(lever ->
                EasingGraph.paintHandle(graphics, lever.first() ? lever.start() : lever.end(), lever.at()));
    }

    private void paintScale(GraphicsContext graphics, Curve curve) {
        Unit unit = curve.property()
                .parameter()
                .kind()
                .numbers()
                .map(Kind.Scalar::unit)
                .orElse(Unit.PERCENT);
        double least = curve.values().span() * 36 / getHeight();
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        double step = DoubleStream.of(1, 2.5, 5, 10)
                .map(factor -> factor * power)
                .filter(size -> size >= least)
                .findFirst()
                .orElse(least);
        for (long line = (long) Math.ceil(curve.values().min() / step);
                line * step <= curve.values().max();
                line++) {
            use(graphics, "grid");
            graphics.fillRect(0, Math.floor(curve.yOf(line * step)), getWidth(), 1);
            use(graphics, "muted");
            graphics.fillText(unit.show(line * step), 28, curve.yOf(line * step) - 8);
        }
    }

    private void paintCurve(GraphicsContext graphics, TimeAxis axis, Curve curve, int index) {
        String ink = "curve-" + index % INKS;
        use(graphics, ink);
        graphics.setLineWidth(1.5);
        graphics.beginPath();
        for (double x = Math.max(0, axis.xOf(0));
                x < Math.min(getWidth(), axis.xOf(1)) + STEP_PIXELS;
                x += STEP_PIXELS) {
            graphics.lineTo(x, curve.yAt(editor.design(), axis.progressAt(x)));
        }
        graphics.stroke();
        Parameter<?> parameter = curve.property().parameter();
        String letters = parameter.kind() == Kind.Plain.COLOR ? "RGBA" : "XYZW";
        graphics.fillText(
                parameter.label()
                        + (parameter.fallback().components().size() > 1 ? " " + letters.charAt(curve.component()) : ""),
                96 + 110.0 * index,
                10);
        Set<KeyRef> selected = selected();
        spotsOf(curve).forEach(spot -> {
            use(graphics, selected.containsAll(spot.keys()) ? "selected" : ink);
            KeyIcon.paint(graphics, spot.at().getX(), spot.at().getY(), 5.5, Optional.empty(), Optional.empty());
        });
    }

    private Stream<Spot> spotsOf(Curve curve) {
        Design design = editor.design();
        TimeAxis axis = view.axisOf(this);
        return design.track(curve.property()).stream()
                .flatMap(track -> track.keys().stream()
                        .map(key -> new Spot(
                                curve.pointOf(design, track, key, axis),
                                KeyTimes.progressOf(design, track, key.time()),
                                Set.of(new KeyRef(curve.property(), key.time())))));
    }

    /** Both handles of each segment that touches a selected key. */
    private List<Lever> levers() {
        Set<KeyRef> selected = selected();
        List<Lever> levers = new ArrayList<>();
        for (Curve curve : curves) {
            List<Spot> spots = spotsOf(curve).toList();
            for (int i = 0; i + 1 < spots.size(); i++) {
                KeyRef key = spots.get(i).keys().iterator().next();
                Easing easing = KeyBar.keyOf(editor.design(), key).easing();
                if (EasingGraph.hasHandles(easing)
                        && (selected.contains(key)
                                || selected.containsAll(spots.get(i + 1).keys()))) {
                    for (boolean first : List.of(true, false)) {
                        levers.add(new Lever(
                                key,
                                EasingGraph.handlesOf(easing),
                                first,
                                spots.get(i).at(),
                                spots.get(i + 1).at()));
                    }
                }
            }
        }
        return levers;
    }
}
