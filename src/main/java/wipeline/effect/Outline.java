package wipeline.effect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The top level of a GLSL file: its macros, functions and global variables.
 *
 * @param directives each line that starts with {@code #}
 * @param statements each top-level declaration, a function with its body
 */
public record Outline(String source, List<List<Token>> directives, List<List<Token>> statements) {

    private static final Set<String> QUALIFIERS = Set.of("const", "uniform", "highp", "mediump", "lowp");

    public static Outline of(String source) {

        List<List<Token>> directives = new ArrayList<>();
        List<Token> code = new ArrayList<>();
        for (List<Token> line : Token.split(source).stream()
                .collect(Collectors.groupingBy(Token::line, TreeMap::new, Collectors.toList()))
                .values()) {
            if (line.getFirst().is("#")) {
                directives.add(line);
            } else {
                code.addAll(line);
            }
        }
        return new Outline(source, directives, statementsOf(code));
    }

    /** The bodies of the functions, by name. Overloads share a name. */
    public Map<String, List<List<Token>>> functions() {
        return statements.stream()
                .filter(Outline::isFunction)
                .collect(Collectors.groupingBy(
                        function -> declared(function).getFirst().text(), LinkedHashMap::new, Collectors.toList()));
    }

    /** Each {@code #define}, from its name on. */
    public List<List<Token>> macros() {
        return directives.stream()
                .filter(line -> line.size() > 2 && line.get(1).is("define"))
                .map(line -> line.subList(2, line.size()))
                .toList();
    }

    public List<List<Token>> uniforms() {
        return statements.stream()
                .filter(statement -> statement.getFirst().is("uniform"))
                .toList();
    }

    /** Every name that the file brings into the global scope. */
    public Set<String> globalNames() {
        return Stream.concat(
                        macros().stream().map(List::getFirst),
                        statements.stream().flatMap(statement -> declared(statement).stream()))
                .map(Token::text)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public boolean mentions(String word) {
        return Stream.concat(directives.stream(), statements.stream())
                .flatMap(List::stream)
                .anyMatch(token -> token.is(word));
    }

    /** The declaration from its type on. */
    public static List<Token> withoutQualifiers(List<Token> statement) {
        return statement.stream()
                .dropWhile(token -> QUALIFIERS.contains(token.text()))
                .toList();
    }

    /** The names that one declaration introduces. */
    public static List<Token> declared(List<Token> statement) {
        List<Token> typed = withoutQualifiers(statement);
        if (typed.size() < 2 || typed.getFirst().is("precision")) {
            return List.of();
        }
        return Token.splitAt(typed.subList(1, typed.size()), ",").stream()
                .filter(declarator ->
                        !declarator.isEmpty() && declarator.getFirst().isWord())
                .map(List::getFirst)
                .toList();
    }

    public static boolean isFunction(List<Token> statement) {
        return statement.getLast().is("}") && !declared(statement).isEmpty();
    }

    private static List<List<Token>> statementsOf(List<Token> code) {
        List<List<Token>> statements = new ArrayList<>();
        int start = 0;
        int next = 0;
        while (next < code.size()) {
            Token token = code.get(next);
            if (token.nesting() < 0) {
                throw token.error("this " + token.text() + " closes nothing");
            }
            if (next == start && token.nesting() > 0) {
                throw token.error("a declaration cannot start with " + token.text());
            }
            boolean opensFunction =
                    token.is("{") && next > start && code.get(next - 1).is(")");
            next = (token.nesting() > 0 ? Token.closing(code, next) : next) + 1;
            if (opensFunction || token.is(";")) {
                statements.add(code.subList(start, next));
                start = next;
            }
        }
        if (start < code.size()) {
            throw code.getLast().error("a ; is missing at the end");
        }
        return statements;
    }
}
