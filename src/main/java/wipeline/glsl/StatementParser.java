package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the body of one function. */
final class StatementParser {
    private static final int MOST_ROUNDS = 4096;
    private static final String NOT_COUNTED = "a loop must count, as in for (int i = 0; i < 8; i++)";
    private static final String NOT_CONSTANT =
            "a loop needs constant bounds, made of numbers, const values and #define names";

    private final Cursor cursor;
    private final Scope scope;
    private final ExpressionParser expressions;
    private final Parser declarations;
    private final Type result;

    StatementParser(Cursor cursor, Scope scope, Parser declarations, Type result) {
        this.cursor = cursor;
        this.scope = scope;
        this.declarations = declarations;
        this.result = result;
        expressions = new ExpressionParser(cursor, scope);
    }

    /** From an opening brace to its closing one. */
    List<Statement> block() {
        Position opening = cursor.expect("{").position();
        return scope.inBlock(() -> {
            List<Statement> statements = new ArrayList<>();
            while (!cursor.takes("}")) {
                if (cursor.isAtEnd()) {
                    throw opening.error("this { is never closed");
                }
                statements.addAll(statement());
            }
            return List.copyOf(statements);
        });
    }

    private List<Statement> statement() {
        return cursor.nested(() -> {
            Token first = cursor.peek();
            Position position = first.position();
            return switch (first.text()) {
                case "{" -> block();
                case ";", "precision" -> declarations.skipStatement();
                case "if" -> List.of(branch(cursor.take().position()));
                case "for" -> List.of(scope.inBlock(() -> loop(cursor.take().position())));
                case "while", "do" ->
                    throw position.error(first.text() + " loops may never end; use a counted for loop");
                case "switch" -> List.of(new Statement.Switch(cursor.take().position(), bracketed(), block()));
                case "case", "default" -> {
                    cursor.take();
                    Optional<Expression> value = first.is("case")
                            ? Optional.of(
                                    new Expression.Literal(Type.INT, expressions.constant("a case needs a constant")))
                            : Optional.empty();
                    cursor.expect(":");
                    yield List.of(new Statement.Case(position, value));
                }
                case "return", "break", "continue", "discard" -> {
                    cursor.take();
                    Optional<Expression> value =
                            first.is("return") && !cursor.peek().is(";")
                                    ? Optional.of(Typing.towards(result, expressions.expression()))
                                    : Optional.empty();
                    cursor.expect(";");
                    yield List.of(new Statement.Jump(position, first.text(), value));
                }
                default -> isAtDeclaration() ? locals() : evaluations(position);
            };
        });
    }

    private boolean isAtDeclaration() {
        Token first = cursor.peek();
        return first.is("const")
                || first.is("struct")
                || Keywords.PRECISIONS.contains(first.text())
                || (scope.type(first.text()).isPresent() && !cursor.peek(1).is("("));
    }

    private List<Statement> locals() {
        boolean constant = cursor.takes("const");
        List<Statement> statements = new ArrayList<>();
        declarations.declarators(declarations.type(true), constant, (name, type, value) -> {
            Expression.Variable local = scope.declareLocal(name, type);
            value.filter(_ -> constant).ifPresent(known -> scope.noteConstant(local, known));
            statements.add(new Statement.Declare(name.position(), type, local.name(), constant, value));
        });
        return statements;
    }

    /** What commas part becomes a statement each, since not every target has that operator. */
    private List<Statement> evaluations(Position position) {
        List<Statement> statements = new ArrayList<>();
        do {
            statements.add(new Statement.Evaluate(position, expressions.single()));
        } while (cursor.takes(","));
        cursor.expect(";");
        return statements;
    }

    private Statement branch(Position position) {
        Expression condition = bracketed();
        List<Statement> then = scope.inBlock(this::statement);
        return new Statement.If(
                position, condition, then, cursor.takes("else") ? scope.inBlock(this::statement) : List.of());
    }

    private Expression bracketed() {
        cursor.expect("(");
        Expression inner = expressions.expression();
        cursor.expect(")");
        return inner;
    }

    /** In the form that WebGL 1 allows, whose number of rounds is known before it runs. */
    private Statement loop(Position position) {
        cursor.expect("(");
        List<Statement> first = isAtDeclaration() ? locals() : List.of();
        if (first.size() != 1
                || !(first.getFirst() instanceof Statement.Declare declared)
                || declared.value().isEmpty()
                || !declared.type().isScalar()) {
            throw position.error(NOT_COUNTED);
        }
        Expression.Variable counter = new Expression.Variable(declared.type(), declared.name(), false);
        Expression test = cursor.peek().is(";") ? counter : expressions.expression();
        cursor.expect(";");
        Expression step = cursor.peek().is(")") ? counter : expressions.expression();
        cursor.expect(")");
        if (!(test instanceof Expression.Binary(Type _, String comparison, Expression tested, Expression bound))
                || Precedence.of(comparison) != Precedence.of("<")
                || !(tested.equals(counter) || tested.equals(Typing.towards(Type.FLOAT, counter)))) {
            throw position.error(NOT_COUNTED);
        }
        double start = constant(declared.value().get(), position);
        double limit = constant(bound, position);
        double stride = strideOf(step, counter, position);
        int rounds = roundsOf(start, limit, stride, comparison, position);
        if (counter.type().isWhole()) {
            limit = comparison.equals("<") || comparison.equals(">=") ? Math.ceil(limit) : Math.floor(limit);
        }
        // With plain numbers in its header, which every target takes.
        return new Statement.For(
                position,
                counter,
                new Expression.Literal(counter.type(), start),
                new Expression.Binary(Type.BOOL, comparison, counter, new Expression.Literal(counter.type(), limit)),
                new Expression.Binary(
                        counter.type(),
                        stride > 0 ? "+=" : "-=",
                        counter,
                        new Expression.Literal(counter.type(), Math.abs(stride))),
                rounds,
                scope.inLoop(counter, declared.name(), () -> scope.inBlock(this::statement)));
    }

    private double strideOf(Expression step, Expression counter, Position position) {
        if (step instanceof Expression.Unary(Type _, String operator, Expression operand, boolean _)
                && operand.equals(counter)
                && operator.length() == 2) {
            return operator.equals("++") ? 1 : -1;
        }
        if (step instanceof Expression.Binary(Type _, String operator, Expression left, Expression right)
                && left.equals(counter)
                && (operator.equals("+=") || operator.equals("-="))) {
            return constant(right, position) * (operator.equals("+=") ? 1 : -1);
        }
        throw position.error(NOT_COUNTED);
    }

    private double constant(Expression expression, Position position) {
        double value = scope.valueOf(expression);
        if (Double.isNaN(value)) {
            throw position.error(NOT_CONSTANT);
        }
        return value;
    }

    private static int roundsOf(double start, double limit, double stride, String comparison, Position position) {
        boolean towardsLimit = comparison.startsWith("<") ? stride > 0 : stride < 0;
        // A stride that is lost in a float's rounding would never arrive.
        boolean arrives = towardsLimit && Math.abs(stride) > 1e-6 * Math.max(Math.abs(start), Math.abs(limit));
        double strides = Math.max(1, (limit - start) / stride);
        if (!arrives || strides > MOST_ROUNDS) {
            throw position.error("this loop runs more than the limit of " + MOST_ROUNDS + " times");
        }
        return (int) Math.ceil(strides) + (comparison.endsWith("=") ? 1 : 0);
    }
}
