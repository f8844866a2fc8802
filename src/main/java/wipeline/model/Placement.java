package wipeline.model;

import java.util.List;
import java.util.stream.Stream;

/** The parameters that put an item somewhere. */
public final class Placement {
    public enum Space {
        SCREEN,
        WORLD
    }

    public enum BlendMode {
        NORMAL,
        MULTIPLY,
        SCREEN,
        ADD
    }

    public static final Parameter<Space> SPACE = Parameter.choice(
            "space", "Placed on", "Lie on the screen, or stand in the world where the camera sees it.", Space.class);
    public static final Parameter<Value.Vector> POSITION = Parameter.of(
                    "position",
                    "Position",
                    Kind.Plain.POINT,
                    Value.of(0.5, 0.5),
                    "Where its middle lies on the canvas.")
            .when(SPACE, Space.SCREEN)
            .as(Value.Vector.class);
    public static final Parameter<Double> ROTATION = Parameter.number(
                    "rotation", "Rotation", Unit.DEGREES, 0, -180, 180, "Its turn about its middle, counter-clockwise.")
            .legal(-1e6, 1e6)
            .when(SPACE, Space.SCREEN);
    public static final Parameter<Value.Vector> LOCATION = Parameter.vector(
            "location", "Location", Unit.NUMBER, Value.of(0, 0, 0), -10, 10, "Where it stands in the world. Y is up.");
    public static final Parameter<Value.Vector> ORIENTATION = Parameter.vector(
            "orientation",
            "Rotation",
            Unit.DEGREES,
            Value.of(0, 0, 0),
            -180,
            180,
            "Its turn about the X, Y and Z axes.");
    public static final Parameter<Double> SCALE = Parameter.number(
                    "scale", "Scale", Unit.PERCENT, 1, 0, 3, "Its size, times this.")
            .legal(0, 1e4);
    public static final Parameter<Double> OPACITY =
            Parameter.number("opacity", "Opacity", Unit.PERCENT, 1, 0, 1, "How much it hides what lies behind.");
    public static final Parameter<BlendMode> BLEND_MODE =
            Parameter.choice("blend", "Blend mode", "How it combines with what lies behind.", BlendMode.class);

    static final List<Parameter<?>> FLAT = List.of(
            SPACE,
            POSITION,
            ROTATION,
            LOCATION.when(SPACE, Space.WORLD),
            ORIENTATION.when(SPACE, Space.WORLD),
            SCALE,
            OPACITY,
            BLEND_MODE);
    static final List<Parameter<?>> SOLID = List.of(LOCATION, ORIENTATION, SCALE, OPACITY);

    private Placement() {}

    /** Whether a flat item lies where its fit puts it, throughout. */
    public static boolean isUnmoved(Settings settings) {
        return Stream.of(SPACE, POSITION, ROTATION, SCALE)
                .allMatch(parameter -> settings.get(parameter).equals(parameter.fallback())
                        && settings.link(parameter).isEmpty());
    }

    public static boolean declares(Parameter<?> parameter) {
        return FLAT.stream().anyMatch(own -> own.key().equals(parameter.key()));
    }
}
