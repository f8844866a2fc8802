package wipeline.glsl;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads expressions and types, resolving each name as it comes. */
final class ExpressionParser {
    private static final int LONGEST_CHAIN = 500;
    private static final int LONGEST_ARRAY = 4096;

    /** The length of an array whose brackets are empty, until its value is known. */
    static final int UNSIZED = -1;

    private final Cursor cursor;
    private final Scope scope;

    /** An upper bound on how far the tree under the last expression goes down. */
    private int height;

    ExpressionParser(Cursor cursor, Scope scope) {
        this.cursor = cursor;
        this.scope = scope;
    }

    Expression expression() {
        return binary(Precedence.COMMA);
    }

    /** One that holds no comma. */
    Expression single() {
        return binary(Precedence.ASSIGNMENT);
    }

    double constant(String otherwise) {
        Position position = cursor.peek().position();
        double value = scope.valueOf(single());
        if (Double.isNaN(value)) {
            throw position.error(otherwise);
        }
        return value;
    }

    /** With any brackets that follow. */
    Type arrayOf(Type element) {
        Position position = cursor.peek().position();
        if (!cursor.takes("[")) {
            return element;
        }
        if (cursor.takes("]")) {
            return element.withLength(UNSIZED);
        }
        double length = constant("an array needs a constant length");
        cursor.expect("]");
        if (length < 1 || length > LONGEST_ARRAY) {
            throw position.error("an array may hold 1 value at least, and " + LONGEST_ARRAY + " at most");
        }
        return element.withLength((int) length);
    }

    private Expression binary(int lowest) {
        return cursor.nested(() -> {
            Expression left = unary();
            int leftHeight = height;
            for (int level = Precedence.of(cursor.peek().text());
                    level >= lowest;
                    level = Precedence.of(cursor.peek().text())) {
                Token operator = cursor.take();
                if (level == Precedence.CONDITIONAL) {
                    Expression then = expression();
                    leftHeight = Math.max(leftHeight, height);
                    cursor.expect(":");
                    Expression otherwise = Typing.towards(then.type(), single());
                    left = new Expression.Conditional(
                            otherwise.type(), left, Typing.towards(otherwise.type(), then), otherwise);
                } else if (level == Precedence.ASSIGNMENT) {
                    scope.requireWritable(left, operator.position());
                    left = Typing.binary(operator.text(), left, single());
                } else {
                    left = Typing.binary(operator.text(), left, binary(level + 1));
                }
                leftHeight = grown(Math.max(leftHeight, height));
            }
            height = leftHeight;
            return left;
        });
    }

    private Expression unary() {
        Token token = cursor.peek();
        if (token.kind() != Token.Kind.SIGN || !Precedence.PREFIXES.contains(token.text())) {
            return postfix(primary());
        }
        cursor.take();
        Expression operand = cursor.nested(this::unary);
        height = grown(height);
        if (token.is("++") || token.is("--")) {
            scope.requireWritable(operand, token.position());
        }
        return token.is("+") ? operand : new Expression.Unary(operand.type(), token.text(), operand, false);
    }

    private Expression postfix(Expression primary) {
        Expression result = primary;
        while (true) {
            Token token = cursor.peek();
            int ownerHeight = height;
            if (cursor.takes("[")) {
                result = new Expression.Index(result.type().element(), result, expression());
                cursor.expect("]");
            } else if (cursor.takes(".")) {
                result = member(result, cursor.name());
            } else if (cursor.takes("++") || cursor.takes("--")) {
                scope.requireWritable(result, token.position());
                result = new Expression.Unary(result.type(), token.text(), result, true);
            } else {
                return result;
            }
            height = grown(Math.max(ownerHeight, height));
        }
    }

    private Expression member(Expression owner, Token name) {
        Type type = owner.type();
        if (type.isArray() && name.is("length")) {
            cursor.expect("(");
            cursor.expect(")");
            return new Expression.Literal(Type.INT, type.length());
        }
        for (Declaration.Slot field : scope.fieldsOf(type)) {
            if (field.name().equals(Parser.fieldName(name))) {
                return new Expression.Member(field.type(), owner, field.name());
            }
        }
        StringBuilder swizzle = new StringBuilder();
        for (int i = 0; i < name.text().length(); i++) {
            int component = "xyzwrgbastpq".indexOf(name.text().charAt(i));
            if (component < 0
                    || component % 4 >= type.rows()
                    || i > 3
                    || !type.isNumeric()
                    || type.isMatrix()
                    || type.isScalar()) {
                throw name.position().error("this " + Parser.plain(type.name()) + " has no \"" + name.text() + "\"");
            }
            swizzle.append("xyzw".charAt(component % 4));
        }
        return new Expression.Member(Type.of(type.base(), swizzle.length()), owner, swizzle.toString());
    }

