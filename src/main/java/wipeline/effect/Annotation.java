package wipeline.effect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import wipeline.model.Decimals;
import wipeline.model.Easing;
import wipeline.model.Effect;
import wipeline.model.EffectCode;
import wipeline.model.Key;
import wipeline.model.Kind;
import wipeline.model.MediaType;
import wipeline.model.Parameter;
import wipeline.model.Placement;
import wipeline.model.Range;
import wipeline.model.Rgba;
import wipeline.model.Sampler;
import wipeline.model.Setting;
import wipeline.model.Track;
import wipeline.model.Unit;
import wipeline.model.Value;
import wipeline.model.Words;
import wipeline.problem.Spelling;
import wipeline.problem.WipelineException;

/** What the comment after an effect's uniform declares, such as {@code percent = 0.5; slider 0 2; when shape is star}. */
record Annotation(
        Parameter<?> parameter, Optional<Sampler> sampler, Optional<Setting> arrival, List<EffectCode.Margin> margins) {
    private static final Set<String> CLAUSES =
            Set.of("slider", "legal", "when", "start", "peak", "runs", "fixed", "lead", "trail");

    private enum Type {
        NUMBER("float"),
        COUNT("float"),
        PERCENT("float"),
        PIXELS("float"),
        DEGREES("float"),
        DIRECTION("float"),
        POINT("vec2"),
        OFFSET("vec2"),
        LOCATION("vec3"),
        VECTOR("vec3"),
        COLOR("vec4"),
        TOGGLE("bool"),
        CHOICE("int"),
        MAP("sampler2D"),
        MATTE("sampler2D"),
        LOGO("sampler2D"),
        SPRITE("sampler2D"),
        STROKES("sampler2D");

        private final String glsl;

        Type(String glsl) {
            this.glsl = glsl;
        }
    }

    static Annotation parse(
            String glslType, String name, String label, String help, String comment, List<Parameter<?>> earlier) {
        List<List<String>> pieces = piecesOf(comment);
        Type type = Words.constant(
                Type.class,
                "kind of parameter",
                pieces.isEmpty() ? "" : pieces.getFirst().getFirst());
        if (!type.glsl.equals(glslType)) {
            throw new WipelineException("a " + Words.id(type) + " must be a uniform " + type.glsl);
        }
        Map<String, List<String>> clauses = clausesOf(pieces, CLAUSES);
        List<String> values = pieces.getFirst().subList(1, pieces.getFirst().size());
        Kind kind = kindOf(type, values, clauses);
        Parameter<?> keyable = Parameter.of(Effect.PARAMS + name, label, kind, fallbackOf(type, values), help);
        Parameter<?> parameter = clauses.containsKey("fixed") ? keyable.constant() : keyable;
        kind.numbers().ifPresent(numbers -> parameter.fallback().components().forEach(numbers.legal()::require));
        List<String> when = clauses.get("when");
        Parameter<?> shown = when == null ? parameter : conditional(parameter, when, earlier);
        boolean texture = glslType.equals("sampler2D");
        return new Annotation(
                shown,
                texture ? Optional.of(new Sampler(shown, Sampler.Feed.valueOf(type.name()))) : Optional.empty(),
                arrivalOf(type, parameter, clauses),
                Stream.of(EffectCode.Margin.End.values())
                        .filter(end -> clauses.containsKey(Words.id(end)) && kind instanceof Kind.Scalar)
                        .map(end -> new EffectCode.Margin(end, shown))
                        .toList());
    }

    /** A constant; keys that are at rest at both ends; or keys that run from the default to a value. */
    private static Optional<Setting> arrivalOf(Type type, Parameter<?> parameter, Map<String, List<String>> clauses) {
        Function<String, Optional<Value>> given = clause -> Optional.ofNullable(clauses.get(clause))
                .filter(_ -> parameter.animatable())
                .map(words -> parameter.storable(fallbackOf(type, words)));
        Value rest = parameter.fallback();
        return given.apply("peak")
                .<Setting>map(peak -> Track.of(
                        new Key(0, rest, Easing.EASE_IN_OUT),
                        new Key(0.5, peak, Easing.EASE_IN_OUT),
                        new Key(1, rest, Easing.LINEAR)))
                .or(() -> given.apply("runs")
                        .map(last -> Track.of(new Key(0, rest, Easing.LINEAR), new Key(1, last, Easing.LINEAR))))
                .or(() -> given.apply("start"));
    }

    /** The words between each two semicolons. */
    static List<List<String>> piecesOf(String comment) {
        return Stream.of(comment.split(";", -1))
                .map(piece -> List.of(piece.strip().split("[\\s=]+")))
                .filter(words -> !words.isEmpty())
                .toList();
    }

    /** The pieces after the first, by their first word. */
    static Map<String, List<String>> clausesOf(List<List<String>> pieces, Set<String> known) {
        Map<String, List<String>> clauses = new HashMap<>();
        for (List<String> clause : pieces.subList(1, pieces.size())) {
            if (!known.contains(clause.getFirst())) {
                throw Spelling.unknown("word", clause.getFirst(), known);
            }
            clauses.put(clause.getFirst(), clause.subList(1, clause.size()));
        }
        return clauses;
    }

    List<Parameter<?>> parameters() {
        return sampler.map(Sampler::parameters).orElse(List.of(parameter));
    }

    private static Kind kindOf(Type type, List<String> values, Map<String, List<String>> clauses) {
        return switch (type) {
            case NUMBER, COUNT, PERCENT, PIXELS, DEGREES -> scalar(Unit.valueOf(type.name()), clauses);
            case OFFSET -> new Kind.Vector(2, scalar(Unit.PERCENT, clauses));
            case LOCATION -> Placement.LOCATION.kind();
            case VECTOR -> new Kind.Vector(3, scalar(Unit.NUMBER, clauses));
            case DIRECTION, POINT, COLOR, TOGGLE, STROKES -> Kind.Plain.valueOf(type.name());
            case MAP -> new Kind.File(List.of(MediaType.IMAGE, MediaType.VIDEO));
            case MATTE -> new Kind.File(MediaType.VIDEO);
            case LOGO, SPRITE -> new Kind.File(MediaType.IMAGE);
            case CHOICE -> {
                if (values.size() < 2
                        || Set.copyOf(values).size() < values.size()
                        || !values.stream().allMatch(option -> option.matches("[a-z][a-z0-9]*(-[a-z0-9]+)*"))) {
                    throw new WipelineException("a choice needs two or more different options, in lower case");
                }
                yield new Kind.Choice(values);
            }
        };
    }

    private static Value fallbackOf(Type type, List<String> values) {
        return switch (type) {
            case NUMBER, COUNT, PERCENT, PIXELS, DEGREES, DIRECTION ->
                Value.of(numbers(values, 1).getFirst());
            case POINT, OFFSET -> new Value.Vector(numbers(values, 2));
            case LOCATION, VECTOR -> new Value.Vector(numbers(values, 3));
            case COLOR -> Rgba.parse(String.join("", values));
            case TOGGLE ->
                switch (String.join(" ", values)) {
                    case "true" -> new Value.Flag(true);
                    case "false", "" -> new Value.Flag(false);
                    default -> throw new WipelineException("a toggle is true or false");
                };
            case CHOICE -> new Value.Text(values.getFirst());
            case MAP, MATTE, LOGO, SPRITE -> Value.Unset.UNSET;
            case STROKES -> new Value.Strokes(List.of());
        };
    }

    private static Kind.Scalar scalar(Unit unit, Map<String, List<String>> clauses) {
        List<String> slider =
                clauses.getOrDefault("slider", unit == Unit.DEGREES ? List.of("-180", "180") : List.of("0", "1"));
        boolean unbounded = unit == Unit.DEGREES && !clauses.containsKey("slider");
        return new Kind.Scalar(
                unit, range(slider), unbounded ? Range.ANY : range(clauses.getOrDefault("legal", slider)));
    }

    private static Range range(List<String> words) {
        List<Double> ends = numbers(words, 2);
        if (ends.getFirst() >= ends.getLast()) {
            throw new WipelineException("a range goes from a lower number to a higher one");
        }
        return new Range(ends.getFirst(), ends.getLast());
    }

    private static List<Double> numbers(List<String> words, int count) {
        if (words.size() != count) {
            throw new WipelineException("expected " + (count == 1 ? "a number" : count + " numbers"));
        }
        return words.stream()
                .map(word -> Range.ANY.require(Decimals.parse(word)))
                .toList();
    }

    private static Parameter<?> conditional(Parameter<?> parameter, List<String> words, List<Parameter<?>> earlier) {
        List<String> options = words.stream().skip(2).toList();
        return earlier.stream()
                .filter(other -> !options.isEmpty() && other.name().equals(words.getFirst()))
                .filter(other ->
                        other.kind() instanceof Kind.Choice(List<String> offered) && offered.containsAll(options))
                .findFirst()
                .map(choice -> parameter.when(new Parameter.Condition(choice.key(), options)))
                .orElseThrow(() -> new WipelineException(
                        "\"when\" needs an earlier choice and its options, as in \"when shape is star\""));
    }
}
