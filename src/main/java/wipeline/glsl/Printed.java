package wipeline.glsl;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Source for a compiler.
 *
 * @param origins where each of its lines came from
 */
public record Printed(String text, List<Position> origins) {
    /** Mesa writes "0:12(3): error:", NVIDIA "0(12) : error C0000:", and the others "ERROR: 0:12:". */
    private static final Pattern ENTRY = Pattern.compile(
            "(?:ERROR: )?\\d+[:(](\\d{1,9})(?:\\(\\d+\\)|\\))? ?: (?:(?:preprocessor )?error(?: \\w+)?: )?(.*)");

    private static final Pattern OWN_LINE = Pattern.compile("line (\\d{1,9}): ");

    /** For source that was written whole, and that no author's code is in. */
    public static Printed verbatim(String text) {
        return new Printed(text, List.of());
    }

    /** The author's lines that a message speaks of, counted from 1. */
    public static List<Integer> linesIn(String message) {
        return OWN_LINE.matcher(message)
                .results()
                .map(line -> Integer.valueOf(line.group(1)))
                .toList();
    }

    /** Turns a driver's log into messages on the author's own lines, and under their own names. */
    public String explain(String log) {
        List<String> errors = log.lines()
                .map(ENTRY::matcher)
                .filter(entry -> entry.matches() && !entry.group(2).startsWith("warning"))
                .map(entry -> placeOf(Integer.parseInt(entry.group(1))) + withoutPrefixes(entry.group(2)))
                .distinct()
                .limit(3)
                .toList();
        return errors.isEmpty() ? "The shader does not compile: " + log.strip() : String.join("\n", errors);
    }

    static String withoutPrefixes(String message) {
        return message.replaceAll("wl_[a-z]+\\d+_", "");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Printed that && text.equals(that.text);
    }

    /** By the text alone, which remembers its hash: programs are looked up by it for every frame. */
    @Override
    public int hashCode() {
        return text.hashCode();
    }

    private String placeOf(int line) {
        return line >= 1 && line <= origins.size() ? origins.get(line - 1).prefix() : "";
    }
}
