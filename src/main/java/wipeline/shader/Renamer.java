package wipeline.shader;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wipeline.effect.Outline;
import wipeline.effect.Token;

/** Gives an effect's global names a prefix, so that any effects can share one shader. Lines keep their numbers. */
final class Renamer {
    private static final Pattern TYPE = Pattern.compile("float|u?int|bool|[iub]?vec[234]|mat[234]|sampler2D");

    private final Map<String, String> names;
    private final Map<Token, String> replacements = new TreeMap<>(Comparator.comparingInt(Token::start));

    private Renamer(Map<String, String> names) {
        this.names = names;
    }

    /** The source with its uniform declarations blanked, and each of {@code names} replaced where no local hides it. */
    static String rename(Outline outline, Map<String, String> names) {
        Renamer renamer = new Renamer(names);
        outline.directives().forEach(directive -> renamer.renameAll(directive, _ -> false));
        for (List<Token> statement : outline.statements()) {
            if (statement.getFirst().is("uniform") || statement.getFirst().is("precision")) {
                statement.forEach(token -> renamer.replacements.put(token, ""));
            } else {
                BitSet hidden = localUses(statement, names.keySet());
                renamer.renameAll(statement, hidden::get);
            }
        }
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Token, String> entry : renamer.replacements.entrySet()) {
            text.append(outline.source(), copied, entry.getKey().start()).append(entry.getValue());
            copied = entry.getKey().end();
        }
        return text.append(outline.source().substring(copied)).toString();
    }

    private void renameAll(List<Token> tokens, IntPredicate hidden) {
        for (int i = 0; i < tokens.size(); i++) {
            String replacement = names.get(tokens.get(i).text());
            if (replacement != null
                    && (i == 0 || !tokens.get(i - 1).is("."))
                    && !(hidden.test(i) && tokens.getFirst().is("struct"))) {
                // Some targets let no local hide a global, so it gets a name of its own too.
                replacements.put(tokens.get(i), hidden.test(i) ? tokens.get(i).text() + "Here" : replacement);
            }
        }
    }

    /** The tokens that are a parameter, local variable or struct member with the name of a global. */
    private static BitSet localUses(List<Token> statement, Set<String> globals) {
        BitSet hidden = new BitSet();
        Deque<Integer> open = new ArrayDeque<>();
        int declaringAtDepth = -1;
        for (int i = 1; i < statement.size(); i++) {
            Token token = statement.get(i);
            Token previous = statement.get(i - 1);
            if (token.isWord() && TYPE.matcher(previous.text()).matches()) {
                declaringAtDepth = open.size();
            }
            boolean declared = token.isWord()
                    && open.size() == declaringAtDepth
                    && (previous.is(",") || TYPE.matcher(previous.text()).matches());
            if (declared && !open.isEmpty() && globals.contains(token.text())) {
                hide(statement, i, open.getFirst(), hidden);
            }
            if (token.is(";") || token.is("{")) {
                declaringAtDepth = -1;
            }
            if (token.nesting() > 0) {
                open.push(i);
            } else if (token.nesting() < 0) {
                open.pop();
            }
        }
        return hidden;
    }

    /** A local is in scope from the end of its initialiser to the end of its block, loop or function. */
    private static void hide(List<Token> statement, int declaration, int bracket, BitSet hidden) {
        int close = Token.closing(statement, bracket);
        int end = statement.get(bracket).is("{") ? close : Token.statementEnd(statement, close + 1);
        List<Token> rest = statement.subList(declaration, close);
        int start = declaration
                + Math.min(
                        Token.splitAt(rest, ",").getFirst().size(),
                        Token.splitAt(rest, ";").getFirst().size());
        hidden.set(declaration);
        IntStream.range(start, end)
                .filter(i -> statement.get(i).is(statement.get(declaration).text()))
                .forEach(hidden::set);
    }
}
