package wipeline.glsl;

import wipeline.problem.WipelineException;

/** What no exported shader may do, and how a target's refusal is worded. */
final class Limits {
    private Limits() {}

    static TranslationUnit requirePortable(TranslationUnit unit, String target) {
        for (Declaration declaration : unit.declarations()) {
            declaration.walk((expression, position) -> {
                if (expression instanceof Expression.BuiltInCall call
                        && (Typing.FETCHES.contains(call.function())
                                || call.function().equals("textureSize"))) {
                    throw refusal(
                            target,
                            position,
                            "it reads a picture with " + call.function() + "; use texture2D(picture, uv)");
                }
            });
            Statement.walk(declaration.statements(), statement -> {
                if (statement instanceof Statement.Jump jump && jump.keyword().equals("discard")) {
                    throw refusal(target, jump.position(), "it discards a pixel; return a colour for each");
                }
            });
        }
        return unit;
    }

    static WipelineException refusal(String target, Position position, String reason) {
        return new WipelineException(target + " cannot take this shader. " + position.prefix() + reason + ".");
    }
}