    private Expression primary() {
        Token token = cursor.peek();
        height = 1;
        if (cursor.takes("(")) {
            Expression inner = expression();
            cursor.expect(")");
            return inner;
        }
        if (token.kind() == Token.Kind.NUMBER) {
            return number(cursor.take());
        }
        if (cursor.takes("true") || cursor.takes("false")) {
            return new Expression.Literal(Type.BOOL, token.is("true") ? 1 : 0);
        }
        Optional<Type> constructed = scope.type(token.text());
        if (constructed.isPresent()) {
            cursor.take();
            return constructor(arrayOf(constructed.get()), token);
        }
        if (token.kind() != Token.Kind.WORD || token.isKeyword()) {
            throw cursor.unexpected("a value");
        }
        cursor.take();
        return cursor.peek().is("(")
                ? call(token, arguments())
                : scope.variable(token.text())
                        .orElseThrow(() -> token.position().error(token.text() + " is not declared"));
    }

    private Expression constructor(Type declared, Token name) {
        List<Expression> arguments = new ArrayList<>(arguments());
        if (arguments.isEmpty() || arguments.size() > LONGEST_ARRAY) {
            throw name.position().error("a " + name.text() + " cannot be made of " + arguments.size() + " values");
        }
        Type type = declared.length() == UNSIZED ? declared.withLength(arguments.size()) : declared;
        List<Declaration.Slot> fields = scope.fieldsOf(type);
        for (int i = 0; i < arguments.size(); i++) {
            arguments.set(
                    i,
                    Typing.towards(
                            i < fields.size() ? fields.get(i).type() : type.isScalar() ? Type.VOID : type,
                            arguments.get(i)));
        }
        return new Expression.Constructor(type, List.copyOf(arguments));
    }

    private Expression call(Token name, List<Expression> arguments) {
        List<Declaration> meanings = scope.meaningsOf(name.text());
        // An overload that needs no conversion comes before one that does.
        for (boolean converts : new boolean[] {false, true}) {
            for (Declaration meaning : meanings) {
                if (meaning instanceof Declaration.Routine routine
                        && routine.parameters().size() == arguments.size()) {
                    Optional<List<Expression>> fitted = fitted(arguments, routine, converts);
                    if (fitted.isPresent()) {
                        IntStream.range(0, arguments.size())
                                .filter(i ->
                                        !routine.parameters().get(i).direction().isEmpty())
                                .forEach(i -> scope.requireWritable(fitted.get().get(i), name.position()));
                        return new Expression.Call(routine.result(), routine.name(), fitted.get());
                    }
                }
            }
        }
        if (Typing.isBuiltIn(name.text()) && !arguments.isEmpty()) {
            if (name.is("modf")) {
                scope.requireWritable(arguments.getLast(), name.position());
            }
            return Typing.call(name.text(), arguments);
        }
        throw name.position()
                .error("there is no function "
                        + arguments.stream()
                                .map(argument -> Parser.plain(argument.type().name()))
                                .collect(joining(", ", name.text() + "(", ")")));
    }

    private static Optional<List<Expression>> fitted(
            List<Expression> arguments, Declaration.Routine routine, boolean converts) {
        List<Expression> fitted = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            Type wanted = routine.parameters().get(i).type();
            fitted.add(converts ? Typing.towards(wanted, arguments.get(i)) : arguments.get(i));
            if (!fitted.getLast().type().equals(wanted)) {
                return Optional.empty();
            }
        }
        return Optional.of(List.copyOf(fitted));
    }

    private List<Expression> arguments() {
        List<Expression> arguments = new ArrayList<>();
        int tallest = 0;
        cursor.expect("(");
        cursor.takes("void");
        while (!cursor.peek().is(")") && (arguments.isEmpty() || cursor.takes(","))) {
            arguments.add(single());
            tallest = Math.max(tallest, height);
        }
        cursor.expect(")");
        height = grown(tallest);
        return List.copyOf(arguments);
    }

    private int grown(int below) {
        if (below >= LONGEST_CHAIN) {
            throw cursor.peek().position().error("this chains more than " + LONGEST_CHAIN + " operations; split it");
        }
        return below + 1;
    }

    private static Expression number(Token token) {
        String text = token.text().toLowerCase(Locale.ROOT);
        try {
            if (!text.startsWith("0x") && (text.indexOf('.') >= 0 || text.indexOf('e') >= 0 || text.endsWith("f"))) {
                return new Expression.Literal(Type.FLOAT, Math.min(Float.parseFloat(text), Float.MAX_VALUE));
            }
            boolean unsigned = text.endsWith("u");
            long value = Long.decode(text.substring(0, text.length() - (unsigned ? 1 : 0)));
            if (value <= 0xffffffffL) {
                return new Expression.Literal(Type.of(unsigned ? Type.Base.UINT : Type.Base.INT, 1), (double)
                        (unsigned ? value : (int) value));
            }
        } catch (NumberFormatException _) {
            // Refused below, like one that is too large.
        }
        throw token.position().error(token.text() + " is not a number that GLSL can hold");
    }
}
