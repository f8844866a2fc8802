package wipeline.model;

/** Settings at one moment. Two equal snapshots draw the same, which is what the renderer's caches go by. */
public record Snapshot(Settings constants) {
    public Value value(Parameter<?> parameter) {
        return parameter.limited(constants.constant(parameter));
    }

    public double number(Parameter<Double> parameter) {
        return ((Value.Scalar) value(parameter)).number();
    }

    public Value.Vector vector(Parameter<Value.Vector> parameter) {
        return (Value.Vector) value(parameter);
    }

    public Rgba color(Parameter<Rgba> parameter) {
        return (Rgba) value(parameter);
    }

    public String text(Parameter<String> parameter) {
        return constants.text(parameter);
    }

    public <E extends Enum<E>> E choice(Parameter<E> parameter) {
        return constants.choice(parameter);
    }

    public <E extends Enum<E>> boolean is(Parameter<E> parameter, E option) {
        return constants.is(parameter, option);
    }

    public boolean isOn(Parameter<Boolean> parameter) {
        return constants.isOn(parameter);
    }
}
