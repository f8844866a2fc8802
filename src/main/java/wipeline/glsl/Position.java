package wipeline.glsl;

import wipeline.problem.WipelineException;

/**
 * A line of someone's source.
 *
 * @param source its name for the user; empty for Wipeline's own code, and where the caller names it
 */
public record Position(String source, int line) {
    /** For code that no person has written. */
    public static final Position NOWHERE = new Position("", 0);

    public WipelineException error(String message) {
        return new WipelineException((line == 0 ? "" : "line " + line + ": ") + message);
    }

    /** As the start of a message. */
    String prefix() {
        return source.isEmpty() ? "" : source + ": line " + line + ": ";
    }
}
