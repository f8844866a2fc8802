package wipeline.glsl;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Gives things other names. */
final class Renaming {
    private Renaming() {}

    static Declaration ofGlobals(Declaration declaration, UnaryOperator<String> rename) {
        UnaryOperator<List<Declaration.Slot>> retyped = slots -> slots.stream()
                .map(slot -> new Declaration.Slot(slot.direction(), slot.type().renamed(rename), slot.name()))
                .toList();
        Declaration inside = declaration.rewrite((expression, _) -> {
            Type type = expression.type().renamed(rename);
            return switch (expression) {
                case Expression.Variable variable
                when variable.global() -> new Expression.Variable(type, rename.apply(variable.name()), true);
                case Expression.Call call -> new Expression.Call(type, rename.apply(call.function()), call.arguments());
                default -> type.base() == Type.Base.STRUCT ? expression.with(type, expression.operands()) : expression;
            };
        });
        String name = rename.apply(declaration.name());
        return switch (inside) {
            case Declaration.Global global ->
                new Declaration.Global(
                        global.position(), global.storage(), global.type().renamed(rename), name, global.value());
            case Declaration.Struct struct ->
                new Declaration.Struct(struct.position(), name, retyped.apply(struct.fields()));
            case Declaration.Routine routine ->
                new Declaration.Routine(
                        routine.position(),
                        routine.result().renamed(rename),
                        name,
                        retyped.apply(routine.parameters()),
                        routine.body());
        };
    }

    /** GLSL keeps names with two underscores in a row, or that start with gl_, for itself. */
    static String legal(String name) {
        StringBuilder legal = new StringBuilder(name.startsWith("gl_") ? "u" : "");
        for (int i = 0; i < Math.min(name.length(), 64); i++) {
            boolean awkward =
                    name.charAt(i) == '_' && (i == 0 || i == name.length() - 1 || i == 63 || name.charAt(i - 1) == '_');
            legal.append(awkward ? 'u' : name.charAt(i));
        }
        return legal.toString();
    }

    /** {@code wanted}, or that with the first number after it that makes it free. */
    static String free(String wanted, Predicate<String> isTaken) {
        String name = wanted;
        for (int number = 2; isTaken.test(name); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }
}
