package wipeline.effect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Refuses code that could hang a graphics driver. It counts the tokens that one pixel can execute, with every call,
 * macro and loop written out.
 */
public final class WorkLimit {
    private static final double MOST_TOKENS = 300_000;
    private static final int DEEPEST = 64;
    private static final int LARGEST_INDEX = 4096;
    /** Reading a side runs its filters, and costs far more than one token. */
    private static final Map<String, Double> BUILT_IN_COSTS =
            Map.of("getFromColor", 50.0, "getToColor", 50.0, "texture2D", 50.0, "texture", 50.0);

    private final Map<String, List<List<Token>>> bodies = new HashMap<>();
    private final Map<String, Double> costs = new HashMap<>(BUILT_IN_COSTS);
    private final Set<String> writers = new HashSet<>(Set.of("modf"));
    private final Set<String> entered = new HashSet<>();
    private final Constants constants;

    private WorkLimit(Outline outline) {
        constants = new Constants(outline);
        outline.functions()
                .forEach((name, overloads) -> overloads.forEach(function -> {
                    List<Token> body =
                            function.stream().dropWhile(token -> !token.is("{")).toList();
                    bodies.computeIfAbsent(name, _ -> new ArrayList<>()).add(body);
                    if (function.stream().anyMatch(token -> token.is("out") || token.is("inout"))) {
                        writers.add(name);
                    }
                }));
        outline.macros().forEach(this::addMacro);
    }

    public static void check(Outline outline) {
        for (List<Token> directive : outline.directives()) {
            if (directive.size() > 1
                    && !directive.get(1).text().matches("define|undef|if|ifdef|ifndef|elif|else|endif")) {
                throw directive.getFirst().error("#" + directive.get(1).text() + " is not allowed in a transition");
            }
        }
        Token.split(outline.source()).forEach(WorkLimit::requireAllowed);
        WorkLimit limit = new WorkLimit(outline);
        for (List<Token> statement : outline.statements()) {
            if (limit.cost(statement, 0) > MOST_TOKENS) {
                throw statement.getFirst().error("this does too much work for each pixel; shorten its loops");
            }
        }
    }

    private static void requireAllowed(Token token) {
        switch (token.text()) {
            case "while", "do" -> throw token.error(token.text() + " loops may never end; use a counted for loop");
            case "##", "\\" -> throw token.error(token.text() + " is not allowed in a transition");
            default -> {
                if (token.text().startsWith("wl_")) {
                    throw token.error("names that start with wl_ are Wipeline's own");
                }
            }
        }
    }

    private void addMacro(List<Token> macro) {
        List<Token> body = macro.subList(1, macro.size());
        // Loops and brackets must stand where they can be counted.
        if (body.stream().anyMatch(token -> token.is("for") || token.is(";"))
                || body.stream().mapToInt(Token::nesting).sum() != 0) {
            throw macro.getFirst().error("a macro may hold an expression, but no statement");
        }
        if (body.stream().anyMatch(token -> token.assigns() || writers.contains(token.text()))) {
            writers.add(macro.getFirst().text());
        }
        bodies.computeIfAbsent(macro.getFirst().text(), _ -> new ArrayList<>()).add(body);
    }

    private double cost(List<Token> tokens, int depth) {
        double total = 0;
        int next = 0;
        while (next < tokens.size()) {
            Token token = tokens.get(next++);
            if (depth > DEEPEST) {
                throw token.error("loops and calls nest more than " + DEEPEST + " deep");
            }
            boolean bracketFollows = next < tokens.size() && tokens.get(next).is("(");
            if (token.is("for")) {
                if (!bracketFollows) {
                    throw token.error("a ( must follow for");
                }
                int headerEnd = Token.closing(tokens, next);
                CountedLoop loop = CountedLoop.of(token, tokens.subList(next + 1, headerEnd), constants);
                next = Token.statementEnd(tokens, headerEnd + 1);
                List<Token> body = tokens.subList(headerEnd + 1, next);
                loop.requireCounterUntouched(body, writers);
                total += loop.rounds() * (1 + cost(body, depth + 1));
            } else {
                if (token.is("[")
                        && tokens.get(next).text().matches("\\d+")
                        && Double.parseDouble(tokens.get(next).text()) > LARGEST_INDEX) {
                    throw token.error("an array may hold " + LARGEST_INDEX + " values at most");
                }
                total += costOfName(token, depth);
            }
        }
        return total;
    }

    private double costOfName(Token token, int depth) {
        Double known = costs.get(token.text());
        if (known != null) {
            return known;
        }
        List<List<Token>> definitions = bodies.get(token.text());
        // A name met inside itself is an overload or a variable: GLSL has no recursion.
        if (definitions == null || !entered.add(token.text())) {
            return 1;
        }
        double total =
                definitions.stream().mapToDouble(body -> cost(body, depth + 1)).sum();
        costs.put(token.text(), total);
        return total;
    }
}
