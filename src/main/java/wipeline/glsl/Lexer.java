package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;

/** Splits source into tokens. It refuses nothing, so it also serves text that is still being typed. */
public final class Lexer {
    /** Longest first. */
    private static final List<String> SIGNS =
            List.of("<<= >>= ++ -- << >> <= >= == != && || ^^ += -= *= /= %= &= |= ^= ##".split(" "));

    private final String name;
    private final String text;
    private final List<Token> tokens = new ArrayList<>();
    private int next;
    private int line = 1;
    private boolean lineHasCode;
    private boolean inDirective;

    private Lexer(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public static List<Token> split(String name, String text) {
        Lexer lexer = new Lexer(name, text);
        while (lexer.next < text.length()) {
            lexer.advance();
        }
        lexer.endLine();
        return lexer.tokens;
    }

    public static List<Token> comments(String text) {
        return split("", text).stream()
                .filter(token -> token.kind() == Token.Kind.COMMENT)
                .toList();
    }

    /** Whether the code has a word, outside its comments. */
    public static boolean mentions(String text, String word) {
        return split("", text).stream().anyMatch(token -> token.is(word));
    }

    /** The same source with one word replaced, outside its comments. */
    public static String replaceWord(String text, String word, String replacement) {
        StringBuilder replaced = new StringBuilder(text);
        split("", text).reversed().stream()
                .filter(token -> token.is(word))
                .forEach(token -> replaced.replace(token.offset(), token.end(), replacement));
        return replaced.toString();
    }

    private void advance() {
        char first = text.charAt(next);
        if (first == '\n') {
            endLine();
            line++;
            next++;
        } else if (first == '\\' && at(next + 1) == '\n') {
            line++;
            next += 2;
        } else if (Character.isWhitespace(first)) {
            next++;
        } else if (first == '/' && (at(next + 1) == '/' || at(next + 1) == '*')) {
            comment();
        } else if (first == '#' && !lineHasCode) {
            inDirective = true;
            add(Token.Kind.DIRECTIVE, next + 1);
        } else if (isDigit(first) || (first == '.' && isDigit(at(next + 1)))) {
            add(Token.Kind.NUMBER, endOfNumber());
        } else if (isWordPart(first)) {
            int end = next;
            while (isWordPart(at(end))) {
                end++;
            }
            add(Token.Kind.WORD, end);
        } else {
            add(Token.Kind.SIGN, next + lengthOfSign());
        }
    }

    private void comment() {
        boolean block = at(next + 1) == '*';
        int close = text.indexOf(block ? "*/" : "\n", next + 2);
        int end = close < 0 ? text.length() : close + (block ? 2 : 0);
        tokens.add(new Token(Token.Kind.COMMENT, text.substring(next, end), next, new Position(name, line)));
        for (; next < end; next++) {
            line += text.charAt(next) == '\n' ? 1 : 0;
        }
    }

    private int endOfNumber() {
        boolean hexadecimal = at(next + 1) == 'x' || at(next + 1) == 'X';
        int end = next + 1;
        while (isWordPart(at(end))
                || at(end) == '.'
                || (!hexadecimal && (at(end) == '+' || at(end) == '-') && (at(end - 1) | ' ') == 'e')) {
            end++;
        }
        return end;
    }

    private int lengthOfSign() {
        if ("=+-<>&|^#".indexOf(at(next + 1)) >= 0) {
            for (String sign : SIGNS) {
                if (text.startsWith(sign, next)) {
                    return sign.length();
                }
            }
        }
        return 1;
    }

    private void endLine() {
        if (inDirective) {
            add(Token.Kind.END, next);
        }
        inDirective = false;
        lineHasCode = false;
    }

    private void add(Token.Kind kind, int end) {
        tokens.add(new Token(kind, text.substring(next, end), next, new Position(name, line)));
        next = end;
        lineHasCode = true;
    }

    private char at(int index) {
        return index < text.length() ? text.charAt(index) : '\0';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isWordPart(char character) {
        return character == '_' || (character < 128 && Character.isLetterOrDigit(character));
    }
}
