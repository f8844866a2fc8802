package wipeline.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Drops the branches that constants rule out, so that what is left says what a design really uses. */
final class Folding {
    private final Map<String, Double> constants = new HashMap<>();

    private Folding() {}

    static TranslationUnit of(TranslationUnit unit) {
        Folding folding = new Folding();
        for (Declaration declaration : unit.declarations()) {
            if (declaration instanceof Declaration.Global global && global.storage() == Declaration.Storage.CONSTANT) {
                global.value().ifPresent(value -> folding.constants.put(global.name(), folding.valueOf(value)));
            }
        }
        return unit.map(declaration -> switch (declaration.rewrite((expression, _) -> folding.fold(expression))) {
            case Declaration.Routine routine -> routine.withBody(folding::fold);
            case Declaration other -> other;
        });
    }

    private Expression fold(Expression expression) {
        if (expression
                instanceof
                Expression.Conditional(Type _, Expression.Literal condition, Expression then, Expression otherwise)) {
            return condition.value() != 0 ? then : otherwise;
        }
        if (!expression.type().equals(Type.BOOL)) {
            return expression;
        }
        if (expression instanceof Expression.Binary(Type _, String operator, Expression.Literal left, Expression right)
                && (operator.equals("&&") || operator.equals("||"))) {
            return (left.value() != 0) == operator.equals("&&") ? right : left;
        }
        double value = valueOf(expression);
        return Double.isNaN(value) ? expression : new Expression.Literal(Type.BOOL, value);
    }

    private List<Statement> fold(List<Statement> body) {
        List<Statement> kept = new ArrayList<>();
        for (Statement statement : body) {
            if (statement
                    instanceof
                    Statement.If(
                            Position _,
                            Expression.Literal condition,
                            List<Statement> then,
                            List<Statement> otherwise)) {
                kept.addAll(fold(condition.value() != 0 ? then : otherwise));
            } else {
                kept.add(
                        statement instanceof Statement.Switch
                                ? statement
                                : statement.map(UnaryOperator.identity(), this::fold));
            }
            if (!kept.isEmpty()
                    && kept.getLast() instanceof Statement.Jump jump
                    && jump.keyword().equals("return")) {
                break;
            }
        }
        return List.copyOf(kept);
    }

    private double valueOf(Expression expression) {
        return Constants.valueOf(
                expression,
                variable -> variable.global() ? constants.getOrDefault(variable.name(), Double.NaN) : Double.NaN);
    }
}
