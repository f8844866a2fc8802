package wipeline.model;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes file names apart. */
public final class FileNames {
    private FileNames() {}

    /** In lower case and without the dot; empty if there is none. */
    public static String extension(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    public static String extension(Path file) {
        return extension(String.valueOf(file.getFileName()));
    }

    public static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return dot <= 0 ? name : name.substring(0, dot);
    }

    public static String stem(Path file) {
        return stem(String.valueOf(file.getFileName()));
    }

    /** For a file that no other may share. A UUID would first seed itself from the network adapters, which is slow on Windows. */
    public static String random() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** The same for names that differ only in case, or in how their accents are stored. */
    public static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** A designer's name for something as a file name that is safe on every system: "Dusk / 2" gives "dusk-2". */
    public static String slug(String name) {
        String slug = name.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
                .replaceAll("(?<=^.{60}).*", "")
                .replaceAll("^-|-$", "");
        return slug.matches("|con|prn|aux|nul|com\\d|lpt\\d") ? slug + "transition" : slug;
    }

    /** The slug of a name, with a number after it if that is needed to make it free. */
    public static String freeSlug(String name, Predicate<String> isFree) {
        String slug = slug(name);
        return Stream.iterate(1, number -> number + 1)
                .map(number -> number == 1 ? slug : slug + "-" + number)
                .filter(isFree)
                .findFirst()
                .orElseThrow();
    }
}
