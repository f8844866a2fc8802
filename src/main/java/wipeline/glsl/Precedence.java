package wipeline.glsl;

import java.util.Set;

/** How tightly operators bind. */
final class Precedence {
    static final int COMMA = 1;
    static final int ASSIGNMENT = 2;
    static final int CONDITIONAL = 3;
    static final int PREFIX = 15;
    static final int POSTFIX = 16;

    static final Set<String> PREFIXES = Set.of("+", "-", "!", "~", "++", "--");

    private Precedence() {}

    /** 0 for what is no operator between two values. */
    static int of(String operator) {
        return switch (operator) {
            case "," -> COMMA;
            case "?" -> CONDITIONAL;
            case "||" -> 4;
            case "^^" -> 5;
            case "&&" -> 6;
            case "|" -> 7;
            case "^" -> 8;
            case "&" -> 9;
            case "==", "!=" -> 10;
            case "<", ">", "<=", ">=" -> 11;
            case "<<", ">>" -> 12;
            case "+", "-" -> 13;
            case "*", "/", "%" -> 14;
            default -> Typing.ASSIGNMENTS.contains(operator) ? ASSIGNMENT : 0;
        };
    }
}
