package wipeline.model;

/** Settings at one moment. Two equal snapshots draw the same, which is what the renderer's caches go by. */
public record Snapshot(Settings constants) {
    public Value value(Parameter parameter) {
        return parameter.limited(constants.constant(parameter));
    }

    public double number(Parameter parameter) {
        return ((Value.Scalar) value(parameter)).number();
    }

    public Value.Vector vector(Parameter parameter) {
        return (Value.Vector) value(parameter);
    }

    public Rgba color(Parameter parameter) {
        return (Rgba) value(parameter);
    }

    public String text(Parameter parameter) {
        return constants.text(parameter);
    }

    public boolean is(Parameter choice, String option) {
        return text(choice).equals(option);
    }

    public boolean isOn(Parameter parameter) {
        return constants.isOn(parameter);
    }
}
