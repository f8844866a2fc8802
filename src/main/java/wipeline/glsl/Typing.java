package wipeline.glsl;

import java.util.List;
import java.util.Set;

/** The types of operators and built-in functions. It is exact for sound code, and leaves finding most faults to the driver. */
final class Typing {
    static final Set<String> ASSIGNMENTS = Set.of("= += -= *= /= %= &= |= ^= <<= >>=".split(" "));

    /** They take floats, and give what their largest argument is. */
    private static final Set<String> ON_FLOATS = words(
            "radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt"
                    + " inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep normalize faceforward"
                    + " reflect refract cross dFdx dFdy fwidth matrixCompMult inverse");

    private static final Set<String> ON_NUMBERS = words("abs sign min max clamp");
    private static final Set<String> MEASURES = words("length distance dot determinant");
    private static final Set<String> TESTS =
            words("lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual isnan isinf not");
    static final Set<String> FETCHES = words(
            "texture textureLod textureOffset textureLodOffset textureGrad textureProj texelFetch texelFetchOffset");
    private static final Set<String> OTHERS = words(
            "any all transpose outerProduct floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat textureSize");

    private Typing() {}

    static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }

    static boolean isBuiltIn(String name) {
        return ON_FLOATS.contains(name)
                || ON_NUMBERS.contains(name)
                || MEASURES.contains(name)
                || TESTS.contains(name)
                || FETCHES.contains(name)
                || OTHERS.contains(name);
    }

    /** @param given at least one */
    static Expression call(String name, List<Expression> given) {
        boolean onFloats = ON_FLOATS.contains(name)
                || MEASURES.contains(name)
                || (!FETCHES.contains(name)
                        && given.stream().anyMatch(argument -> argument.type().base() == Type.Base.FLOAT));
        List<Expression> arguments =
                onFloats ? given.stream().map(Typing::asFloats).toList() : given;
        Type first = arguments.getFirst().type();
        Type largest = first;
        for (Expression argument : arguments) {
            largest = argument.type().size() > largest.size() ? argument.type() : largest;
        }
        Type type = switch (name) {
            case "any", "all" -> Type.BOOL;
            case "transpose" -> first.isMatrix() ? Type.matrix(first.rows(), first.columns()) : first;
            case "outerProduct" -> Type.matrix(arguments.getLast().type().rows(), first.rows());
            case "floatBitsToInt" -> Type.of(Type.Base.INT, first.rows());
            case "floatBitsToUint" -> Type.of(Type.Base.UINT, first.rows());
            case "intBitsToFloat", "uintBitsToFloat" -> Type.floats(first.rows());
            case "textureSize" -> Type.of(Type.Base.INT, 2);
            default -> {
                if (FETCHES.contains(name)) {
                    yield Type.of(first.base() == Type.Base.UINT_SAMPLER ? Type.Base.UINT : Type.Base.FLOAT, 4);
                }
                yield MEASURES.contains(name)
                        ? Type.FLOAT
                        : TESTS.contains(name) ? Type.of(Type.Base.BOOL, first.rows()) : largest;
            }
        };
        return new Expression.BuiltInCall(type, name, arguments);
    }

    static Expression binary(String operator, Expression left, Expression right) {
        if (operator.equals(",")) {
            return new Expression.Binary(right.type(), operator, left, right);
        }
        if (ASSIGNMENTS.contains(operator)) {
            return new Expression.Binary(left.type(), operator, left, towards(left.type(), right));
        }
        Expression first = towards(right.type(), left);
        Expression second = towards(left.type(), right);
        Type type = switch (operator) {
            case "<", ">", "<=", ">=", "==", "!=", "&&", "||", "^^" -> Type.BOOL;
            case "<<", ">>" -> first.type();
            case "*" -> product(first.type(), second.type());
            default -> first.type().size() >= second.type().size() ? first.type() : second.type();
        };
        // Not every target has ^^, which is only this.
        return new Expression.Binary(type, operator.equals("^^") ? "!=" : operator, first, second);
    }

    /** With the one conversion that GLSL makes by itself: whole numbers become floats where floats are wanted. */
    static Expression towards(Type wanted, Expression expression) {
        return wanted.base() == Type.Base.FLOAT ? asFloats(expression) : expression;
    }

    static Expression converted(Expression expression, Type.Base base) {
        if (expression.type().base() == base
                || !expression.type().isNumeric()
                || expression.type().isMatrix()) {
            return expression;
        }
        Type type = expression.type().withBase(base);
        return expression instanceof Expression.Literal literal && base == Type.Base.FLOAT
                ? new Expression.Literal(type, literal.value())
                : new Expression.Constructor(type, List.of(expression));
    }

    private static Expression asFloats(Expression expression) {
        return expression.type().isWhole() ? converted(expression, Type.Base.FLOAT) : expression;
    }

    private static Type product(Type left, Type right) {
        if (left.size() == 1 || right.size() == 1) {
            return left.size() == 1 ? right : left;
        }
        if (left.isMatrix()) {
            return Type.matrix(right.columns(), left.rows());
        }
        return right.isMatrix() ? Type.floats(right.columns()) : left;
    }
}
