package wipeline.model;

import java.util.List;
import java.util.stream.Stream;

/** The parameters of a transition itself. */
public final class Blend {
    public enum Reveal {
        SAME,
        REVERSED,
        MASKS
    }

    public enum ColorSpace {
        SRGB,
        LINEAR
    }

    public enum Composite {
        MIX,
        TO_OVER,
        FROM_OVER
    }

    public static final Parameter<Boolean> FREEZE_FROM =
            Parameter.toggle("from.freeze", "Freeze from", false, "Hold the outgoing side on its first picture.");
    public static final Parameter<Boolean> FREEZE_TO =
            Parameter.toggle("to.freeze", "Freeze to", false, "Hold the incoming side on its last picture.");

    public static final Parameter<Double> DURATION = Parameter.number(
                    "duration", "Duration", Unit.SECONDS, 1, 0.1, 5, "How long the transition takes.")
            .legal(0.001, 600)
            .constant();
    public static final Parameter<Double> CUT = Parameter.number(
                    "cut",
                    "Cut",
                    Unit.PERCENT,
                    0,
                    0,
                    1,
                    "How far the change has got. Without keys it makes a split screen.")
            .legal(-100, 100);
    public static final Parameter<Double> SOFTNESS = Parameter.number(
                    "softness", "Softness", Unit.PERCENT, 0, 0, 1, "The width of the blend at the edge.")
            .legal(0, 100);
    public static final Parameter<Rgba> TINT =
            Parameter.color("tint", "Tint", Rgba.WHITE, "A colour that multiplies the blended picture.");

    public static final Parameter<Double> SHUTTER = Parameter.number(
                    "shutter",
                    "Motion blur",
                    Unit.DEGREES,
                    0,
                    0,
                    360,
                    "The shutter angle. At 180°, what moves is smeared over half a frame.")
            .legal(0, 1440)
            .constant();
    public static final Parameter<Boolean> EVEN_SPEED = Parameter.toggle(
            "evenSpeed", "Even speed", false, "Make a cut of 30% change 30% of the picture, whatever the masks.");
    public static final Parameter<Reveal> REVEAL =
            Parameter.choice("reveal", "Reveal", "How the last band gives way to the new picture.", Reveal.class);
    public static final Parameter<Double> OUTLINE_WIDTH = Parameter.number(
                    "outline.width", "Outline", Unit.PIXELS, 0, 0, 40, "The width of a line along the edge.")
            .legal(0, 1000);
    public static final Parameter<Rgba> OUTLINE_COLOR =
            Parameter.color("outline.color", "Colour", Rgba.WHITE, "The colour of the outline and its glow.");
    public static final Parameter<Double> GLOW = Parameter.number(
                    "outline.glow", "Glow", Unit.PIXELS, 0, 0, 160, "How far the outline's light reaches.")
            .legal(0, 2000);
    public static final Parameter<Double> PIXEL_ART = Parameter.number(
                    "pixelArt", "Pixel art", Unit.PIXELS, 0, 0, 64, "Snap the edge to a grid of this size. 0 is off.")
            .legal(0, 2000);

    public static final Parameter<ColorSpace> BLEND_SPACE = Parameter.choice(
            "blendSpace",
            "Blend space",
            "Mix stored sRGB values, or mix light, which keeps dissolves bright.",
            ColorSpace.class);
    public static final Parameter<Composite> COMPOSITE = Parameter.choice(
            "composite",
            "Composite",
            "Mix the two sides, or lay one over the other, as slides and flips need.",
            Composite.class);
    public static final Parameter<Rgba> BACKDROP = Parameter.color(
            "backdrop", "Backdrop", Rgba.CLEAR, "The colour that shows where neither side covers the canvas.");

    public static final Parameter<Asset> SOUND =
            Parameter.file("sound.file", "Sound", MediaType.SOUND, "A sound that plays with the transition.");
    public static final Parameter<Double> SOUND_OFFSET = Parameter.number(
                    "sound.offset",
                    "Offset",
                    Unit.SECONDS,
                    0,
                    -2,
                    2,
                    "When the sound starts. Below 0, its beginning is skipped.")
            .legal(-3600, 600)
            .constant();
    public static final Parameter<Double> VOLUME = Parameter.number(
                    "sound.volume", "Volume", Unit.PERCENT, 1, 0, 2, "How loud it is.")
            .constant();

    public static final Parameter<Double> PLAY_BEFORE = Parameter.number(
                    "play.before", "Play before", Unit.SECONDS, 0, 0, 5, "How long From's clips play before it begins.")
            .legal(0, 600)
            .constant();
    public static final Parameter<Double> PLAY_AFTER = Parameter.number(
                    "play.after", "Play after", Unit.SECONDS, 0, 0, 5, "How long To's clips play on after it ends.")
            .legal(0, 600)
            .constant();

    public static final List<Parameter<?>> PLAY = List.of(PLAY_BEFORE, PLAY_AFTER);
    public static final List<Parameter<?>> AUDIO = List.of(SOUND, SOUND_OFFSET, VOLUME);
    public static final List<Parameter<?>> LAYER_MASKS =
            List.of(Role.FROM.layers(), Role.TO.layers(), Role.OVERLAY.layers(), FREEZE_FROM, FREEZE_TO);
    public static final List<Parameter<?>> BASICS = List.of(DURATION, CUT, SOFTNESS, TINT, SHUTTER);
    public static final List<Parameter<?>> EDGE = List.of(OUTLINE_WIDTH, OUTLINE_COLOR, GLOW, PIXEL_ART, EVEN_SPEED);
    public static final List<Parameter<?>> COMPOSITING = List.of(BLEND_SPACE, COMPOSITE, BACKDROP);
    public static final List<Parameter<?>> PARAMETERS = Stream.of(
                    LAYER_MASKS, BASICS, EDGE, COMPOSITING, List.of(REVEAL), Hold.PARAMETERS, PLAY, AUDIO)
            .<Parameter<?>>flatMap(List::stream)
            .toList();

    /** The cut of a transition that gives none. */
    public static final Track LINEAR_CUT =
            Track.of(new Key(0, Value.of(0), Easing.LINEAR), new Key(1, Value.of(1), Easing.LINEAR));

    private Blend() {}
}
