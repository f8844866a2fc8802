package wipeline.shader;

import java.util.List;
import java.util.regex.Pattern;

/** Turns a driver's log about a composed shader into messages on the author's own lines. */
public final class CompileErrors {
    private static final String START = "// Begin: ";
    private static final String END = "// End.";
    /** Mesa writes "0:12(3): error:", NVIDIA "0(12) : error C0000:", and the others "ERROR: 0:12:". */
    private static final Pattern ENTRY = Pattern.compile(
            "(?:ERROR: )?\\d+[:(](\\d+)(?:\\(\\d+\\)|\\))? ?: (?:(?:preprocessor )?error(?: \\w+)?: )?(.*)");

    private static final Pattern OWN_LINE = Pattern.compile("line (\\d+): ");

    private CompileErrors() {}

    /** Wraps an author's code, so that its lines can be found again. */
    static String marked(String label, String code) {
        return START + label.replaceAll("[^\\p{Alnum} _.-]", "?") + "\n" + code + END + "\n";
    }

    public static String explain(String log, String source) {
        List<String> lines = source.lines().toList();
        List<String> errors = log.lines()
                .map(ENTRY::matcher)
                .filter(entry -> entry.matches() && !entry.group(2).startsWith("warning"))
                .map(entry -> placeOf(Integer.parseInt(entry.group(1)), lines)
                        + entry.group(2).replaceAll("wl_[a-z]+\\d+_", ""))
                .distinct()
                .limit(3)
                .toList();
        return errors.isEmpty() ? "The shader does not compile: " + log.strip() : String.join("\n", errors);
    }

    /** The author's lines that a message speaks of, counted from 1. */
    public static List<Integer> linesIn(String message) {
        return OWN_LINE.matcher(message)
                .results()
                .map(line -> Integer.valueOf(line.group(1)))
                .toList();
    }

    private static String placeOf(int line, List<String> lines) {
        for (int above = Math.min(line - 1, lines.size());
                above > 0 && !lines.get(above - 1).equals(END);
                above--) {
            if (lines.get(above - 1).startsWith(START)) {
                return lines.get(above - 1).substring(START.length()) + ": line " + (line - above) + ": ";
            }
        }
        return "An effect's function has the wrong parameters or result: ";
    }
}
