package wipeline.store;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import wipeline.model.Kind;
import wipeline.model.MediaType;
import wipeline.model.Parameter;
import wipeline.model.Range;
import wipeline.model.Sampler;
import wipeline.model.Unit;
import wipeline.model.Value;

/**
 * Stands in for the declarations of an effect that cannot be read, going by the form of each value. Its settings are
 * then ordinary ones, which follow a renamed swatch, a moved project or a reversal.
 */
final class UndeclaredParameters {
    private static final Kind.Scalar ANY_NUMBER = new Kind.Scalar(Unit.NUMBER, Range.ANY, Range.ANY);

    private UndeclaredParameters() {}

    /** @param prefix the key of an object in {@code owner}, with a dot after it */
    static Stream<Parameter<?>> in(LocatedJson owner, String prefix, Set<String> swatches) {
        return owner.find(prefix.replace(".", "")).map(LocatedJson::fields).orElse(Map.of()).entrySet().stream()
                .map(field -> Parameter.of(
                        prefix + field.getKey(),
                        field.getKey(),
                        kindOf(field.getKey(), field.getValue().node(), swatches),
                        Value.Unset.UNSET,
                        ""));
    }

    private static Kind kindOf(String name, JsonNode node, Set<String> swatches) {
        JsonNode value = node.has("keys") ? node.path("keys").path(0).path("value") : node;
        if (value.isString() && !name.equals(Sampler.TEXT.name())) {
            String text = value.stringValue();
            if (text.startsWith("#") || (swatches.contains(text) && !name.equals(Sampler.FONT.name()))) {
                return Kind.Plain.COLOR;
            }
            if (MediaType.of(text).isPresent()) {
                return new Kind.File(MediaType.IMAGE);
            }
        }
        return switch (value.getNodeType()) {
            case STRING -> Kind.Plain.TEXT;
            case BOOLEAN -> Kind.Plain.TOGGLE;
            case ARRAY -> value.path(0).isNumber() ? new Kind.Vector(value.size(), ANY_NUMBER) : Kind.Plain.STROKES;
            case OBJECT, NULL -> new Kind.File(MediaType.IMAGE);
            default -> ANY_NUMBER;
        };
    }
}
