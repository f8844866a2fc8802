package wipeline.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import wipeline.edit.EditorState;
import wipeline.model.Camera;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Placement;
import wipeline.model.Property;
import wipeline.model.Snapshot;
import wipeline.model.Value;
import wipeline.render.scene.CameraRig;
import wipeline.render.scene.SceneFrame;

/** The handles of the selected item: corners and a knob for one on the screen, three arrows for one in the world. */
record ItemHandles(EditorState state, Placed placed, List<SceneFrame> scenes) {
    private static final double ARROW_LENGTH = 72;
    private static final double KNOB_GAP = 24;

    List<Handle> all() {
        return applies(Placement.POSITION)
                ? flat()
                : applies(Placement.LOCATION)
                        ? IntStream.range(0, 3).mapToObj(this::axis).toList()
                        : List.of();
    }

    /** The corners of a flat item. */
    List<Point2D> outline() {
        return scenes.stream()
                .flatMap(scene -> scene.cornersOf(owner()).stream())
                .findFirst()
                .orElse(List.of())
                .stream()
                .map(placed::toScreen)
                .toList();
    }

    /** Dragging the item itself. */
    Optional<Handle> body() {
        if (applies(Placement.POSITION)) {
            Point2D at = position();
            return Optional.of(Handle.setting(
                    "point",
                    at,
                    "Drag to move · Ctrl for no snapping",
                    state,
                    property(Placement.POSITION),
                    pointer -> CanvasSnap.of(placed, at.add(pointer.travel()), pointer)));
        }
        return Optional.empty();
    }

    private List<Handle> flat() {
        List<Point2D> corners = outline();
        Point2D middle = position();
        List<Handle> handles = new ArrayList<>(body().stream().toList());
        double scale = number(Placement.SCALE);
        for (Point2D corner : corners) {
            handles.add(Handle.setting(
                    "corner",
                    corner,
                    "Drag to scale · Shift for steps of 10%",
                    state,
                    property(Placement.SCALE),
                    pointer -> {
                        double scaled = scale
                                * corner.add(pointer.travel()).distance(middle)
                                / Math.max(1, corner.distance(middle));
                        return Value.of(pointer.event().isShiftDown() ? Math.rint(scaled * 10) / 10 : scaled);
                    }));
        }
        if (!corners.isEmpty()) {
            Point2D top = corners.get(0).midpoint(corners.get(1));
            Point2D up = corners.get(0).subtract(corners.get(3)).normalize();
            // Inside the item where its top is off the canvas, so that a full picture can be turned too.
            Point2D knob = top.add(
                    up.multiply(placed.shown().contains(top.add(up.multiply(KNOB_GAP))) ? KNOB_GAP : -KNOB_GAP));
            double rotation = number(Placement.ROTATION);
            handles.add(Handle.setting(
                            "angle",
                            knob,
                            "Drag to rotate · Shift for steps of 15°",
                            state,
                            property(Placement.ROTATION),
                            pointer -> {
                                double turned = Handle.angleOf(pointer.now().subtract(middle))
                                        - Handle.angleOf(pointer.start().subtract(middle));
                                return Value.of(
                                        Handle.snappedAngle(rotation + Math.IEEEremainder(turned, 360), pointer));
                            })
                    .tiedTo(top));
        }
        return handles;
    }

    private Handle axis(int index) {
        Snapshot view = state.design()
                .element(Owner.Single.CAMERA)
                .settings()
                .at(state.design().moment(state.progress()));
        CameraRig camera = CameraRig.of(view, placed.pane().shot().size().ratio());
        Value.Vector location = (Value.Vector) state.valueOf(property(Placement.LOCATION));
        double probe = view.number(Camera.DISTANCE) / 100;
        Point2D origin = placed.toScreen(camera.onCanvas(CameraRig.vector(location)));
        Point2D perUnit = placed.toScreen(camera.onCanvas(CameraRig.vector(
                        location.with(index, location.components().get(index) + probe))))
                .subtract(origin)
                .multiply(1 / probe);
        String name = "XYZ".substring(index, index + 1);
        return Handle.setting(
                        "axis-" + name.toLowerCase(Locale.ROOT),
                        origin.add(perUnit.normalize().multiply(ARROW_LENGTH)),
                        "Drag to move along " + name + " · Shift for steps of 0.25",
                        state,
                        property(Placement.LOCATION),
                        pointer -> {
                            double moved = location.components().get(index)
                                    + pointer.travel().dotProduct(perUnit)
                                            / Math.max(1e-9, perUnit.dotProduct(perUnit));
                            return location.with(
                                    index, pointer.event().isShiftDown() ? Math.rint(moved * 4) / 4 : moved);
                        })
                .tiedTo(origin);
    }

    private Owner owner() {
        return state.selection().owner();
    }

    private Optional<Parameter<?>> declared(Parameter<?> parameter) {
        return state.design().item(owner()).stream()
                .flatMap(_ -> state.design().element(owner()).applicable().stream())
                .filter(own -> own.key().equals(parameter.key()))
                .findFirst();
    }

    private boolean applies(Parameter<?> parameter) {
        return declared(parameter).isPresent();
    }

    private Property property(Parameter<?> parameter) {
        return new Property(owner(), declared(parameter).orElseThrow());
    }

    private double number(Parameter<?> parameter) {
        return state.valueOf(property(parameter)).components().getFirst();
    }

    private Point2D position() {
        return placed.toScreen((Value.Vector) state.valueOf(property(Placement.POSITION)));
    }
}
