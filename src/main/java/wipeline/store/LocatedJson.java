package wipeline.store;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import wipeline.model.Range;
import wipeline.problem.Spelling;
import wipeline.problem.WipelineException;

/** A JSON value that knows where it is, so that every complaint about it can say so. */
record LocatedJson(JsonNode node, String path) {
    /** Follows a dotted key. */
    Optional<LocatedJson> find(String key) {
        int dot = key.indexOf('.');
        return dot < 0 ? child(key) : child(key.substring(0, dot)).flatMap(inner -> inner.find(key.substring(dot + 1)));
    }

    LocatedJson get(String key) {
        return find(key).orElseThrow(() -> error("\"" + key + "\" is missing"));
    }

    List<LocatedJson> elements() {
        expect(node.isArray(), "a list");
        return IntStream.range(0, node.size())
                .mapToObj(i -> new LocatedJson(node.get(i), below(String.valueOf(i))))
                .toList();
    }

    /** The list under a key, which may be left out. */
    List<LocatedJson> elements(String key) {
        return find(key).map(LocatedJson::elements).orElse(List.of());
    }

    Map<String, LocatedJson> fields() {
        expect(node.isObject(), "an object");
        Map<String, LocatedJson> fields = new LinkedHashMap<>();
        node.forEachEntry((name, value) -> fields.put(name, new LocatedJson(value, below(name))));
        return fields;
    }

    /** Refuses any key that is not one of the dotted {@code keys} or on the way to one. */
    void allowOnly(Collection<String> keys) {
        fields().forEach((name, field) -> {
            List<String> inner = keys.stream()
                    .filter(key -> key.startsWith(name + "."))
                    .map(key -> key.substring(name.length() + 1))
                    .toList();
            if (!inner.isEmpty()) {
                field.allowOnly(inner);
            } else if (!keys.contains(name) || name.contains(".")) {
                throw field.error(Spelling.unknown(
                                "key",
                                name,
                                keys.stream().map(key -> key.split("\\.", 2)[0]).toList())
                        .getMessage());
            }
        });
    }

    String text() {
        expect(node.isString(), "text in quotes");
        return node.stringValue();
    }

    byte[] bytes() {
        try {
            return node.isBinary() ? node.binaryValue() : JsonText.BASE64_FORM.decode(text());
        } catch (IllegalArgumentException _) {
            throw error("the embedded file is damaged");
        }
    }

    double number(Range legal) {
        expect(node.isNumber(), "a number");
        return attempt(() -> legal.require(node.numberValue().doubleValue()));
    }

    List<Double> numbers(int count, Range legal) {
        expect(node.isArray() && node.size() == count, "a list of " + count + " numbers");
        return elements().stream().map(element -> element.number(legal)).toList();
    }

    boolean flag() {
        expect(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    String oneOf(String what, Collection<String> valid) {
        String text = text();
        if (!valid.contains(text)) {
            throw error(Spelling.unknown(what, text, valid).getMessage());
        }
        return text;
    }

    <T> T parsed(Function<String, T> parser) {
        String text = text();
        return attempt(() -> parser.apply(text));
    }

    /** Names this place in any failure of {@code work}. */
    <T> T attempt(Supplier<T> work) {
        return path.isEmpty() ? work.get() : WipelineException.at(path, work);
    }

    WipelineException error(String message) {
        return new WipelineException(path.isEmpty() ? message : path + ": " + message);
    }

    private Optional<LocatedJson> child(String name) {
        expect(node.isObject(), "an object");
        return Optional.ofNullable(node.get(name)).map(value -> new LocatedJson(value, below(name)));
    }

    private void expect(boolean holds, String expected) {
        if (!holds) {
            // As text, an embedded clip would take several times its size.
            String found = node.findValue(JsonText.BASE64) == null ? node.toString() : "an embedded file";
            throw error("expected " + expected + " but found "
                    + (found.length() > 40 ? found.substring(0, 40) + "…" : found));
        }
    }

    private String below(String name) {
        return path.isEmpty() ? name : path + "." + name;
    }
}
