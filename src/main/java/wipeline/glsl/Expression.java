package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An expression whose names are resolved, and whose conversions are all written out. */
public sealed interface Expression {
    Type type();

    /** A bool is 0 or 1. */
    record Literal(Type type, double value) implements Expression {}

    /** A local's name is unique in its function, and never hides a global. */
    record Variable(Type type, String name, boolean global) implements Expression {}

    record Unary(Type type, String operator, Expression operand, boolean postfix) implements Expression {}

    /** Assignments and the comma too. */
    record Binary(Type type, String operator, Expression left, Expression right) implements Expression {}

    record Conditional(Type type, Expression condition, Expression then, Expression otherwise) implements Expression {}

    /** Of a function that the unit declares. */
    record Call(Type type, String function, List<Expression> arguments) implements Expression {}

    record BuiltInCall(Type type, String function, List<Expression> arguments) implements Expression {}

    record Constructor(Type type, List<Expression> arguments) implements Expression {}

    /** A struct's field, or a swizzle in the letters xyzw. */
    record Member(Type type, Expression owner, String name) implements Expression {}

    record Index(Type type, Expression owner, Expression index) implements Expression {}

    /** A scalar or a vector of any type. Numbers are rounded to whole ones where it takes those, and extra ones are dropped. */
    static Expression of(Type type, List<Double> numbers) {
        List<Expression> parts = numbers.stream()
                .limit(type.rows())
                .<Expression>map(number -> new Literal(
                        Type.of(type.base(), 1),
                        type.isWhole() ? (double) Math.round(number) : (double) number.floatValue()))
                .toList();
        return type.rows() == 1 ? parts.getFirst() : new Constructor(type, parts);
    }

    default List<Expression> operands() {
        return switch (this) {
            case Literal _, Variable _ -> List.of();
            case Unary unary -> List.of(unary.operand);
            case Binary binary -> List.of(binary.left, binary.right);
            case Conditional choice -> List.of(choice.condition, choice.then, choice.otherwise);
            case Call call -> call.arguments;
            case BuiltInCall call -> call.arguments;
            case Constructor constructor -> constructor.arguments;
            case Member member -> List.of(member.owner);
            case Index index -> List.of(index.owner, index.index);
        };
    }

    default Expression with(Type type, List<Expression> parts) {
        return switch (this) {
            case Literal _ -> this;
            case Variable variable -> new Variable(type, variable.name, variable.global);
            case Unary unary -> new Unary(type, unary.operator, parts.getFirst(), unary.postfix);
            case Binary binary -> new Binary(type, binary.operator, parts.getFirst(), parts.getLast());
            case Conditional _ -> new Conditional(type, parts.get(0), parts.get(1), parts.get(2));
            case Call call -> new Call(type, call.function, parts);
            case BuiltInCall call -> new BuiltInCall(type, call.function, parts);
            case Constructor _ -> new Constructor(type, parts);
            case Member member -> new Member(type, parts.getFirst(), member.name);
            case Index _ -> new Index(type, parts.getFirst(), parts.getLast());
        };
    }

    /** Changes every node, the innermost first. */
    default Expression rewrite(UnaryOperator<Expression> change) {
        List<Expression> operands = operands();
        if (operands.isEmpty()) {
            return change.apply(this);
        }
        List<Expression> changed = new ArrayList<>(operands.size());
        for (Expression operand : operands) {
            changed.add(operand.rewrite(change));
        }
        return change.apply(with(type(), List.copyOf(changed)));
    }

    default void walk(Consumer<Expression> visitor) {
        for (Expression operand : operands()) {
            operand.walk(visitor);
        }
        visitor.accept(this);
    }

    default int depth() {
        int deepest = 0;
        for (Expression operand : operands()) {
            deepest = Math.max(deepest, operand.depth());
        }
        return deepest + 1;
    }
}
