package wipeline.glsl;

import java.util.List;
import java.util.function.Supplier;
import wipeline.problem.WipelineException;

/** The parsers' place among the tokens. */
final class Cursor {
    /** Deeper than any person nests, and shallow enough for every walk of the tree. */
    private static final int DEEPEST = 100;

    private final List<Token> tokens;
    private final Token end;
    private int next;
    private int depth;

    Cursor(List<Token> tokens, Position otherwise) {
        this.tokens = tokens;
        end = new Token(
                Token.Kind.END,
                "the end",
                0,
                tokens.isEmpty() ? otherwise : tokens.getLast().position());
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return next + ahead < tokens.size() ? tokens.get(next + ahead) : end;
    }

    boolean isAtEnd() {
        return next >= tokens.size();
    }

    Token take() {
        Token token = peek();
        next++;
        return token;
    }

    /** Takes the next token if it is this one. */
    boolean takes(String text) {
        boolean found = peek().is(text);
        next += found ? 1 : 0;
        return found;
    }

    Token expect(String text) {
        if (!peek().is(text)) {
            // What is missing belongs after the last token, which may be some lines up.
            throw (next == 0 ? peek() : tokens.get(Math.min(next, tokens.size()) - 1))
                    .position()
                    .error("expected " + text + " before " + shown(peek()));
        }
        return take();
    }

    Token name() {
        if (peek().kind() != Token.Kind.WORD || peek().isKeyword()) {
            throw unexpected("a name");
        }
        return take();
    }

    WipelineException unexpected(String wanted) {
        return peek().position().error("expected " + wanted + ", not " + shown(peek()));
    }

    <T> T nested(Supplier<T> parser) {
        if (++depth > DEEPEST) {
            throw peek().position().error("this nests more than " + DEEPEST + " deep");
        }
        T result = parser.get();
        depth--;
        return result;
    }

    private static String shown(Token token) {
        return token.kind() == Token.Kind.END ? token.text() : "\"" + token.text() + "\"";
    }
}
