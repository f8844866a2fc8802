package wipeline.model;

/** The parameters of 3D items: meshes, models and lights. */
public final class Solid {
    public enum Primitive {
        BOX,
        SPHERE,
        CYLINDER,
        CONE,
        TORUS,
        PLANE
    }

    public enum Light {
        DIRECTIONAL,
        AMBIENT,
        POINT
    }

    public static final Parameter<Primitive> MESH = Parameter.choice("mesh", "Mesh", "Its form.", Primitive.class);
    public static final Parameter<Value.Vector> SIZE =
            Parameter.vector("size", "Size", Unit.NUMBER, Value.of(1, 1, 1), 0, 10, "Its width, height and depth.");
    public static final Parameter<Double> SEGMENTS = Parameter.number(
                    "segments",
                    "Segments",
                    Unit.COUNT,
                    32,
                    3,
                    64,
                    "The number of faces around it. With 12 or fewer, they show as facets.")
            .legal(3, 256)
            .constant()
            .when(MESH, Primitive.SPHERE, Primitive.CYLINDER, Primitive.CONE, Primitive.TORUS);
    public static final Parameter<Double> METALLIC =
            Parameter.number("metallic", "Metallic", Unit.PERCENT, 0, 0, 1, "How much it reflects like metal.");
    public static final Parameter<Double> ROUGHNESS =
            Parameter.number("roughness", "Roughness", Unit.PERCENT, 0.6, 0, 1, "How dull its highlights are.");
    public static final Parameter<Rgba> EMISSIVE =
            Parameter.color("emissive", "Emissive", Rgba.BLACK, "The light that it gives off.");

    public static final Parameter<Asset> MODEL =
            Parameter.file("model", "Model", MediaType.MODEL, "The glTF or GLB file.");
    public static final Parameter<Value.Names> NODES = Parameter.of(
                    "nodes",
                    "Nodes",
                    Kind.Plain.NAMES,
                    Value.Unset.UNSET,
                    "The top-level nodes to show. All of them if left out.")
            .as(Value.Names.class);
    public static final Parameter<Value.Names> ANIMATIONS = Parameter.of(
                    "animations",
                    "Animations",
                    Kind.Plain.NAMES,
                    Value.Unset.UNSET,
                    "Those that play, in a loop. If left out, the first for each node.")
            .as(Value.Names.class);
    public static final Parameter<Double> ANIMATION_START = Parameter.number(
                    "start",
                    "Start",
                    Unit.SECONDS,
                    0,
                    0,
                    10,
                    "The time in its animations at which the transition begins.")
            .legal(0, 1e6)
            .constant();
    public static final Parameter<Boolean> FRAMED = Parameter.toggle(
            "framed", "Auto-frame", false, "Move and size the model so that it fills the camera's first view.");

    public static final Parameter<Light> LIGHT =
            Parameter.choice("light", "Light", "A sun, light from everywhere, or a lamp.", Light.class);
    public static final Parameter<Double> INTENSITY = Parameter.number(
                    "intensity",
                    "Intensity",
                    Unit.NUMBER,
                    1,
                    0,
                    4,
                    "At 1, a white surface that faces the light shows its colour; for a lamp, from one unit away.")
            .legal(0, 1e6);
    public static final Parameter<Double> AZIMUTH = Parameter.number(
                    "azimuth", "Azimuth", Unit.DEGREES, 40, -180, 180, "Where around the scene the sun stands.")
            .legal(-1e6, 1e6)
            .when(LIGHT, Light.DIRECTIONAL);
    public static final Parameter<Double> ELEVATION = Parameter.number(
                    "elevation", "Elevation", Unit.DEGREES, 45, -90, 90, "How high the sun stands.")
            .when(LIGHT, Light.DIRECTIONAL);
    public static final Parameter<Boolean> SHADOW = Parameter.toggle(
                    "shadow", "Shadow", true, "Cast shadows. Only the first such sun on a side does.")
            .when(LIGHT, Light.DIRECTIONAL);

    private Solid() {}
}
