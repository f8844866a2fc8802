package wipeline.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wipeline.problem.Spelling;

/** Turns the names in code and files into one another, and into labels. */
public final class Words {
    private Words() {}

    /** {@code IN_OUT} gives "in-out". */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E constant(Class<E> type, String what, String id) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> id(constant).equals(id))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        what, id, constants.stream().map(Words::id).toList()));
    }

    /** "outline.width" gives "outlineWidth", and "to-over" gives "toOver". */
    public static String camelCase(String id) {
        return Pattern.compile("[.-](.)")
                .matcher(id)
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    }

    /** ASCII, as in "BattleSwirl". A name that loses letters on the way gets a hash, so that it stays its own. */
    public static String identifier(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        String joined = Stream.of(plain.split("[^A-Za-z0-9]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1))
                .collect(joining());
        String hash = plain.matches("[\\p{ASCII}]{1,48}")
                ? ""
                : UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString().substring(0, 6);
        return (joined.matches("[A-Z].*") ? "" : "Wipe") + joined.substring(0, Math.min(48, joined.length())) + hash;
    }

    public static String lowerFirst(String identifier) {
        return identifier.substring(0, 1).toLowerCase(Locale.ROOT) + identifier.substring(1);
    }

    /** "barn-doors", "barn_doors" and "barnDoors" all give "Barn doors". */
    public static String label(String id) {
        if (id.equals("srgb")) {
            return "sRGB";
        }
        if (id.startsWith("prores-")) {
            return "ProRes"
                    + id.substring("prores".length())
                            .replace('-', ' ')
                            .toUpperCase(Locale.ROOT)
                            .replace("PROXY", "Proxy");
        }
        String words =
                id.replaceAll("(?<=[a-z0-9])(?=[A-Z])|[-_]+", " ").strip().toLowerCase(Locale.ROOT);
        return words.isEmpty() ? id : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
