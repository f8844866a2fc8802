package wipeline.model;

/** The parameters of flat items: colours, gradients, pictures, footage, text and shapes. */
public final class Flat {
    public enum Gradient {
        LINEAR,
        RADIAL
    }

    public enum Fit {
        COVER,
        CONTAIN,
        STRETCH,
        NATURAL,
        BLURRED
    }

    public enum Align {
        CENTER,
        LEFT,
        RIGHT
    }

    public enum Shape {
        RECTANGLE,
        ROUNDED,
        ELLIPSE,
        POLYGON,
        STAR
    }

    public static final Parameter<Rgba> COLOR = Parameter.color("color", "Colour", Rgba.WHITE, "Its colour.");
    public static final Parameter<Value.Vector> EXTENT = Parameter.vector(
            "extent", "Extent", Unit.PERCENT, Value.of(1, 1), 0, 1, "Its width and height as shares of the canvas.");

    public static final Parameter<Gradient> GRADIENT =
            Parameter.choice("gradient", "Gradient", "Run across, or out from the middle.", Gradient.class);
    public static final Parameter<Rgba> START_COLOR =
            Parameter.color("startColor", "Start", Rgba.BLACK, "The colour that it starts with.");
    public static final Parameter<Rgba> END_COLOR =
            Parameter.color("endColor", "End", Rgba.WHITE, "The colour that it ends with.");
    public static final Parameter<Double> ANGLE = Parameter.of(
                    "angle", "Direction", Kind.Plain.DIRECTION, Value.of(90), "The way from its start to its end.")
            .when(GRADIENT, Gradient.LINEAR)
            .as(Double.class);

    public static final Parameter<Asset> IMAGE =
            Parameter.file("image", "Picture", MediaType.IMAGE, "The picture file.");
    public static final Parameter<Double> PSD_LAYER = Parameter.number(
                    "psdLayer",
                    "PSD layer",
                    Unit.COUNT,
                    0,
                    0,
                    32,
                    "One layer of a Photoshop file, counted from 1 at the back. 0 is the whole picture.")
            .legal(0, 8000)
            .constant();
    public static final Parameter<Fit> FIT = Parameter.choice(
            "fit",
            "Fit",
            "Fill the canvas and crop, show all of it, distort it, keep its own pixel size, or show all of it over a blurred copy.",
            Fit.class);

    public static final Parameter<Asset> VIDEO = Parameter.file("video", "Clip", MediaType.VIDEO, "The video file.");
    public static final Parameter<Double> START = Parameter.number(
                    "start", "Start", Unit.SECONDS, 0, 0, 30, "The time in the clip at which the transition begins.")
            .legal(0, 1e6)
            .constant();

    public static final Parameter<Double> VOLUME = Parameter.number(
                    "volume", "Volume", Unit.PERCENT, 1, 0, 2, "How loud the clip's own sound is. Artwork is silent.")
            .constant();
    public static final Parameter<String> TEXT = Parameter.of(
                    "text", "Text", Kind.Plain.TEXT, new Value.Text("Text"), "The words, on one line or several.")
            .as(String.class);
    public static final Parameter<String> FONT = Parameter.of(
                    "font",
                    "Font",
                    Kind.Plain.FONT,
                    new Value.Text("Inter"),
                    "The font family. Inter comes with Wipeline.")
            .as(String.class);
    public static final Parameter<Boolean> BOLD = Parameter.toggle("bold", "Bold", false, "Use the bold weight.");
    public static final Parameter<Double> FONT_SIZE = Parameter.number(
                    "size", "Size", Unit.PIXELS, 96, 8, 400, "The font size.")
            .legal(0, 8192);
    public static final Parameter<Align> ALIGN =
            Parameter.choice("align", "Align", "Which part of each line lies at its position.", Align.class);

    public static final Parameter<Shape> SHAPE = Parameter.choice("shape", "Shape", "Its outline.", Shape.class);
    public static final Parameter<Value.Vector> SHAPE_SIZE =
            Parameter.vector("size", "Size", Unit.PIXELS, Value.of(400, 400), 0, 1920, "Its width and height.");
    public static final Parameter<Double> RADIUS = Parameter.number(
                    "radius", "Radius", Unit.PIXELS, 40, 0, 200, "How round the corners are.")
            .legal(0, 8192)
            .when(SHAPE, Shape.ROUNDED);
    public static final Parameter<Double> POINTS = Parameter.number(
                    "points", "Points", Unit.COUNT, 5, 3, 12, "The number of corners or tips.")
            .legal(3, 200)
            .when(SHAPE, Shape.POLYGON, Shape.STAR);
    public static final Parameter<Double> WAIST = Parameter.number(
                    "waist", "Waist", Unit.PERCENT, 0.45, 0, 1, "How far out the inner corners lie.")
            .when(SHAPE, Shape.STAR);
    public static final Parameter<Rgba> FILL = Parameter.color("fill", "Fill", Rgba.WHITE, "The colour inside.");
    public static final Parameter<Rgba> STROKE =
            Parameter.color("stroke", "Stroke", Rgba.BLACK, "The colour of the line around it.");
    public static final Parameter<Double> STROKE_WIDTH = Parameter.number(
                    "strokeWidth", "Stroke width", Unit.PIXELS, 0, 0, 40, "The width of the line around it.")
            .legal(0, 2000);

    private Flat() {}
}
