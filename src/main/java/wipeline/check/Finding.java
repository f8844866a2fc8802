package wipeline.check;

import java.util.Optional;
import java.util.function.UnaryOperator;
import wipeline.model.Design;

/**
 * One fault.
 *
 * @param code a word that stays the same for each kind of fault, for scripts
 * @param frame where to look
 */
public record Finding(Severity severity, String code, String message, int frame, Optional<Fix> fix) {
    public enum Severity {
        ERROR,
        WARNING
    }

    public record Fix(String label, UnaryOperator<Design> edit) {}

    static Finding error(String code, String message, int frame) {
        return new Finding(Severity.ERROR, code, message, frame, Optional.empty());
    }

    static Finding warning(String code, String message, int frame) {
        return new Finding(Severity.WARNING, code, message, frame, Optional.empty());
    }

    Finding withFix(Optional<Fix> offered) {
        return new Finding(severity, code, message, frame, offered);
    }
}
