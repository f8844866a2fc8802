package wipeline.store;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.Base64Variant;
import tools.jackson.core.Base64Variants;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;
import wipeline.model.Footprint;
import wipeline.problem.WipelineException;

/** JSON from text, forgiving what people type. An embedded file is decoded as it is read, and is never held as text. */
public final class JsonText {
    /** The key of an embedded file's content. */
    static final String BASE64 = "base64";

    static final Base64Variant BASE64_FORM = Base64Variants.MIME_NO_LINEFEEDS.withPaddingAllowed();

    private static final int DEEPEST = 64;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxStringLength((int) Footprint.MOST_BYTES)
                            .maxTokenCount(Footprint.MOST_TOKENS)
                            .build())
                    .enable(
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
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
            if (Files.size(file) > Footprint.MOST_BYTES) {
                throw new WipelineException(file + " is over the limit of " + (Footprint.MOST_BYTES >> 20) + " MB");
            }
            try (InputStream content = Files.newInputStream(file)) {
                return WipelineException.at(file.toString(), () -> parse(content));
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("read", file, failure);
        }
    }

    static JsonNode parse(InputStream content) {
        try (JsonParser parser = MAPPER.createParser(content)) {
            if (parser.nextToken() == null) {
                throw new WipelineException("it is empty");
            }
            JsonNode root = nodeAt(parser);
            if (parser.nextToken() != null) {
                throw new StreamReadException(parser, "More follows the end.");
            }
            return root;
        } catch (JacksonIOException failure) {
            throw new WipelineException(requireNonNullElse(failure.getOriginalMessage(), "it cannot be read"), failure);
        } catch (JacksonException failure) {
            TokenStreamLocation place = failure.getLocation();
            String where = place == null ? "" : "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": ";
            throw new WipelineException(where + causeOf(failure), failure);
        }
    }

    private static JsonNode nodeAt(JsonParser parser) {
        JsonNodeFactory nodes = MAPPER.getNodeFactory();
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                ObjectNode object = object();
                while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                    String name = parser.currentName();
                    boolean embedded =
                            parser.nextToken() == JsonToken.VALUE_STRING && name.equals(BASE64) && isInFile(parser);
                    object.set(name, embedded ? nodes.binaryNode(parser.getBinaryValue(BASE64_FORM)) : nodeAt(parser));
                }
                yield object;
            }
            case START_ARRAY -> {
                ArrayNode list = array();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    list.add(nodeAt(parser));
                }
                yield list;
            }
            case VALUE_NUMBER_INT -> nodes.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT -> nodes.numberNode(parser.getDoubleValue());
            case VALUE_TRUE, VALUE_FALSE -> nodes.booleanNode(parser.getBooleanValue());
            case VALUE_NULL -> nodes.nullNode();
            default -> nodes.stringNode(parser.getString());
        };
    }

    /** A swatch or an effect's parameter may be called "base64" too. */
    private static boolean isInFile(JsonParser parser) {
        return parser.streamReadContext()
                .pathAsPointer()
                .toString()
                .matches("/(items|transitions)/.*(?<!/params|/unused)/" + BASE64);
    }

    private static String causeOf(JacksonException failure) {
        String message = requireNonNullElse(failure.getOriginalMessage(), "");
        if (message.contains("end-of-input")) {
            return "the file is cut off";
        }
        if (message.contains(BASE64)) {
            return "the embedded file is damaged";
        }
        if (message.contains("nesting depth")) {
            return "it nests deeper than the limit of " + DEEPEST + " levels";
        }
        if (message.contains("Token count")) {
            return "it holds more values than any project within the limits";
        }
        return "not valid JSON. " + message.replaceAll(" ?\\((?:code|for|from|CTRL|bound as)[^)]*\\)+|: enable .*", "");
    }
}
