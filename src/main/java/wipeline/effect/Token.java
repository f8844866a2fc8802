package wipeline.effect;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wipeline.problem.WipelineException;

/** A word, number or sign of GLSL, with where it stands in its source. Comments and blanks are not tokens. */
public record Token(String text, int start, int line) {
    private static final Pattern PIECE = Pattern.compile(
            "(?<skip>//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\\s++)"
                    + "|[A-Za-z_]\\w*+|0[xX]\\p{XDigit}++|(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?[fFuU]?"
                    + "|\\+\\+|--|##|&&|\\|\\||(?:<<|>>|[-+*/%<>=!&|^])=?|.",
            Pattern.DOTALL);

    public static List<Token> split(String source) {
        List<Token> tokens = new ArrayList<>();
        Matcher piece = PIECE.matcher(source);
        int line = 1;
        while (piece.find()) {
            if (piece.group("skip") == null) {
                tokens.add(new Token(piece.group(), piece.start(), line));
            } else {
                line += (int) piece.group()
                        .chars()
                        .filter(character -> character == '\n')
                        .count();
            }
        }
        return tokens;
    }

    public boolean is(String other) {
        return text.equals(other);
    }

    public boolean isWord() {
        return Character.isLetter(text.charAt(0)) || text.charAt(0) == '_';
    }

    /** Whether it is a sign that changes a variable. */
    public boolean assigns() {
        return text.matches("\\+\\+|--|(<<|>>|[-+*/%&|^])?=");
    }

    public int end() {
        return start + text.length();
    }

    /** How it changes the depth of brackets of any sort: 1, 0 or -1. */
    public int nesting() {
        return switch (text) {
            case "(", "[", "{" -> 1;
            case ")", "]", "}" -> -1;
            default -> 0;
        };
    }

    WipelineException error(String message) {
        return new WipelineException("line " + line + ": " + message);
    }

    /** The index of the bracket that closes the one at {@code open}. */
    public static int closing(List<Token> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i++) {
            depth += tokens.get(i).nesting();
            if (depth == 0) {
                return i;
            }
        }
        throw tokens.get(open).error("this " + tokens.get(open).text + " is never closed");
    }

    /** The index just past the statement that starts at {@code start}. */
    public static int statementEnd(List<Token> tokens, int start) {
        int next = start;
        while (next < tokens.size()) {
            Token token = tokens.get(next);
            next = (token.nesting() > 0 ? closing(tokens, next) : next) + 1;
            boolean elseFollows = next < tokens.size() && tokens.get(next).is("else");
            if ((token.is("{") || token.is(";")) && !elseFollows) {
                break;
            }
        }
        return next;
    }

    /** Splits at each separator that is not inside brackets. */
    public static List<List<Token>> splitAt(List<Token> tokens, String separator) {
        List<List<Token>> pieces = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            depth += tokens.get(i).nesting();
            if (depth == 0 && tokens.get(i).is(separator)) {
                pieces.add(tokens.subList(start, i));
                start = i + 1;
            }
        }
        pieces.add(tokens.subList(start, tokens.size()));
        return pieces;
    }
}
