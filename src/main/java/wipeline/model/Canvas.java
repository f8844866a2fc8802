package wipeline.model;

import java.util.List;

/** The size and frame rate that a project is designed for. */
public record Canvas(Settings settings) {
    public static final int LONGEST_SIDE = 8192;
    public static final Canvas DEFAULT = new Canvas(Settings.NONE);

    public static final Parameter<Double> WIDTH = side("width", "Width", 1920);
    public static final Parameter<Double> HEIGHT = side("height", "Height", 1080);
    public static final Parameter<FrameRate> FPS = Parameter.of(
                    "fps",
                    "Frame rate",
                    Kind.Plain.RATE,
                    new FrameRate(60, 1),
                    "Frames a second: a number, or a ratio such as 30000/1001.")
            .as(FrameRate.class);
    public static final List<Parameter<?>> PARAMETERS = List.of(WIDTH, HEIGHT, FPS);

    public Size size() {
        return Size.of(settings.number(WIDTH), settings.number(HEIGHT));
    }

    public FrameRate rate() {
        return (FrameRate) settings.get(FPS);
    }

    public Canvas withSize(Size size) {
        return new Canvas(settings.with(WIDTH, Value.of(size.width())).with(HEIGHT, Value.of(size.height())));
    }

    public Canvas withRate(FrameRate rate) {
        return new Canvas(settings.with(FPS, rate));
    }

    private static Parameter<Double> side(String key, String label, int fallback) {
        return Parameter.number(key, label, Unit.COUNT, fallback, 16, 4096, "The " + key + " of the canvas in pixels.")
                .legal(1, LONGEST_SIDE)
                .constant();
    }
}
