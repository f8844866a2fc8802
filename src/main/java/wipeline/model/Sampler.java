package wipeline.model;

import java.util.List;

/** A texture that an effect reads, and the parameter that it is made from. */
public record Sampler(Parameter<?> parameter, Feed feed) {
    public enum Channel {
        AUTO,
        LUMA,
        RED,
        GREEN,
        BLUE,
        ALPHA
    }

    public static final Parameter<Channel> CHANNEL = Parameter.choice(
            Effect.PARAMS + "channel",
            "Channel",
            "Which of the picture's values to use. Auto takes luma, or alpha where only that varies.",
            Channel.class);
    public static final Parameter<String> TEXT = Parameter.of(
                    Effect.PARAMS + "text",
                    "Text",
                    Kind.Plain.TEXT,
                    new Value.Text("GO"),
                    "The words to use while no picture is chosen.")
            .as(String.class);
    public static final Parameter<String> FONT = Parameter.of(
                    Effect.PARAMS + "font", "Font", Kind.Plain.FONT, Flat.FONT.fallback(), Flat.FONT.help())
            .as(String.class);
    public static final Parameter<Double> PEN = Parameter.number(
                    Effect.PARAMS + "pen",
                    "Pen size",
                    Unit.PERCENT,
                    0.25,
                    0.01,
                    1,
                    "The width of the strokes, as a share of the canvas height.")
            .constant();

    public static final Parameter<Double> TRIM_START = trim("trimStart", "Trim start", "beginning");
    public static final Parameter<Double> TRIM_END = trim("trimEnd", "Trim end", "end");
    public static final Parameter<Boolean> AS_FIELD = Parameter.toggle(
            Effect.PARAMS + "asField",
            "As a field",
            false,
            "Use only the moment at which each pixel turns, as Image does. Pieces and games always get this.");

    public enum Feed {
        /** A picture in colour, as gl-transitions take them. */
        PICTURE,
        /** A picture whose values are not multiplied by its alpha, as Wipeline's own exports take them. */
        STORED,
        /** A picture in colour, on about as many pixels as its effect's {@code size} says. */
        SPRITE,
        /** One channel of a picture, as stored; or when that of a clip turns white. */
        MAP,
        /** How dark the present frame of a clip is, or what {@code MAP} would give: see {@link Mattes}. */
        MATTE,
        /** The signed distance to the outline of a picture or a text. */
        LOGO,
        /** When the pen reaches each place. */
        STROKES
    }

    /** Its own parameter, and those that say how the texture is made. */
    public List<Parameter<?>> parameters() {
        return switch (feed) {
            case PICTURE, STORED, SPRITE -> List.of(parameter);
            case MAP ->
                List.of(
                        parameter,
                        CHANNEL,
                        TRIM_START.whenSet(parameter, MediaType.VIDEO),
                        TRIM_END.whenSet(parameter, MediaType.VIDEO));
            case MATTE -> List.of(parameter, CHANNEL, TRIM_START, TRIM_END, AS_FIELD);
            case LOGO -> List.of(parameter, TEXT, FONT);
            case STROKES -> List.of(parameter, PEN);
        };
    }

    private static Parameter<Double> trim(String name, String label, String end) {
        return Parameter.number(
                        Effect.PARAMS + name,
                        label,
                        Unit.SECONDS,
                        0,
                        0,
                        5,
                        "How much of the clip's " + end + " is left out.")
                .legal(0, 1e6)
                .constant();
    }
}
