package wipeline.glsl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes global variables fit for targets that are strict about them, or that have none. */
final class Globals {
    /** The function that a host declares with an empty body, and calls once it has set what it gives. */
    static final String BEGIN = "wl_begin";

    private static final Expression.Variable STATE =
            new Expression.Variable(Type.struct("wl_State"), "wl_state", false);

    private Globals() {}

    /**
     * Moves each value that is more than plain numbers from its declaration into {@link #BEGIN}.
     *
     * @param unit in the order of its dependencies
     */
    static TranslationUnit initialisedInCode(TranslationUnit unit) {
        List<Statement> assignments = new ArrayList<>();
        TranslationUnit bare = unit.map(declaration -> switch (declaration) {
            case Declaration.Global global
            when global.value().isPresent() && !isPlainConstant(global) -> {
                assignments.add(new Statement.Evaluate(
                        global.position(),
                        Typing.binary("=", global.use(), global.value().get())));
                yield new Declaration.Global(
                        global.position(),
                        Declaration.Storage.VARIABLE,
                        global.type(),
                        global.name(),
                        Optional.empty());
            }
            case Declaration.Routine routine ->
                routine.withBody(body -> Statement.rewrite(body, Globals::withPlainConstantsOnly));
            default -> declaration;
        });
        return bare.with(TranslationUnit.of(List.of(new Declaration.Routine(
                Position.NOWHERE, Type.VOID, BEGIN, List.of(), Optional.of(List.copyOf(assignments))))));
    }

    /**
     * Gathers the variables in a struct, which each entry makes and hands on to the functions that need it.
     *
     * @param unit in the order of its dependencies
     */
    static TranslationUnit passedAround(TranslationUnit unit, List<String> entries) {
        List<Declaration.Slot> fields = new ArrayList<>();
        Set<String> stateful = new HashSet<>();
        for (Declaration declaration : unit.declarations()) {
            if (declaration instanceof Declaration.Global global && global.storage() == Declaration.Storage.VARIABLE) {
                fields.add(new Declaration.Slot("", global.type(), global.name()));
                stateful.add(global.name());
            } else if (!Collections.disjoint(unit.referencesOf(declaration.name()), stateful)) {
                stateful.add(declaration.name());
            }
        }
        TranslationUnit rewritten = unit.without(declaration ->
                        declaration instanceof Declaration.Global && stateful.contains(declaration.name()))
                .map(declaration -> stateful.contains(declaration.name())
                        ? withState(
                                (Declaration.Routine)
                                        declaration.rewrite((expression, _) -> throughState(expression, stateful)),
                                entries.contains(declaration.name()))
                        : declaration);
        return rewritten.with(TranslationUnit.of(
                List.of(new Declaration.Struct(Position.NOWHERE, STATE.type().struct(), fields))));
    }

    private static Expression throughState(Expression expression, Set<String> stateful) {
        return switch (expression) {
            case Expression.Variable variable
            when variable.global() && stateful.contains(variable.name()) ->
                new Expression.Member(variable.type(), STATE, variable.name());
            case Expression.Call call
            when stateful.contains(call.function()) ->
                call.with(
                        call.type(),
                        Stream.concat(Stream.of(STATE), call.arguments().stream())
                                .toList());
            default -> expression;
        };
    }

    private static Declaration withState(Declaration.Routine routine, boolean isEntry) {
        if (isEntry) {
            Statement made =
                    new Statement.Declare(routine.position(), STATE.type(), STATE.name(), false, Optional.empty());
            return routine.withBody(
                    body -> Stream.concat(Stream.of(made), body.stream()).toList());
        }
        Stream<Declaration.Slot> state = Stream.of(new Declaration.Slot("inout", STATE.type(), STATE.name()));
        return new Declaration.Routine(
                routine.position(),
                routine.result(),
                routine.name(),
                Stream.concat(state, routine.parameters().stream()).toList(),
                routine.body());
    }

    private static boolean isPlainConstant(Declaration.Global global) {
        return global.storage() == Declaration.Storage.CONSTANT
                && global.value().filter(Globals::isPlain).isPresent();
    }

    private static List<Statement> withPlainConstantsOnly(Statement statement) {
        return List.of(
                statement instanceof Statement.Declare local
                                && local.constant()
                                && local.value().filter(Globals::isPlain).isEmpty()
                        ? new Statement.Declare(local.position(), local.type(), local.name(), false, local.value())
                        : statement);
    }

    private static boolean isPlain(Expression value) {
        return (value instanceof Expression.Literal
                        || value instanceof Expression.Constructor
                        || value instanceof Expression.Unary)
                && value.operands().stream().allMatch(Globals::isPlain);
    }
}
