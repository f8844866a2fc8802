package wipeline.store;

import static java.util.stream.Collectors.joining;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import wipeline.effect.Given;
import wipeline.effect.SourceText;
import wipeline.glsl.Lexer;

/** Brings the JSON of an older format up to the present one, so that nothing else needs to know of more than one. */
final class Upgrade {
    private Upgrade() {}

    /** What is malformed is left for the reader to name. */
    static JsonNode toPresent(JsonNode root) {
        if (root.path("format").isNumber() && root.path("format").asDouble(0) == 1) {
            root.path("transitions").forEach(transition -> keepFragCoordFromTop(transition.path("shader")));
        }
        return root;
    }

    /** In format 1 a shader's gl_FragCoord counted from the top, unlike in its own runtime. */
    private static void keepFragCoordFromTop(JsonNode shader) {
        JsonNode source = shader.path("source");
        List<JsonNode> lines = source.isArray() ? source.valueStream().toList() : List.of(source);
        if (shader instanceof ObjectNode object && lines.stream().allMatch(JsonNode::isString)) {
            String text = lines.stream().map(JsonNode::stringValue).collect(joining("\n"));
            object.put(
                    "source",
                    Lexer.replaceWord(SourceText.normalised(text), "gl_FragCoord", Given.FRAG_COORD_FROM_TOP));
        }
    }
}
