package wipeline.ui.viewport;

import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.ValueEdits;
import wipeline.model.Decimals;
import wipeline.model.Property;
import wipeline.model.Value;

/**
 * Something in the viewport that can be dragged.
 *
 * @param look its style class
 * @param tether a point that a line ties it to
 * @param editName the name of its undo step
 */
record Handle(String look, Point2D at, Optional<Point2D> tether, String hint, String editName, Mover mover) {
    private static final double REACH = 9;

    interface Mover {
        void move(Editor.Gesture gesture, Pointer pointer);
    }

    /** A drag so far, in the viewport's layout pixels. */
    record Pointer(Point2D start, Point2D now, MouseEvent event) {
        Point2D travel() {
            return now.subtract(start);
        }
    }

    boolean isNear(Point2D point) {
        return at.distance(point) <= REACH;
    }

    Handle tiedTo(Point2D point) {
        return new Handle(look, at, Optional.of(point), hint, editName, mover);
    }

    static Handle of(String look, Point2D at, String hint, String editName, Mover mover) {
        return new Handle(look, at, Optional.empty(), hint, editName, mover);
    }

    /** One that sets a property at the playhead. */
    static Handle setting(
            String look,
            Point2D at,
            String hint,
            EditorState state,
            Property property,
            Function<Pointer, Value> value) {
        return of(
                look,
                at,
                hint,
                "Change " + property.parameter().label(),
                (gesture, pointer) -> gesture.preview(design -> ValueEdits.set(
                        design,
                        property,
                        state.progress(),
                        value.apply(pointer).mapNumbers(number -> Decimals.rounded(number, 3)))));
    }

    /** Counter-clockwise from the right, in degrees. */
    static double angleOf(Point2D offset) {
        return Math.toDegrees(Math.atan2(-offset.getY(), offset.getX()));
    }

    /** Whole degrees, or with Shift steps of fifteen. */
    static double snappedAngle(double angle, Pointer pointer) {
        double step = pointer.event().isShiftDown() ? 15 : 1;
        return Math.rint(angle / step) * step;
    }
}
