package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Collections;
import java.util.Iterator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as text that is made to be diffed: two-space indents, with each value that fits kept on one line. */
public final class JsonLayout {
    private static final int LINE_WIDTH = 120;

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private final Writer out;

    private JsonLayout(Writer out) {
        this.out = out;
    }

    public static String text(JsonNode root) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            write(root, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return text.toString(UTF_8);
    }

    static void write(JsonNode root, OutputStream bytes) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
        try {
            new JsonLayout(out).spread(root, "");
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
        out.write('\n');
        out.flush();
    }

    private void spread(JsonNode node, String indent) throws IOException {
        String inner = indent + "  ";
        Iterator<String> labels = labelsOf(node);
        String separator = "\n";
        out.write(node.isArray() ? '[' : '{');
        for (JsonNode value : node) {
            String start = inner + labels.next();
            out.write(separator + start);
            separator = ",\n";
            boolean numbers = value.isArray() && value.valueStream().allMatch(JsonNode::isNumber);
            StringBuilder line = new StringBuilder();
            if (value.isBinary()) {
                // Streamed, since it may be a whole clip.
                MAPPER.writeValue(out, value);
            } else if (fits(
                    value, line, numbers || !value.isContainer() ? Integer.MAX_VALUE : LINE_WIDTH - start.length())) {
                out.append(line);
            } else {
                spread(value, inner);
            }
        }
        out.write("\n" + indent + (node.isArray() ? ']' : '}'));
    }

    /** Adds a value to a line, and gives up as soon as that is {@code width} long. */
    private static boolean fits(JsonNode node, StringBuilder line, int width) {
        if (node.isBinary() && node.binaryValue().length >= width) {
            return false;
        }
        if (!node.isContainer() || node.isEmpty()) {
            return line.append(MAPPER.writeValueAsString(node)).length() < width;
        }
        Iterator<String> labels = labelsOf(node);
        String separator = node.isArray() ? "[" : "{ ";
        for (JsonNode value : node) {
            if (!fits(value, line.append(separator).append(labels.next()), width)) {
                return false;
            }
            separator = ", ";
        }
        return line.append(node.isArray() ? "]" : " }").length() < width;
    }

    private static Iterator<String> labelsOf(JsonNode node) {
        return node.isArray()
                ? Collections.nCopies(node.size(), "").iterator()
                : node.propertyNames().stream()
                        .map(name -> MAPPER.writeValueAsString(name) + ": ")
                        .iterator();
    }
}
