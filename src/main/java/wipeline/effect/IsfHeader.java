package wipeline.effect;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import wipeline.glsl.Lexer;
import wipeline.glsl.Token;
import wipeline.model.Decimals;
import wipeline.model.Kind;
import wipeline.model.Parameter;
import wipeline.model.Range;
import wipeline.model.Rgba;
import wipeline.problem.WipelineException;

/** The JSON in the comment that an ISF file starts with. */
record IsfHeader(JsonNode json) {
    private static final Set<String> GIVEN = Set.of("startImage", "endImage", "progress");

    static Optional<IsfHeader> of(String source) {
        Optional<Token> comment = Lexer.comments(source).stream()
                .filter(token -> token.content().startsWith("{"))
                .findFirst();
        if (comment.isEmpty() || !Lexer.mentions(source, "gl_FragColor")) {
            return Optional.empty();
        }
        try {
            return Optional.of(new IsfHeader(JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .build()
                    .readTree(comment.get().content())));
        } catch (JacksonException _) {
            throw comment.get().position().error("the ISF header is not valid JSON");
        }
    }

    Optional<String> credit() {
        return Optional.of(json.path("CREDIT").asString(""))
                .filter(text -> !text.isBlank())
                .map(text -> "Author: " + text);
    }

    /** The pictures that it reads besides the two sides. */
    List<String> pictures() {
        return Stream.concat(
                        inputs().filter(input -> typeOf(input).equals("image")).map(IsfHeader::nameOf),
                        json.path("IMPORTED").propertyNames().stream().map(IsfHeader::checked))
                .toList();
    }

    /** Its inputs, as a gl-transition would declare them. */
    String declarations() {
        if (!json.path("INPUTS").valueStream().map(IsfHeader::nameOf).toList().containsAll(GIVEN)) {
            throw new WipelineException(
                    "this ISF file is no transition: it needs the inputs startImage, endImage and progress");
        }
        if (json.path("PASSES").size() > 1 || json.path("PASSES").path(0).has("TARGET")) {
            throw new WipelineException(
                    "this ISF file has PASSES, and only one that draws in a single pass can be imported");
        }
        List<String> pictures = pictures();
        return Stream.concat(
                        inputs().filter(input -> !typeOf(input).equals("image")).map(IsfHeader::uniformOf),
                        IntStream.range(0, pictures.size()).mapToObj(i -> "#define " + pictures.get(i) + " " + (i + 2)))
                .collect(joining("\n", "", "\n"));
    }

    /** Gives each row the label, the range and the kind that the header says. */
    Map<String, UnaryOperator<Parameter<?>>> refinements() {
        Map<String, UnaryOperator<Parameter<?>>> refinements = new HashMap<>();
        inputs().forEach(input -> refinements.put(nameOf(input), row -> {
            List<Double> numbers = row.fallback().components();
            boolean color = typeOf(input).equals("color");
            double min = input.path("MIN").asDouble(0);
            double max = input.path("MAX").asDouble(0);
            Kind kind = switch (row.kind()) {
                case Kind.Scalar scalar
                when min < max -> new Kind.Scalar(scalar.unit(), new Range(min, max), scalar.legal());
                case Kind.Vector _ when color -> Kind.Plain.COLOR;
                case Kind.Vector _ when input.path("MAX").path(0).asDouble(0) == 1 -> Kind.Plain.POINT;
                default -> row.kind();
            };
            return Parameter.of(
                    row.key(),
                    input.path("LABEL").asString(row.label()),
                    kind,
                    color ? new Rgba(numbers.get(0), numbers.get(1), numbers.get(2), numbers.get(3)) : row.fallback(),
                    row.help());
        }));
        return refinements;
    }

    private Stream<JsonNode> inputs() {
        return json.path("INPUTS").valueStream().filter(input -> !GIVEN.contains(nameOf(input)));
    }

    private static String uniformOf(JsonNode input) {
        String type = switch (typeOf(input)) {
            case "float" -> "float";
            case "long" -> "int";
            case "bool", "event" -> "bool";
            case "point2D" -> "vec2";
            case "color" -> "vec4";
            default ->
                throw new WipelineException(
                        "the ISF input " + nameOf(input) + " has a type that a transition cannot be given");
        };
        JsonNode value = input.path("DEFAULT");
        String numbers = (value.isArray() ? value.valueStream() : Stream.of(value))
                .map(number -> Decimals.exact(
                        Range.ANY.require(number.isBoolean() && number.booleanValue() ? 1 : number.asDouble(0))))
                .collect(joining(", "));
        return "uniform " + type + " " + nameOf(input) + "; // = "
                + (value.isArray() ? type + "(" + numbers + ")" : numbers);
    }

    private static String typeOf(JsonNode input) {
        return input.path("TYPE").asString("");
    }

    private static String nameOf(JsonNode input) {
        return checked(input.path("NAME").asString(""));
    }

    /** It goes into code. */
    private static String checked(String name) {
        if (!name.matches("[A-Za-z_]\\w{0,60}")) {
            throw new WipelineException("an ISF input needs a plain name");
        }
        return name;
    }
}
