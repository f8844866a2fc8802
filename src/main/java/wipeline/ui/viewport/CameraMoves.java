package wipeline.ui.viewport;

import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import org.joml.Vector3d;
import wipeline.edit.EditorState;
import wipeline.edit.ValueEdits;
import wipeline.model.Camera;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Property;
import wipeline.model.Value;
import wipeline.render.scene.CameraRig;

/** Orbits, pans and dollies the camera by dragging. A keyed value keys itself, as in the inspector. */
record CameraMoves(EditorState state, Placed placed) {
    static final String HINT =
            "Drag to orbit the camera · Shift-drag to pan · Right-drag to dolly · Wheel to zoom the view";
    private static final double DEGREES_PER_PIXEL = 0.3;

    Handle grabbedBy(MouseEvent press) {
        Point2D at = new Point2D(press.getX(), press.getY());
        if (press.isSecondaryButtonDown()) {
            return Handle.setting(
                    "",
                    at,
                    HINT,
                    state,
                    property(Camera.DISTANCE),
                    pointer -> Value.of(
                            number(Camera.DISTANCE) * Math.exp(pointer.travel().getY() / 250)));
        }
        if (press.isShiftDown()) {
            return Handle.setting("", at, HINT, state, property(Camera.TARGET), pointer -> panned(pointer.travel()));
        }
        return Handle.of(
                "",
                at,
                HINT,
                "Orbit the camera",
                (gesture, pointer) -> gesture.preview(design -> turned(
                        turned(design, Camera.ORBIT, -pointer.travel().getX()),
                        Camera.PITCH,
                        pointer.travel().getY())));
    }

    private Design turned(Design design, Parameter<?> angle, double pixels) {
        return ValueEdits.set(
                design,
                property(angle),
                state.progress(),
                Value.of(Decimals.rounded(number(angle) + pixels * DEGREES_PER_PIXEL, 1)));
    }

    /** What lies at the target's depth stays under the pointer. */
    private Value panned(Point2D travel) {
        double unitsPerPixel = 2
                * number(Camera.DISTANCE)
                * Math.tan(Math.toRadians(number(Camera.FIELD_OF_VIEW) / 2))
                / placed.canvas().getHeight();
        Vector3d target = new Vector3d(-travel.getX(), travel.getY(), 0)
                .mul(unitsPerPixel)
                .rotateX(-Math.toRadians(number(Camera.PITCH)))
                .rotateY(Math.toRadians(number(Camera.ORBIT)))
                .add(CameraRig.vector((Value.Vector) state.valueOf(property(Camera.TARGET))));
        return Value.of(target.x, target.y, target.z);
    }

    private double number(Parameter<?> parameter) {
        return state.valueOf(property(parameter)).components().getFirst();
    }

    private static Property property(Parameter<?> parameter) {
        return new Property(Owner.Single.CAMERA, parameter);
    }
}
