package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A statement. There are no bare blocks: with each local's name unique, none is needed. */
public sealed interface Statement {
    Position position();

    record Declare(Position position, Type type, String name, boolean constant, Optional<Expression> value)
            implements Statement {}

    record Evaluate(Position position, Expression expression) implements Statement {}

    record If(Position position, Expression condition, List<Statement> then, List<Statement> otherwise)
            implements Statement {}

    /** The only loop: one whose number of rounds is known before it runs. */
    record For(
            Position position,
            Expression.Variable counter,
            Expression start,
            Expression test,
            Expression step,
            int rounds,
            List<Statement> body)
            implements Statement {}

    record Switch(Position position, Expression subject, List<Statement> body) implements Statement {}

    /** A label in a switch; without a value, its default. */
    record Case(Position position, Optional<Expression> value) implements Statement {}

    /** Return, break, continue or discard. */
    record Jump(Position position, String keyword, Optional<Expression> value) implements Statement {}

    /** Its own, without those of the statements in it. */
    default List<Expression> expressions() {
        return switch (this) {
            case Declare declare -> declare.value.map(List::of).orElse(List.of());
            case Evaluate evaluate -> List.of(evaluate.expression);
            case If branch -> List.of(branch.condition);
            case For loop -> List.of(loop.counter, loop.start, loop.test, loop.step);
            case Switch choice -> List.of(choice.subject);
            case Case label -> label.value.map(List::of).orElse(List.of());
            case Jump jump -> jump.value.map(List::of).orElse(List.of());
        };
    }

    default List<List<Statement>> bodies() {
        return switch (this) {
            case If branch -> List.of(branch.then, branch.otherwise);
            case For loop -> List.of(loop.body);
            case Switch choice -> List.of(choice.body);
            case Declare _, Evaluate _, Case _, Jump _ -> List.of();
        };
    }

    /** With its own expressions changed, and the lists of statements in it. */
    default Statement map(UnaryOperator<Expression> own, UnaryOperator<List<Statement>> inner) {
        return switch (this) {
            case Declare(Position at, Type type, String name, boolean constant, Optional<Expression> value) -> {
                // Its name and type change as the uses of it do.
                Expression.Variable declared =
                        (Expression.Variable) own.apply(new Expression.Variable(type, name, false));
                yield new Declare(at, declared.type(), declared.name(), constant, value.map(own));
            }
            case Evaluate evaluate -> new Evaluate(position(), own.apply(evaluate.expression));
            case If branch ->
                new If(
                        position(),
                        own.apply(branch.condition),
                        inner.apply(branch.then),
                        inner.apply(branch.otherwise));
            case For loop ->
                new For(
                        position(),
                        (Expression.Variable) own.apply(loop.counter),
                        own.apply(loop.start),
                        own.apply(loop.test),
                        own.apply(loop.step),
                        loop.rounds,
                        inner.apply(loop.body));
            case Switch choice -> new Switch(position(), own.apply(choice.subject), inner.apply(choice.body));
            case Case label -> new Case(position(), label.value.map(own));
            case Jump jump -> new Jump(position(), jump.keyword, jump.value.map(own));
        };
    }

    /** Replaces every statement by any number of others, the innermost first. */
    static List<Statement> rewrite(List<Statement> statements, Function<Statement, List<Statement>> change) {
        List<Statement> changed = new ArrayList<>();
        for (Statement statement : statements) {
            changed.addAll(change.apply(
                    statement.bodies().isEmpty()
                            ? statement
                            : statement.map(UnaryOperator.identity(), body -> rewrite(body, change))));
        }
        return List.copyOf(changed);
    }

    static void walk(List<Statement> statements, Consumer<Statement> visitor) {
        for (Statement statement : statements) {
            visitor.accept(statement);
            statement.bodies().forEach(body -> walk(body, visitor));
        }
    }
}
