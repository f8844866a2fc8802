package wipeline.effect;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wipeline.model.Decimals;
import wipeline.model.Effect;
import wipeline.model.Kind;
import wipeline.model.MediaType;
import wipeline.model.Parameter;
import wipeline.model.Range;
import wipeline.model.Rgba;
import wipeline.model.Sampler;
import wipeline.model.Unit;
import wipeline.model.Value;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** Reads a shader in the gl-transitions format, whose uniforms have their defaults in comments. */
public final class GlTransition {
    private static final Pattern DEFAULT = Pattern.compile("(?://|/\\*)\\s*=\\s*(\\w+\\s*\\([^)]*\\)|[^\\s;*,]+)");
    private static final Pattern TYPE = Pattern.compile("float|int|bool|i?vec[234]|sampler2D");
    private static final Set<String> GIVEN = Set.of("progress", "ratio");

    private GlTransition() {}

    /** The effect, or a refusal if its declarations or loops are unsound. */
    public static Effect parse(String name, String text) {
        Outline outline = Outline.of(SourceText.normalised(text));
        WorkLimit.check(outline);
        if (!outline.functions().containsKey("transition")) {
            throw new WipelineException("a gl-transition must define vec4 transition(vec2 uv)");
        }
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        for (List<Token> uniform : outline.uniforms()) {
            for (Token variable : Outline.declared(uniform)) {
                Parameter parameter = WipelineException.at(
                        "line " + variable.line(), () -> parameterOf(outline.source(), uniform, variable));
                if (GIVEN.contains(variable.text()) || parameters.put(variable.text(), parameter) != null) {
                    throw variable.error(variable.text() + " is declared already");
                }
            }
        }
        return effect(name, outline.source(), List.copyOf(parameters.values()));
    }

    /** Like {@link #parse}, but unsound text is kept, with no parameters, so that it can be mended. It will not render. */
    public static Effect draft(String name, String text) {
        try {
            return parse(name, text);
        } catch (WipelineException failure) {
            return Effect.broken(
                    name,
                    Effect.Category.SHADER,
                    SourceText.normalised(text),
                    name + ": " + failure.getMessage() + ".");
        }
    }

    /** The {@code Author} and {@code License} lines, which travel with the shader. */
    public static List<String> credits(String source) {
        return source.lines()
                .map(String::strip)
                .filter(line -> line.matches("(?i)//\\s*(author|license)\\s*:.*"))
                .map(line -> line.substring(2).strip())
                .toList();
    }

    private static Effect effect(String name, String source, List<Parameter> parameters) {
        List<Sampler> samplers = parameters.stream()
                .filter(parameter -> parameter.kind() instanceof Kind.File)
                .map(parameter -> new Sampler(parameter, Sampler.Feed.PICTURE))
                .toList();
        String help = "A gl-transition. " + String.join(". ", credits(source));
        return new Effect(
                name, Effect.Category.SHADER, name, help.strip(), parameters, samplers, source, Effect.Origin.EMBEDDED);
    }

    private static Parameter parameterOf(String source, List<Token> uniform, Token variable) {
        String type = Outline.withoutQualifiers(uniform).getFirst().text();
        if (!TYPE.matcher(type).matches() || uniform.stream().anyMatch(token -> token.is("[") || token.is("="))) {
            throw new WipelineException(
                    "a parameter is a plain float, int, bool, vec, ivec or sampler2D, with its default in a comment");
        }
        String key = Effect.PARAMS + variable.text();
        String label = Words.label(variable.text());
        String help = "The shader's " + type + " " + variable.text() + ".";
        if (type.equals("sampler2D")) {
            return Parameter.of(key, label, new Kind.File(MediaType.IMAGE), Value.Unset.UNSET, help);
        }

        // The default follows the name, or the semicolon when several names share it.
        Matcher comment = DEFAULT.matcher(source)
                .region(variable.end(), source.indexOf('\n', uniform.getLast().start()));
        String written = comment.find() ? comment.group(1) : "0";
        if (type.equals("bool")) {
            return Parameter.of(key, label, Kind.Plain.TOGGLE, new Value.Flag(written.matches("true|1")), help);
        }

        int size = type.contains("vec") ? type.charAt(type.length() - 1) - '0' : 1;
        List<Double> numbers = numbersOf(written, size);
        String lowerName = variable.text().toLowerCase(Locale.ROOT);
        if (type.matches("vec[34]")
                && lowerName.matches(".*colou?r.*")
                && numbers.stream().allMatch(number -> number >= 0 && number <= 1)) {
            return Parameter.of(
                    key,
                    label,
                    Kind.Plain.COLOR,
                    new Rgba(numbers.get(0), numbers.get(1), numbers.get(2), size == 4 ? numbers.get(3) : 1),
                    help);
        }
        if (type.equals("vec2") && lowerName.matches(".*cent(er|re).*")) {
            return Parameter.of(key, label, Kind.Plain.POINT, new Value.Vector(numbers), help);
        }
        Kind.Scalar each =
                new Kind.Scalar(type.startsWith("i") ? Unit.COUNT : Unit.NUMBER, sliderFor(numbers), Range.ANY);
        return size == 1
                ? Parameter.of(key, label, each, Value.of(numbers.getFirst()), help)
                : Parameter.of(key, label, new Kind.Vector(size, each), new Value.Vector(numbers), help);
    }

    private static List<Double> numbersOf(String written, int size) {
        List<Double> numbers = Stream.of(
                        written.replaceAll("^\\w+\\s*\\(|\\)$", "").split(",", -1))
                .map(number -> Range.ANY.require(Decimals.parse(number.strip().replaceFirst("(?<=[\\d.])[fF]$", ""))))
                .toList();
        if (numbers.size() != 1 && numbers.size() != size) {
            throw new WipelineException("the default " + written + " does not have " + size + " numbers");
        }
        return numbers.size() == size ? numbers : Collections.nCopies(size, numbers.getFirst());
    }

    /** The format has no ranges, so the slider reaches to twice the default. */
    private static Range sliderFor(List<Double> defaults) {
        double reach =
                Math.max(1, 2 * defaults.stream().mapToDouble(Math::abs).max().orElseThrow());
        return new Range(defaults.stream().anyMatch(number -> number < 0) ? -reach : 0, reach);
    }
}
