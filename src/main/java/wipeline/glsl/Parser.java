package wipeline.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads GLSL 3.30, as far as a transition can use it, into a {@link TranslationUnit}. Any text gives a tree or an error by line. */
public final class Parser {
    /** Starts the name of everything that an author's source declares, until it gets a prefix of its own. */
    public static final String OWN = "$";

    interface Declarator {
        void accept(Token name, Type type, Optional<Expression> value);
    }

    private final Cursor cursor;
    private final Scope scope;
    private final ExpressionParser expressions;
    private final boolean foreign;

    private Parser(List<Token> tokens, Scope scope, boolean foreign) {
        cursor = new Cursor(Preprocessor.run(tokens), Position.NOWHERE);
        this.scope = scope;
        this.foreign = foreign;
        expressions = new ExpressionParser(cursor, scope);
        while (!cursor.isAtEnd()) {
            declaration();
        }
    }

    /** Wipeline's own code, which sees all of {@code given} and keeps its names. */
    public static TranslationUnit parse(String source, TranslationUnit given) {
        return new Parser(Lexer.split("", source), new Scope(given, Map.of(), ""), false).scope.unit();
    }

    /** @param aliases the names under which it may use things of {@code given}, which it cannot reach otherwise */
    public static TranslationUnit parseForeign(List<Token> tokens, TranslationUnit given, Map<String, String> aliases) {
        TranslationUnit unit = new Parser(tokens, new Scope(given, aliases, OWN), true).scope.unit();
        unit.declarations().stream()
                .filter(declaration -> declaration instanceof Declaration.Routine routine
                        && routine.body().isEmpty()
                        && unit.uses(routine.name()))
                .findFirst()
                .ifPresent(routine -> {
                    throw routine.position().error(plain(routine.name()) + " is called, but has no body");
                });
        return unit;
    }

    /** A name as its author knows it. */
    static String plain(String name) {
        return name.startsWith(OWN) ? name.substring(OWN.length()) : name;
    }

    /** With an ending, since each target reserves plain words of its own. */
    static String fieldName(Token name) {
        return Renaming.legal(name.text()) + "_m";
    }

    Type type(boolean inFunction) {
        while (Keywords.PRECISIONS.contains(cursor.peek().text())) {
            cursor.take();
        }
        if (cursor.takes("struct")) {
            return cursor.nested(() -> struct(inFunction));
        }
        Type type = scope.type(cursor.peek().text()).orElseThrow(() -> cursor.unexpected("a type"));
        cursor.take();
        return expressions.arrayOf(type);
    }

    /** The names after a type, up to and with the semicolon. A constant number gets its value worked out. */
    void declarators(Type base, boolean constant, Declarator each) {
        for (boolean first = true; !cursor.peek().is(";") && (first || cursor.takes(",")); first = false) {
            Token name = cursor.name();
            Type type = expressions.arrayOf(base);
            Optional<Expression> value =
                    cursor.takes("=") ? Optional.of(Typing.towards(type, expressions.single())) : Optional.empty();
            double number = constant
                    ? value.filter(known -> known.type().equals(type))
                            .map(scope::valueOf)
                            .orElse(Double.NaN)
                    : Double.NaN;
            each.accept(
                    name,
                    sized(type, value.map(known -> known.type().length()).orElse(0), name),
                    Double.isNaN(number) ? value : Optional.of(new Expression.Literal(type, number)));
        }
        cursor.expect(";");
    }

    <T> List<T> skipStatement() {
        while (!cursor.isAtEnd() && !cursor.peek().is(";")) {
            cursor.take();
        }
        cursor.expect(";");
        return List.of();
    }

    private void declaration() {
        if (cursor.peek().is(";") || cursor.peek().is("precision")) {
            skipStatement();
            return;
        }
        Declaration.Storage storage = storage();
        Type type = type(false);
        if (cursor.peek(1).is("(") && cursor.peek().kind() == Token.Kind.WORD) {
            routine(type, cursor.name());
            return;
        }
        declarators(type, storage == Declaration.Storage.CONSTANT, (name, own, value) -> {
            Declaration.Global global =
                    new Declaration.Global(name.position(), storage, own, scope.nameGlobal(name, false), value);
            scope.declare(global);
            value.filter(_ -> storage == Declaration.Storage.CONSTANT)
                    .ifPresent(known -> scope.noteConstant(global.use(), known));
        });
    }

