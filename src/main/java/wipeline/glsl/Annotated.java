package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A name that is declared at the top level, with the comments around it. This is known before the source is parsed, since
 * what the comments say may bring names of their own.
 *
 * @param above the comment on the line before the declaration
 * @param after the comments from the name to the end of the declaration's last line
 */
public record Annotated(String type, Token name, Optional<Token> above, List<Token> after) {
    /** Each name of each uniform declaration. */
    public static List<Annotated> uniforms(List<Token> tokens) {
        List<Annotated> found = new ArrayList<>();
        for (int start = 0; start < tokens.size(); start++) {
            if (tokens.get(start).is("uniform")) {
                int end = start;
                while (end < tokens.size() - 1 && !tokens.get(end).is(";")) {
                    end++;
                }
                addNames(tokens, start, end, found);
                start = end;
            }
        }
        return found;
    }

    /** Each function that has a comment right after its opening brace, on the same line. */
    public static List<Annotated> functions(List<Token> tokens) {
        List<Annotated> found = new ArrayList<>();
        int depth = 0;
        int name = -1;
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            name = depth == 0 && token.is("(") ? i - 1 : name;
            if (depth == 0
                    && token.is("{")
                    && name > 0
                    && tokens.get(i - 1).is(")")
                    && !commentsAfter(tokens, i, i).isEmpty()) {
                found.add(new Annotated(
                        tokens.get(name - 1).text(), tokens.get(name), Optional.empty(), commentsAfter(tokens, i, i)));
            }
            depth += token.is("{") || token.is("(") ? 1 : token.is("}") || token.is(")") ? -1 : 0;
        }
        return found;
    }

    /** Its name in the parsed unit. */
    public String symbol() {
        return symbolOf(name.text());
    }

    public static String symbolOf(String name) {
        return Parser.OWN + Renaming.legal(name);
    }

    private static void addNames(List<Token> tokens, int start, int end, List<Annotated> found) {
        Optional<Token> above = Optional.of(tokens.get(Math.max(0, start - 1)))
                .filter(token -> token.kind() == Token.Kind.COMMENT
                        && token.position().line()
                                == tokens.get(start).position().line() - 1);
        List<Token> comments = commentsAfter(tokens, start, end);
        String type = "";
        boolean nameIsDue = true;
        int commentsPassed = 0;
        for (Token token : tokens.subList(start + 1, end + 1)) {
            if (token.kind() == Token.Kind.COMMENT) {
                commentsPassed++;
            } else if (type.isEmpty()) {
                type = Keywords.PRECISIONS.contains(token.text()) ? "" : token.text();
            } else {
                if (nameIsDue && token.kind() == Token.Kind.WORD) {
                    found.add(new Annotated(type, token, above, comments.subList(commentsPassed, comments.size())));
                }
                nameIsDue = token.is(",");
            }
        }
    }

    private static List<Token> commentsAfter(List<Token> tokens, int start, int end) {
        int last = end;
        while (last + 1 < tokens.size()
                && tokens.get(last + 1).kind() == Token.Kind.COMMENT
                && tokens.get(last + 1).position().line()
                        == tokens.get(end).position().line()) {
            last++;
        }
        return tokens.subList(start, last + 1).stream()
                .filter(token -> token.kind() == Token.Kind.COMMENT)
                .toList();
    }
}
