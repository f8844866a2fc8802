package wipeline.model;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import wipeline.problem.Spelling;

/** Easings in CSS's spelling. */
public final class EasingText {
    private static final Map<String, Easing> NAMED = buildNames();
    private static final Pattern BEZIER = Pattern.compile("cubic-bezier\\(([^,]+),([^,]+),([^,]+),([^,]+)\\)");
    private static final Pattern STEPS = Pattern.compile("steps\\((\\d{1,9})(?:,(?:jump-)?(start|end))?\\)");

    private EasingText() {}

    /** The easings that have a name, in the order to offer them. */
    public static Map<String, Easing> named() {
        return NAMED;
    }

    public static Easing parse(String text) {
        String compact = text.replaceAll("\\s|;$", "").toLowerCase(Locale.ROOT);
        Easing named = NAMED.get(compact);
        if (named != null) {
            return named;
        }
        Matcher bezier = BEZIER.matcher(compact);
        if (bezier.matches()) {
            double[] numbers = IntStream.rangeClosed(1, 4)
                    .mapToDouble(group -> Decimals.parse(bezier.group(group)))
                    .toArray();
            return new Easing.Bezier(numbers[0], numbers[1], numbers[2], numbers[3]);
        }
        Matcher steps = STEPS.matcher(compact);
        if (steps.matches()) {
            return new Easing.Steps(Integer.parseInt(steps.group(1)), "start".equals(steps.group(2)));
        }
        throw Spelling.unknown(
                "easing",
                text,
                Lists.joined(List.copyOf(NAMED.keySet()), List.of("cubic-bezier(a, b, c, d)", "steps(n)")));
    }

    public static String of(Easing easing) {
        return switch (easing) {
            case Easing.Bezier(double x1, double y1, double x2, double y2)
            when !NAMED.containsValue(easing) ->
                DoubleStream.of(x1, y1, x2, y2).mapToObj(Decimals::exact).collect(joining(", ", "cubic-bezier(", ")"));
            case Easing.Steps(int count, boolean early)
            when !NAMED.containsValue(easing) -> "steps(" + count + (early ? ", start)" : ")");
            default ->
                NAMED.entrySet().stream()
                        .filter(entry -> entry.getValue().equals(easing))
                        .findFirst()
                        .orElseThrow()
                        .getKey();
        };
    }

    private static Map<String, Easing> buildNames() {
        Map<String, Easing> names = new LinkedHashMap<>();
        names.put("linear", Easing.LINEAR);
        names.put("ease", new Easing.Bezier(0.25, 0.1, 0.25, 1));
        names.put("hold", Easing.HOLD);
        names.put("ease-in", new Easing.Bezier(0.42, 0, 1, 1));
        names.put("ease-out", new Easing.Bezier(0, 0, 0.58, 1));
        names.put("ease-in-out", Easing.EASE_IN_OUT);
        for (Easing.Spring spring : Easing.Spring.values()) {
            for (Easing.Springy.End end : Easing.Springy.End.values()) {
                names.put(Words.id(spring) + "-" + Words.id(end), new Easing.Springy(spring, end));
            }
        }
        return Collections.unmodifiableMap(names);
    }
}