    private Declaration.Storage storage() {
        Token first = cursor.peek();
        if (cursor.takes("const")) {
            return Declaration.Storage.CONSTANT;
        }
        if (cursor.takes("uniform")) {
            return Declaration.Storage.UNIFORM;
        }
        if (!Set.of("flat", "in", "out", "varying", "attribute").contains(first.text())) {
            return Declaration.Storage.VARIABLE;
        }
        if (foreign) {
            throw first.position()
                    .error("a transition has no " + first.text() + " variables; it is given its place as uv");
        }
        boolean flat = cursor.takes("flat");
        return cursor.take().is("in")
                ? flat ? Declaration.Storage.FLAT_IN : Declaration.Storage.IN
                : flat ? Declaration.Storage.FLAT_OUT : Declaration.Storage.OUT;
    }

    /** One that a function declares goes to the top level too. */
    private Type struct(boolean inFunction) {
        Token name = cursor.name();
        List<Declaration.Slot> fields = new ArrayList<>();
        cursor.expect("{");
        while (!cursor.takes("}")) {
            declarators(
                    type(inFunction),
                    false,
                    (field, type, _) -> fields.add(new Declaration.Slot("", type, fieldName(field))));
        }
        Declaration.Struct struct =
                new Declaration.Struct(name.position(), scope.nameGlobal(name, inFunction), List.copyOf(fields));
        scope.declare(struct);
        return Type.struct(struct.name());
    }

    private void routine(Type result, Token name) {
        scope.enterFunction();
        scope.declare(scope.inBlock(() -> {
            List<Declaration.Slot> parameters = parameters();
            Optional<Declaration.Routine> earlier = scope.routine(
                    name.text(), parameters.stream().map(Declaration.Slot::type).toList());
            if (earlier.isPresent() && cursor.takes(";")) {
                return earlier.get();
            }
            if (earlier.flatMap(Declaration.Routine::body).isPresent()) {
                throw name.position().error(name.text() + " is declared already");
            }
            String own = earlier.map(Declaration::name).orElseGet(() -> scope.nameGlobal(name, true));
            scope.declare(new Declaration.Routine(
                    name.position(), sized(result, 0, name), own, parameters, Optional.empty()));
            return new Declaration.Routine(
                    name.position(),
                    result,
                    own,
                    parameters,
                    cursor.takes(";")
                            ? Optional.empty()
                            : Optional.of(new StatementParser(cursor, scope, this, result).block()));
        }));
    }

    private List<Declaration.Slot> parameters() {
        List<Declaration.Slot> parameters = new ArrayList<>();
        cursor.expect("(");
        cursor.takes("void");
        while (!cursor.peek().is(")") && (parameters.isEmpty() || cursor.takes(","))) {
            String direction = "";
            while (Set.of("const", "in", "out", "inout").contains(cursor.peek().text())) {
                String qualifier = cursor.take().text();
                direction = qualifier.endsWith("out") ? qualifier : direction;
            }
            Type element = type(false);
            Token name = cursor.peek().kind() == Token.Kind.WORD
                    ? cursor.name()
                    : new Token(
                            Token.Kind.WORD,
                            "unnamed" + parameters.size(),
                            0,
                            cursor.peek().position());
            Type type = sized(expressions.arrayOf(element), 0, name);
            parameters.add(new Declaration.Slot(
                    direction, type, scope.declareLocal(name, type).name()));
        }
        cursor.expect(")");
        return List.copyOf(parameters);
    }

    private static Type sized(Type type, int length, Token name) {
        if (type.length() == ExpressionParser.UNSIZED && length == 0) {
            throw name.position().error("the array " + name.text() + " needs a length");
        }
        return type.length() == ExpressionParser.UNSIZED ? type.withLength(length) : type;
    }
}
