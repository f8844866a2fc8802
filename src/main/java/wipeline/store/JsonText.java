package wipeline.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import wipeline.problem.WipelineException;

/** JSON to and from text. Reading forgives what people type; writing is made to be diffed. */
public final class JsonText {
    private static final int DEEPEST = 64;
    private static final int LARGEST_MEGABYTES = 256;
    private static final int LINE_WIDTH = 120;
    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxStringLength(LARGEST_MEGABYTES << 20)
                            .maxTokenCount(8_000_000)
                            .build())
                    .enable(
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .build();

    private JsonText() {}

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static ArrayNode array() {
        return MAPPER.createArrayNode();
    }

    public static JsonNode read(Path file) {
        try {
            if (Files.size(file) > LARGEST_MEGABYTES << 20) {
                throw new WipelineException(file + " is over the limit of " + LARGEST_MEGABYTES + " MB");
            }
            byte[] content = Files.readAllBytes(file);
            return WipelineException.at(file.toString(), () -> parse(content));
        } catch (IOException failure) {
            throw WipelineException.cannot("read", file, failure);
        }
    }

    static JsonNode parse(byte[] content) {
        try {
            JsonNode root = MAPPER.readTree(content);
            if (root.isMissingNode()) {
                throw new WipelineException("it is empty");
            }
            return root;
        } catch (JacksonException failure) {
            TokenStreamLocation place = failure.getLocation();
            String where = place == null ? "" : "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": ";
            throw new WipelineException(where + causeOf(failure), failure);
        }
    }

    /** Two-space indents, with each value that fits kept on one line. */
    public static String write(JsonNode root) {
        StringBuilder text = new StringBuilder();
        append(root, "", 0, text);
        return text.append('\n').toString();
    }

    private static String causeOf(JacksonException failure) {
        String message = requireNonNullElse(failure.getOriginalMessage(), "");
        if (message.contains("end-of-input")) {
            return "the file is cut off";
        }
        if (message.contains("nesting depth")) {
            return "it nests deeper than the limit of " + DEEPEST + " levels";
        }
        if (message.contains("Token count")) {
            return "it holds more values than any project within the limits";
        }
        return "not valid JSON. " + message.replaceAll(" ?\\((?:code|for|from|CTRL|bound as)[^)]*\\)+|: enable .*", "");
    }

    private static void append(JsonNode node, String indent, int used, StringBuilder text) {
        boolean numbers = node.isArray() && node.valueStream().allMatch(JsonNode::isNumber);
        String line = indent.isEmpty() ? "" : oneLine(node);
        if (!indent.isEmpty() && (!node.isContainer() || numbers || used + line.length() < LINE_WIDTH)) {
            text.append(line);
            return;
        }
        String inner = indent + "  ";
        List<String> labels = labelsOf(node);
        List<JsonNode> values = node.valueStream().toList();
        text.append(node.isArray() ? '[' : '{');
        for (int i = 0; i < values.size(); i++) {
            text.append(i == 0 ? "\n" : ",\n").append(inner).append(labels.get(i));
            append(values.get(i), inner, inner.length() + labels.get(i).length(), text);
        }
        text.append('\n').append(indent).append(node.isArray() ? ']' : '}');
    }

    private static String oneLine(JsonNode node) {
        if (!node.isContainer() || node.isEmpty()) {
            return MAPPER.writeValueAsString(node);
        }
        Iterator<String> labels = labelsOf(node).iterator();
        String inside =
                node.valueStream().map(value -> labels.next() + oneLine(value)).collect(joining(", "));
        return node.isArray() ? "[" + inside + "]" : "{ " + inside + " }";
    }

    private static List<String> labelsOf(JsonNode node) {
        return node.isArray()
                ? Collections.nCopies(node.size(), "")
                : node.propertyNames().stream()
                        .map(name -> MAPPER.writeValueAsString(name) + ": ")
                        .toList();
    }
}
