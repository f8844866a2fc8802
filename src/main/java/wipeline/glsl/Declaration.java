package wipeline.glsl;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Something at the top level, under a name that nothing else there has. Overloads get names of their own. */
public sealed interface Declaration {
    Position position();

    String name();

    enum Storage {
        CONSTANT("const "),
        UNIFORM("uniform "),
        VARIABLE(""),
        IN("in "),
        OUT("out "),
        FLAT_IN("flat in "),
        FLAT_OUT("flat out ");

        final String qualifier;

        Storage(String qualifier) {
            this.qualifier = qualifier;
        }
    }

    record Global(Position position, Storage storage, Type type, String name, Optional<Expression> value)
            implements Declaration {
        public static Global uniform(Type type, String name) {
            return new Global(Position.NOWHERE, Storage.UNIFORM, type, name, Optional.empty());
        }

        public static Global constant(Type type, String name, List<Double> numbers) {
            return new Global(
                    Position.NOWHERE, Storage.CONSTANT, type, name, Optional.of(Expression.of(type, numbers)));
        }

        Expression.Variable use() {
            return new Expression.Variable(type, name, true);
        }
    }

    /** @param direction "", "out" or "inout" */
    record Slot(String direction, Type type, String name) {}

    record Struct(Position position, String name, List<Slot> fields) implements Declaration {}

    /** @param body empty for a function that another unit gives */
    record Routine(Position position, Type result, String name, List<Slot> parameters, Optional<List<Statement>> body)
            implements Declaration {
        /** As it would be written, without names: {@code vec4(vec2, out float)}. */
        public String signature() {
            return parameters.stream()
                    .map(slot -> (slot.direction + " " + slot.type.name()).strip())
                    .collect(joining(", ", result.name() + "(", ")"));
        }

        Routine withBody(UnaryOperator<List<Statement>> change) {
            return new Routine(position, result, name, parameters, body.map(change));
        }
    }

    /** Its statements; for a global, the one that would declare it. */
    default List<Statement> statements() {
        return switch (this) {
            case Global global ->
                List.of(new Statement.Declare(
                        position(), global.type, name(), global.storage == Storage.CONSTANT, global.value));
            case Struct _ -> List.of();
            case Routine routine -> routine.body.orElse(List.of());
        };
    }

    /** Visits every expression in it, with the line that it stands on. */
    default void walk(BiConsumer<Expression, Position> visitor) {
        Statement.walk(statements(), statement -> {
            for (Expression expression : statement.expressions()) {
                expression.walk(node -> visitor.accept(node, statement.position()));
            }
        });
    }

    /** Changes every expression in it, the innermost first. */
    default Declaration rewrite(BiFunction<Expression, Position, Expression> change) {
        return switch (this) {
            case Global global ->
                new Global(
                        position(),
                        global.storage,
                        global.type,
                        name(),
                        global.value.map(value -> value.rewrite(node -> change.apply(node, position()))));
            case Struct _ -> this;
            case Routine routine ->
                routine.withBody(body -> Statement.rewrite(
                        body,
                        statement -> List.of(statement.map(
                                expression -> expression.rewrite(node -> change.apply(node, statement.position())),
                                UnaryOperator.identity()))));
        };
    }

    /** Every type that it names or works with. */
    default void walkTypes(BiConsumer<Type, Position> visitor) {
        switch (this) {
            case Global _ -> {}
            case Struct struct -> struct.fields.forEach(field -> visitor.accept(field.type, position()));
            case Routine routine -> {
                visitor.accept(routine.result, position());
                routine.parameters.forEach(slot -> visitor.accept(slot.type, position()));
            }
        }
        Statement.walk(statements(), statement -> {
            if (statement instanceof Statement.Declare declare) {
                visitor.accept(declare.type(), declare.position());
            }
        });
        walk((expression, position) -> visitor.accept(expression.type(), position));
    }

    /** The names of the other declarations that it needs. */
    default Set<String> references() {
        Set<String> names = new LinkedHashSet<>();
        walk((expression, _) -> {
            if (expression instanceof Expression.Call call) {
                names.add(call.function());
            } else if (expression instanceof Expression.Variable variable && variable.global()) {
                names.add(variable.name());
            }
        });
        walkTypes((type, _) -> {
            if (type.base() == Type.Base.STRUCT) {
                names.add(type.struct());
            }
        });
        return names;
    }
}
