package wipeline.glsl;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;

/** Writes declarations as GLSL, in the order given, and notes where each line came from. */
final class Printer {
    private final UnaryOperator<String> localName;
    private final StringBuilder text = new StringBuilder();
    private final List<Position> origins = new ArrayList<>();

    /** @param localName keeps locals clear of the globals and of the target's own words */
    Printer(UnaryOperator<String> localName) {
        this.localName = localName;
    }

    /** Gives an ending only to those locals that need one. */
    static Printer sparing(TranslationUnit unit) {
        return new Printer(name ->
                unit.has(name) || Typing.isBuiltIn(name) || Keywords.RESERVED.contains(name) || name.endsWith("_l")
                        ? name + "_l"
                        : name);
    }

    Printed printed() {
        return new Printed(text.toString(), List.copyOf(origins));
    }

    /** A function with no body is left out, as the target has it. */
    Printer print(List<Declaration> declarations) {
        for (Declaration declaration : declarations) {
            switch (declaration) {
                case Declaration.Global global ->
                    line(
                            0,
                            global.storage().qualifier + declarator(global.type(), global.name(), global.value()) + ";",
                            global.position());
                case Declaration.Struct struct -> {
                    line(0, "struct " + struct.name() + " {", struct.position());
                    struct.fields()
                            .forEach(field -> line(
                                    1,
                                    declarator(field.type(), field.name(), Optional.empty()) + ";",
                                    struct.position()));
                    line(0, "};", struct.position());
                }
                case Declaration.Routine routine -> routine.body().ifPresent(body -> print(routine, body));
            }
        }
        return this;
    }

    Printer line(int indent, String line, Position origin) {
        text.repeat("  ", indent).append(line).append('\n');
        origins.add(origin);
        return this;
    }

    private void print(Declaration.Routine routine, List<Statement> body) {
        gap();
        String parameters = routine.parameters().stream()
                .map(slot -> (slot.direction() + " "
                                + declarator(slot.type(), localName.apply(slot.name()), Optional.empty()))
                        .strip())
                .collect(joining(", "));
        line(0, typeOf(routine.result()) + " " + routine.name() + "(" + parameters + ") {", routine.position());
        print(body, 1);
        line(0, "}", routine.position());
        gap();
    }

    private void gap() {
        if (text.length() > 1 && text.charAt(text.length() - 2) != '\n') {
            line(0, "", Position.NOWHERE);
        }
    }

    private void print(List<Statement> statements, int indent) {
        for (Statement statement : statements) {
            String head = headOf(statement);
            line(
                    indent,
                    head
                            + (statement instanceof Statement.Case
                                    ? ":"
                                    : statement.bodies().isEmpty() ? ";" : " {"),
                    statement.position());
            List<List<Statement>> bodies = statement.bodies();
            if (!bodies.isEmpty()) {
                print(bodies.getFirst(), indent + 1);
                if (bodies.size() > 1 && !bodies.getLast().isEmpty()) {
                    line(indent, "} else {", statement.position());
                    print(bodies.getLast(), indent + 1);
                }
                line(indent, "}", statement.position());
            }
        }
    }

    private String headOf(Statement statement) {
        return switch (statement) {
            case Statement.Declare declare ->
                (declare.constant() ? "const " : "")
                        + declarator(declare.type(), localName.apply(declare.name()), declare.value());
            case Statement.Evaluate evaluate -> textOf(evaluate.expression(), 0);
            case Statement.If branch -> "if (" + textOf(branch.condition(), 0) + ")";
            case Statement.For loop ->
                "for ("
                        + declarator(
                                loop.counter().type(),
                                localName.apply(loop.counter().name()),
                                Optional.of(loop.start()))
                        + "; " + textOf(loop.test(), 0) + "; " + textOf(loop.step(), 0) + ")";
            case Statement.Switch choice -> "switch (" + textOf(choice.subject(), 0) + ")";
            case Statement.Case label ->
                label.value().map(value -> "case " + textOf(value, 0)).orElse("default");
            case Statement.Jump jump ->
                jump.keyword()
                        + jump.value().map(value -> " " + textOf(value, 0)).orElse("");
        };
    }

    private String declarator(Type type, String name, Optional<Expression> value) {
        return type.name() + " " + name + (type.isArray() ? "[" + type.length() + "]" : "")
                + value.map(known -> " = " + textOf(known, Precedence.ASSIGNMENT))
                        .orElse("");
    }

    private static String typeOf(Type type) {
        return type.name() + (type.isArray() ? "[" + type.length() + "]" : "");
    }

    /** @param lowest the loosest operator that may stand here without brackets */
    String textOf(Expression expression, int lowest) {
        int level = levelOf(expression);
        String own = switch (expression) {
            case Expression.Literal literal -> textOf(literal);
            case Expression.Variable variable -> variable.global() ? variable.name() : localName.apply(variable.name());
            case Expression.Unary unary ->
                unary.postfix()
                        ? textOf(unary.operand(), level) + unary.operator()
                        : unary.operator() + textOf(unary.operand(), Precedence.POSTFIX);
            case Expression.Binary binary ->
                textOf(binary.left(), level) + (level == Precedence.COMMA ? "" : " ") + binary.operator() + " "
                        + textOf(binary.right(), level + 1);
            case Expression.Conditional choice ->
                textOf(choice.condition(), level + 1) + " ? " + textOf(choice.then(), level + 1) + " : "
                        + textOf(choice.otherwise(), level + 1);
            case Expression.Call call -> call(call.function(), call.arguments());
            case Expression.BuiltInCall call -> call(call.function(), call.arguments());
            case Expression.Constructor constructor -> call(typeOf(constructor.type()), constructor.arguments());
            case Expression.Member member -> textOf(member.owner(), level) + "." + member.name();
            case Expression.Index index -> textOf(index.owner(), level) + "[" + textOf(index.index(), 0) + "]";
        };
        return level < lowest ? "(" + own + ")" : own;
    }

    private String call(String name, List<Expression> arguments) {
        StringJoiner call = new StringJoiner(", ", name + "(", ")");
        for (Expression argument : arguments) {
            call.add(textOf(argument, Precedence.ASSIGNMENT));
        }
        return call.toString();
    }

    private static int levelOf(Expression expression) {
        return switch (expression) {
            case Expression.Binary binary -> Precedence.of(binary.operator());
            case Expression.Conditional _ -> Precedence.CONDITIONAL;
            case Expression.Unary unary when !unary.postfix() -> Precedence.PREFIX;
            case Expression.Literal literal when literal.value() < 0 -> Precedence.PREFIX;
            default -> Precedence.POSTFIX;
        };
    }

    private static String textOf(Expression.Literal literal) {
        return switch (literal.type().base()) {
            case BOOL -> literal.value() != 0 ? "true" : "false";
            case INT -> Long.toString((long) literal.value());
            case UINT -> (long) literal.value() + "u";
            default -> Float.toString((float) literal.value() + 0f).replace('E', 'e');
        };
    }
}
