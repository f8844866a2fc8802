package wipeline.model;

import java.util.List;

/** The parameters of the project's one camera, which orbits a target. */
public final class Camera {
    public enum Projection {
        PERSPECTIVE,
        ORTHOGRAPHIC
    }

    public static final Parameter<Projection> PROJECTION =
            Parameter.choice("projection", "Projection", "Whether far things look smaller.", Projection.class);
    public static final Parameter<Value.Vector> TARGET = Parameter.vector(
            "target",
            "Target",
            Unit.NUMBER,
            Value.of(0, 0, 0),
            -10,
            10,
            "The point in the world that the camera looks at.");
    public static final Parameter<Double> ORBIT = Parameter.number(
                    "orbit", "Orbit", Unit.DEGREES, 0, -180, 180, "How far the camera has gone around its target.")
            .legal(-1e6, 1e6);
    public static final Parameter<Double> PITCH =
            Parameter.number("pitch", "Pitch", Unit.DEGREES, 15, -90, 90, "How steeply the camera looks down.");
    public static final Parameter<Double> DISTANCE = Parameter.number(
                    "distance", "Distance", Unit.NUMBER, 6, 0.5, 40, "How far the camera is from its target.")
            .legal(0.001, 1e6);
    public static final Parameter<Double> FIELD_OF_VIEW = Parameter.number(
                    "fov",
                    "Field of view",
                    Unit.DEGREES,
                    35,
                    5,
                    120,
                    "The angle from the bottom of the picture to the top.")
            .legal(1, 170);
    public static final List<Parameter<?>> PARAMETERS =
            List.of(PROJECTION, TARGET, ORBIT, PITCH, DISTANCE, FIELD_OF_VIEW);

    private Camera() {}
}
