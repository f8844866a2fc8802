package wipeline.export.engine;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import wipeline.model.Decimals;
import wipeline.model.Easing;
import wipeline.model.Key;
import wipeline.model.Kind;
import wipeline.model.Moment;
import wipeline.model.Parameter;
import wipeline.model.Range;
import wipeline.model.Rgba;
import wipeline.model.Track;
import wipeline.model.Words;

/** Values and tracks as GLSL expressions. */
final class Glsl {
    private Glsl() {}

    static String number(double value) {
        String text = Decimals.exact(Double.parseDouble(Float.toString((float) value)));
        return text.contains(".") ? text : text + ".0";
    }

    static String floatType(int size) {
        return size == 1 ? "float" : "vec" + size;
    }

    static String literal(List<Double> numbers) {
        String listed = numbers.stream().map(Glsl::number).collect(joining(", "));
        return numbers.size() == 1 ? listed : floatType(numbers.size()) + "(" + listed + ")";
    }

    /** A float expression as one of the types that a gl-transition may declare. */
    static String converted(String expression, String type) {
        if (type.startsWith("i")) {
            return type + "(floor(" + expression + " + 0.5))";
        }
        return type.equals("vec3") ? "vec3((" + expression + ").xyz)" : expression;
    }

    /** The value of a track at {@code time}: its first key, plus each segment's change as far as that has got. */
    static String track(Track track, Parameter parameter, String time, Moment moment) {
        boolean color = parameter.kind() == Kind.Plain.COLOR;
        List<List<Double>> values = track.keys().stream()
                .map(key -> key.value().at(moment))
                .map(value -> value instanceof Rgba(double red, double green, double blue, double alpha)
                        ? List.of(red * alpha, green * alpha, blue * alpha, alpha)
                        : value.components())
                .toList();
        StringBuilder sum = new StringBuilder(literal(values.getFirst()));
        for (int i = 1; i < values.size(); i++) {
            List<Double> start = values.get(i - 1);
            List<Double> end = values.get(i);
            if (!start.equals(end)) {
                Key key = track.keys().get(i - 1);
                String share = "wl_segment(" + time + ", " + number(key.time()) + ", "
                        + number(track.keys().get(i).time()) + ")";
                sum.append("\n    + ")
                        .append(literal(IntStream.range(0, end.size())
                                .mapToObj(n -> end.get(n) - start.get(n))
                                .toList()))
                        .append(" * ")
                        .append(eased(key.easing(), share));
            }
        }
        Range legal = parameter.kind().numbers().map(Kind.Scalar::legal).orElse(Range.UNIT);
        return color
                ? "wl_straight(" + sum + ")"
                : "clamp(" + sum + ", " + number(legal.min()) + ", " + number(legal.max()) + ")";
    }

    /** Calls into shaders/export/easings.glsl. */
    private static String eased(Easing easing, String share) {
        return switch (easing) {
            case Easing.Linear _ -> "clamp(" + share + ", 0.0, 1.0)";
            case Easing.Bezier(double x1, double y1, double x2, double y2) ->
                "wl_bezier(" + share + ", " + literal(List.of(x1, y1, x2, y2)) + ")";
            case Easing.Steps(int count, boolean early) ->
                "wl_steps(" + share + ", " + number(count) + ", " + number(early ? 1 : 0) + ")";
            case Easing.Springy(Easing.Spring spring, Easing.Springy.End end) -> {
                UnaryOperator<String> in = time -> "wl_" + Words.id(spring) + "(clamp(" + time + ", 0.0, 1.0))";
                yield switch (end) {
                    case IN -> in.apply(share);
                    case OUT -> "(1.0 - " + in.apply("1.0 - " + share) + ")";
                    case IN_OUT ->
                        "0.5 * (" + in.apply("2.0 * " + share) + " + 1.0 - " + in.apply("2.0 - 2.0 * " + share) + ")";
                };
            }
        };
    }
}
