package wipeline.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The one declaration of something that a designer can set. Its inspector row, timeline row, handle, uniform,
 * validation and documentation all derive from it.
 *
 * @param <T> what reading it gives. One that a file declares is known only as a {@link Value}.
 * @param key the path inside its owner's JSON object, such as {@code from.freeze}
 * @param condition when the parameter has any effect; it is hidden otherwise
 */
public record Parameter<T>(
        String key,
        String label,
        String help,
        Kind kind,
        Value fallback,
        boolean animatable,
        Optional<Condition> condition,
        Class<T> type) {

    /** Holds while the choice under {@code key} is one of {@code options}, or the file there is of such a type. */
    public record Condition(String key, List<String> options) {}

    public static Parameter<Value> of(String key, String label, Kind kind, Value fallback, String help) {
        boolean animatable = kind.numbers().isPresent() || kind == Kind.Plain.COLOR;
        return new Parameter<>(key, label, help, kind, fallback, animatable, Optional.empty(), Value.class);
    }

    /** A number whose legal range is its slider range, until {@link #legal} widens it. */
    static Parameter<Double> number(
            String key, String label, Unit unit, double fallback, double min, double max, String help) {
        Range range = new Range(min, max);
        return of(key, label, new Kind.Scalar(unit, range, range), Value.of(fallback), help)
                .as(Double.class);
    }

    static Parameter<Value.Vector> vector(
            String key, String label, Unit unit, Value.Vector fallback, double min, double max, String help) {
        Kind.Scalar each =
                new Kind.Scalar(unit, new Range(min, max), new Range(min < 0 ? Range.ANY.min() : 0, Range.ANY.max()));
        return of(key, label, new Kind.Vector(fallback.components().size(), each), fallback, help)
                .as(Value.Vector.class);
    }

    static Parameter<Rgba> color(String key, String label, Rgba fallback, String help) {
        return of(key, label, Kind.Plain.COLOR, fallback, help).as(Rgba.class);
    }

    static Parameter<Boolean> toggle(String key, String label, boolean fallback, String help) {
        return of(key, label, Kind.Plain.TOGGLE, new Value.Flag(fallback), help).as(Boolean.class);
    }

    /** The first option is the default. */
    static <E extends Enum<E>> Parameter<E> choice(String key, String label, String help, Class<E> type) {
        List<String> options = Stream.of(type.getEnumConstants()).map(Words::id).toList();
        return of(key, label, new Kind.Choice(options), new Value.Text(options.getFirst()), help)
                .as(type);
    }

    static Parameter<Asset> file(String key, String label, MediaType type, String help) {
        return of(key, label, new Kind.File(type), Value.Unset.UNSET, help).as(Asset.class);
    }

    Parameter<T> legal(double min, double max) {
        Kind.Scalar scalar = (Kind.Scalar) kind;
        Kind widened = new Kind.Scalar(scalar.unit(), scalar.slider(), new Range(min, max));
        return new Parameter<>(key, label, help, widened, fallback, animatable, condition, type);
    }

    public Parameter<T> constant() {
        return new Parameter<>(key, label, help, kind, fallback, false, condition, type);
    }

    Parameter<T> withFallback(Value value) {
        return new Parameter<>(key, label, help, kind, value, animatable, condition, type);
    }

    /** For a caller that has looked at its kind. */
    public <U> Parameter<U> as(Class<U> known) {
        return new Parameter<>(key, label, help, kind, fallback, animatable, condition, known);
    }

    @SafeVarargs
    final <E extends Enum<E>> Parameter<T> when(Parameter<E> choice, E... options) {
        List<String> ids = new ArrayList<>();
        for (E option : options) {
            ids.add(Words.id(option));
        }
        return when(new Condition(choice.key, ids));
    }

    Parameter<T> whenSet(Parameter<?> file, MediaType... types) {
        return when(new Condition(file.key, Stream.of(types).map(Words::id).toList()));
    }

    public Parameter<T> when(Condition needed) {
        return new Parameter<>(key, label, help, kind, fallback, animatable, Optional.of(needed), type);
    }

    /** Whether its condition holds among its owner's parameters. */
    public boolean appliesTo(List<Parameter<?>> parameters, Settings settings) {
        return condition
                .map(needed -> parameters.stream()
                        .anyMatch(choice -> choice.key.equals(needed.key())
                                && needed.options().contains(choice.optionIn(settings))))
                .orElse(true);
    }

    private String optionIn(Settings settings) {
        return kind instanceof Kind.File
                ? settings.asset(as(Asset.class))
                        .map(file -> Words.id(MediaType.of(file.name()).orElse(MediaType.IMAGE)))
                        .orElse("")
                : settings.text(as(String.class));
    }

    /** The last part of the key: an effect's own name for it. */
    public String name() {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    /** The nearest legal value. Easings that overshoot and drags past the end both need it. */
    public Value limited(Value value) {
        return kind.numbers()
                .map(numbers -> value.mapNumbers(numbers.legal()::clamp))
                .orElse(value);
    }

    /** Within its limits, and whole where it counts something. */
    public Value storable(Value value) {
        boolean whole =
                kind.numbers().filter(numbers -> numbers.unit() == Unit.COUNT).isPresent();
        return limited(whole ? value.mapNumbers(Math::rint) : value);
    }

    /** A value that was worked out, as a file holds it. */
    public Value tidy(Value value) {
        return value instanceof Rgba color
                ? Rgba.parse(color.hex())
                : storable(value.mapNumbers(number -> Decimals.rounded(number, 6)));
    }

    /** Whether a value has the form that it takes, whatever its limits. */
    public boolean accepts(Value value) {
        return switch (kind) {
            case Kind.Plain.COLOR -> value instanceof Rgba || value instanceof Value.Swatch;
            case Kind.Choice(List<String> options) ->
                value instanceof Value.Text(String text) && options.contains(text);
            case Kind.File _ -> value instanceof Asset;
            default ->
                value.getClass() == fallback.getClass()
                        && value.components().size() == fallback.components().size();
        };
    }

    /** Whether it can be set to this as it is. */
    boolean holds(Setting setting) {
        return (animatable || setting instanceof Value)
                && setting.everyValue()
                        .allMatch(value -> accepts(value)
                                && value.equals(kind instanceof Kind.Scalar ? storable(value) : limited(value)));
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
