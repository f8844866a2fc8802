package wipeline.model;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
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

    /** "barn-doors", "barn_doors" and "barnDoors" all give "Barn doors". */
    public static String label(String id) {
        if (id.equals("srgb")) {
            return "sRGB";
        }
        String words =
                id.replaceAll("(?<=[a-z0-9])(?=[A-Z])|[-_]+", " ").strip().toLowerCase(Locale.ROOT);
        return words.isEmpty() ? id : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
