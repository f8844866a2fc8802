package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Brings a unit within Godot's shading language, which is much stricter about the types that go together. */
final class GodotRules {
    private static final String TARGET = "Godot";

    private GodotRules() {}

    static TranslationUnit apply(TranslationUnit unit) {
        return Limits.requirePortable(unit, TARGET).map(declaration -> {
            declaration.walkTypes((type, position) -> {
                if (type.isMatrix() && type.rows() != type.columns()) {
                    throw Limits.refusal(TARGET, position, "it has no type " + type.name());
                }
            });
            return declaration.rewrite(GodotRules::rewrite);
        });
    }

    private static Expression rewrite(Expression expression, Position position) {
        return switch (expression) {
            case Expression.Constructor made
            when made.type().isNumeric() -> made.type().isMatrix() ? matrix(made, position) : vector(made, position);
            case Expression.Binary binary
            when binary.operator().equals(",") ->
                throw Limits.refusal(TARGET, position, "it has no comma operator; write a statement for each part");
            case Expression.Binary binary -> withMatrices(binary, position);
            case Expression.Unary unary
            when unary.type().isMatrix() && unary.operator().equals("-") ->
                Typing.binary("*", unary.operand(), new Expression.Literal(Type.FLOAT, -1));
            case Expression.Conditional choice
            when choice.type().isArray() || choice.type().base() == Type.Base.STRUCT ->
                throw Limits.refusal(TARGET, position, "it cannot choose between structs or arrays with ?:; use if");
            default -> expression;
        };
    }

    /** Only of its own base type, and with no number to spare. */
    private static Expression vector(Expression.Constructor made, Position position) {
        Type type = made.type();
        List<Expression> parts = new ArrayList<>();
        int needed = type.rows();
        for (Expression argument : made.arguments()) {
            if (argument.type().isMatrix()) {
                throw Limits.refusal(TARGET, position, "it cannot make a " + type.name() + " of a matrix");
            }
            int taken = Math.clamp(argument.type().rows(), 1, Math.max(1, needed));
            parts.add(Typing.converted(
                    taken == argument.type().rows()
                            ? argument
                            : new Expression.Member(
                                    Type.of(argument.type().base(), taken), argument, "xyzw".substring(0, taken)),
                    type.base()));
            needed -= taken;
        }
        return parts.size() == 1 && parts.getFirst().type().equals(type) ? parts.getFirst() : made.with(type, parts);
    }

    /** Only from its columns, from one number, or from another matrix. */
    private static Expression matrix(Expression.Constructor made, Position position) {
        Type column = made.type().element();
        Type first = made.arguments().getFirst().type();
        if (made.arguments().size() == 1 && (first.isScalar() || first.isMatrix())) {
            return made;
        }
        List<Expression> columns = new ArrayList<>();
        List<Expression> parts = new ArrayList<>();
        for (Expression argument : made.arguments().stream()
                .flatMap(argument -> inHalves(argument, column))
                .toList()) {
            parts.add(Typing.converted(argument, Type.Base.FLOAT));
            if (parts.stream().mapToInt(part -> part.type().size()).sum() == column.rows()) {
                columns.add(
                        parts.size() == 1 ? parts.getFirst() : new Expression.Constructor(column, List.copyOf(parts)));
                parts.clear();
            }
        }
        if (!parts.isEmpty()) {
            throw Limits.refusal(TARGET, position, "it makes a matrix only of whole columns");
        }
        return made.with(made.type(), columns);
    }

    /** A rotation is often written as a mat2 of one vec4. It is worked out twice here, so it must change nothing. */
    private static Stream<Expression> inHalves(Expression argument, Type column) {
        return column.rows() == 2 && argument.type().equals(Type.floats(4)) && isPure(argument)
                ? Stream.of("xy", "zw").map(half -> new Expression.Member(column, argument, half))
                : Stream.of(argument);
    }

    private static boolean isPure(Expression expression) {
        return switch (expression) {
            case Expression.Call _ -> false;
            case Expression.Binary binary when Typing.ASSIGNMENTS.contains(binary.operator()) -> false;
            case Expression.Unary unary when unary.operator().length() == 2 -> false;
            default -> expression.operands().stream().allMatch(GodotRules::isPure);
        };
    }

    /** A matrix and a number go together only by multiplying. */
    private static Expression withMatrices(Expression.Binary binary, Position position) {
        Type left = binary.left().type();
        Type right = binary.right().type();
        String operator = binary.operator();
        if (operator.startsWith("*")
                || !((left.isMatrix() && right.isScalar()) || (left.isScalar() && right.isMatrix()))) {
            return binary;
        }
        if (!operator.startsWith("/") || !left.isMatrix()) {
            throw Limits.refusal(TARGET, position, "it has no " + operator + " between a matrix and a number");
        }
        return Typing.binary(
                operator.replace('/', '*'),
                binary.left(),
                Typing.binary("/", new Expression.Literal(Type.FLOAT, 1), binary.right()));
    }
}
