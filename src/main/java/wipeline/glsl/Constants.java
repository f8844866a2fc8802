package wipeline.glsl;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** Works out expressions that are single numbers or bools, made of literals and constants. */
final class Constants {
    private static final Map<String, DoubleUnaryOperator> FUNCTIONS = Map.of(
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
            Math::toRadians,
            "sin",
            Math::sin,
            "cos",
            Math::cos,
            "atan",
            Math::atan);

    private Constants() {}

    /** @param named gives a variable's value, or NaN; so does this for what is not constant */
    static double valueOf(Expression expression, ToDoubleFunction<Expression.Variable> named) {
        if (!expression.type().isScalar() || expression instanceof Expression.Call) {
            return Double.NaN;
        }
        List<Expression> operands = expression.operands();
        double[] values = new double[operands.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = valueOf(operands.get(i), named);
            if (Double.isNaN(values[i])) {
                return Double.NaN;
            }
        }
        double value = switch (expression) {
            case Expression.Literal literal -> literal.value();
            case Expression.Variable variable -> named.applyAsDouble(variable);
            case Expression.Unary unary -> unary(unary.operator(), values[0]);
            case Expression.Binary binary -> binary(binary.operator(), values[0], values[1]);
            case Expression.Conditional _ -> values[0] != 0 ? values[1] : values[2];
            case Expression.Constructor _ -> values.length == 1 ? values[0] : Double.NaN;
            case Expression.BuiltInCall call -> call(call.function(), values);
            case Expression.Call _, Expression.Member _, Expression.Index _ -> Double.NaN;
        };
        if (!Double.isFinite(value)) {
            return Double.NaN;
        }
        return switch (expression.type().base()) {
            case BOOL -> value != 0 ? 1 : 0;
            case INT -> Math.abs(value) > Integer.MAX_VALUE ? Double.NaN : (double) (long) value;
            case UINT -> value < 0 || value > 0xffffffffL ? Double.NaN : (double) (long) value;
            default -> (float) value;
        };
    }

    private static double unary(String operator, double value) {
        return switch (operator) {
            case "-" -> -value;
            case "!" -> value == 0 ? 1 : 0;
            default -> Double.NaN;
        };
    }

    private static double binary(String operator, double left, double right) {
        return switch (operator) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            case "%" -> left % right;
            case "<<" -> left * Math.pow(2, right);
            case ">>" -> Math.floor(left / Math.pow(2, right));
            case "<" -> left < right ? 1 : 0;
            case ">" -> left > right ? 1 : 0;
            case "<=" -> left <= right ? 1 : 0;
            case ">=" -> left >= right ? 1 : 0;
            case "==" -> left == right ? 1 : 0;
            case "!=" -> left != right ? 1 : 0;
            case "&&" -> left != 0 && right != 0 ? 1 : 0;
            case "||" -> left != 0 || right != 0 ? 1 : 0;
            default -> Double.NaN;
        };
    }

    private static double call(String function, double[] values) {
        if (values.length == 1) {
            return FUNCTIONS.getOrDefault(function, _ -> Double.NaN).applyAsDouble(values[0]);
        }
        return switch (values.length == 2 ? function : "") {
            case "min" -> Math.min(values[0], values[1]);
            case "max" -> Math.max(values[0], values[1]);
            default -> Double.NaN;
        };
    }
}
