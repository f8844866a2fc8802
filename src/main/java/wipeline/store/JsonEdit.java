package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;
import wipeline.problem.WipelineException;

/** Sets one value in a JSON tree by its dotted path. */
final class JsonEdit {
    private JsonEdit() {}

    /** Makes what is missing on the way, and lets an index one past the end add to a list. */
    static void set(ObjectNode root, String path, String value) {
        set(root, List.of(path.split("\\.", -1)), jsonOrText(value));
    }

    private static JsonNode set(@Nullable JsonNode node, List<String> path, JsonNode value) {
        if (path.isEmpty()) {
            return value;
        }
        String step = path.getFirst();
        List<String> rest = path.subList(1, path.size());
        boolean isIndex = step.matches("\\d{1,6}");
        JsonNode container = node != null ? node : isIndex ? JsonText.array() : JsonText.object();
        return switch (container) {
            case ObjectNode object -> object.set(step, set(object.get(step), rest, value));
            case ArrayNode list
            when isIndex && Integer.parseInt(step) <= list.size() -> {
                int index = Integer.parseInt(step);
                JsonNode changed = set(list.get(index), rest, value);
                yield index < list.size() ? list.set(index, changed) : list.add(changed);
            }
            case ArrayNode list ->
                throw new WipelineException(
                        "\"" + step + "\" is no place in a list of " + list.size() + "; count from 0");
            default -> throw new WipelineException("there is no \"" + step + "\" inside the value " + container);
        };
    }

    private static JsonNode jsonOrText(String value) {
        try {
            return JsonText.parse(new ByteArrayInputStream(value.getBytes(UTF_8)));
        } catch (WipelineException _) {
            return StringNode.valueOf(value);
        }
    }
}
