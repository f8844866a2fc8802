package wipeline.effect;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Works out the constant expressions that a loop's header may hold. */
final class Constants {
    private static final int MOST_STEPS = 2000;
    private static final Map<String, DoubleUnaryOperator> FUNCTIONS = Map.of(
            "float",
            DoubleUnaryOperator.identity(),
            "int",
            number -> (double) (long) number,
            "abs",
            Math::abs,
            "floor",
            Math::floor,
            "ceil",
            Math::ceil,
            "sqrt",
            Math::sqrt,
            "acos",
            Math::acos,
            "radians",
            Math::toRadians);

    /** GLSL divides whole numbers without remainder, so the type matters. */
    private record Typed(double value, boolean whole) {}

    private final Map<String, Set<List<String>>> definitions = new HashMap<>();
    private final Deque<String> pending = new ArrayDeque<>();
    private int steps;

    Constants(Outline outline) {
        outline.macros().forEach(macro -> define(macro.getFirst(), texts(macro.subList(1, macro.size()))));
        for (List<Token> statement : outline.statements()) {
            for (int i = 1; i + 1 < statement.size(); i++) {
                if (statement.get(i - 1).text().matches("u?int|float")
                        && statement.get(i).isWord()) {
                    defineVariables(statement, i);
                }
            }
        }
    }

    /** The value, or a refusal that names {@code place}'s line. */
    double evaluate(List<Token> expression, Token place) {
        pending.clear();
        pending.addAll(texts(expression));
        steps = 0;
        double value = sum().value();
        if (!pending.isEmpty() || !Double.isFinite(value)) {
            throw place.error("a loop needs constant bounds, made of numbers, const values and #define names");
        }
        return value;
    }

    /** Records what the declaration whose first name is at {@code index} defines. A variable is no constant. */
    private void defineVariables(List<Token> statement, int index) {
        boolean constant =
                statement.subList(Math.max(0, index - 3), index).stream().anyMatch(token -> token.is("const"));
        List<Token> declaration = statement.subList(index, statement.size()).stream()
                .takeWhile(token -> !token.is(";") && !token.is("{"))
                .toList();
        for (List<Token> declarator : Token.splitAt(declaration, ",")) {
            if (constant && declarator.size() > 2 && declarator.get(1).is("=")) {
                String type = statement.get(index - 1).text();
                define(
                        declarator.getFirst(),
                        Stream.of(List.of(type, "("), texts(declarator.subList(2, declarator.size())), List.of(")"))
                                .flatMap(List::stream)
                                .toList());
            } else if (!declarator.isEmpty()) {
                define(declarator.getFirst(), List.of("?"));
            }
        }
    }

    private void define(Token name, List<String> expansion) {
        definitions.computeIfAbsent(name.text(), _ -> new HashSet<>()).add(expansion);
    }

    private Typed sum() {
        Typed result = product();
        while (isNext("+") || isNext("-")) {
            double sign = pending.pop().equals("+") ? 1 : -1;
            Typed term = product();
            result = new Typed(result.value() + sign * term.value(), result.whole() && term.whole());
        }
        return result;
    }

    private Typed product() {
        Typed result = factor();
        while (isNext("*") || isNext("/")) {
            boolean times = pending.pop().equals("*");
            Typed other = factor();
            double value = times ? result.value() * other.value() : result.value() / other.value();
            boolean whole = result.whole() && other.whole();
            result = new Typed(whole ? value - value % 1 : value, whole);
        }
        return result;
    }

    private Typed factor() {
        String next = pending.isEmpty() || ++steps > MOST_STEPS ? "?" : pending.pop();
        // A name with two meanings in the file could be either, so it counts as unknown.
        Set<List<String>> meanings = definitions.getOrDefault(next, Set.of());
        if (meanings.size() == 1) {
            meanings.iterator().next().reversed().forEach(pending::push);
            return factor();
        }
        if (next.equals("(")) {
            Typed inner = sum();
            return ")".equals(pending.poll()) ? inner : new Typed(Double.NaN, false);
        }
        if (next.equals("-") || next.equals("+")) {
            Typed operand = factor();
            return new Typed(next.equals("-") ? -operand.value() : operand.value(), operand.whole());
        }
        DoubleUnaryOperator function = FUNCTIONS.get(next);
        if (function != null) {
            Typed argument = factor();
            return new Typed(
                    function.applyAsDouble(argument.value()),
                    next.equals("int") || (next.equals("abs") && argument.whole()));
        }
        boolean literal = next.matches("\\.?\\d[\\d.]*([eE][+-]?\\d+)?[fF]?");
        return new Typed(literal ? Double.parseDouble(next) : Double.NaN, next.matches("\\d+"));
    }

    private boolean isNext(String text) {
        return text.equals(pending.peek());
    }

    private static List<String> texts(List<Token> tokens) {
        return tokens.stream().map(Token::text).toList();
    }
}
