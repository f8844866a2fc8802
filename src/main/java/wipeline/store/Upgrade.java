package wipeline.store;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import wipeline.effect.Effects;
import wipeline.effect.Given;
import wipeline.effect.SourceText;
import wipeline.glsl.Lexer;
import wipeline.model.Effect;
import wipeline.model.Part;
import wipeline.model.Stack;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** Brings the JSON of an older format up to the present one, so that nothing else needs to know of more than one. */
final class Upgrade {
    private Upgrade() {}

    /** What is malformed is left for the reader to name. */
    static JsonNode toPresent(JsonNode root, Effects effects) {
        if (root.path("format").isNumber() && root.path("format").asDouble(0) == 1) {
            for (JsonNode transition : root.path("transitions")) {
                keepFragCoordFromTop(transition.path("shader"));
                keepControlNames(transition, effects);
            }
        }
        return root;
    }

    /** In format 1 a shader's gl_FragCoord counted from the top, unlike in its own runtime. */
    private static void keepFragCoordFromTop(JsonNode shader) {
        if (shader instanceof ObjectNode object) {
            sourceOf(shader)
                    .ifPresent(text ->
                            object.put("source", Lexer.replaceWord(text, "gl_FragCoord", Given.FRAG_COORD_FROM_TOP)));
        }
    }

    /** Games knew an exposed value by its owner's label, and now know it by its owner's id. */
    private static void keepControlNames(JsonNode transition, Effects effects) {
        for (Stack stack : Stack.values()) {
            JsonNode parts = transition.at("/" + stack.key().replace('.', '/'));
            for (int i = 0; parts.isArray() && i < parts.size(); i++) {
                if (parts.get(i) instanceof ObjectNode part && part.has("expose")) {
                    List<String> labels = parts.valueStream()
                            .map(each -> stack == Stack.BANDS ? Part.BAND.label() : labelOf(each, effects))
                            .toList();
                    part.put("id", stack.labelAmong(labels, i));
                }
            }
        }
        for (JsonNode artwork : transition.path("artwork")) {
            if (artwork instanceof ObjectNode item && item.has("expose")) {
                item.remove("id");
            }
        }
    }

    private static String labelOf(JsonNode part, Effects effects) {
        String id = part.path("effect").asString("");
        try {
            return sourceOf(part)
                    .map(text -> effects.parse(id, text, Effect.Origin.EMBEDDED))
                    .orElseGet(() -> effects.get(id))
                    .label();
        } catch (WipelineException _) {
            return Words.label(id);
        }
    }

    private static Optional<String> sourceOf(JsonNode part) {
        JsonNode source = part.path("source");
        List<JsonNode> lines = source.isArray() ? source.valueStream().toList() : List.of(source);
        return lines.stream().allMatch(JsonNode::isString)
                ? Optional.of(SourceText.normalised(
                        lines.stream().map(JsonNode::stringValue).collect(joining("\n"))))
                : Optional.empty();
    }
}
