package wipeline.media.picture;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wipeline.problem.WipelineException;

/** The bundled typeface, and those of the system. */
public final class Fonts {
    public static final String BUNDLED = "Inter";
    private static final Map<Boolean, Font> BUNDLED_BY_WEIGHT = new ConcurrentHashMap<>();

    private Fonts() {}

    /** @param weight "Regular", "SemiBold" or "Bold" */
    public static InputStream openBundled(String weight) {
        return requireNonNull(
                Fonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf"));
    }

    public static List<String> families() {
        String[] installed = GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames(Locale.ROOT);
        return Stream.concat(Stream.of(BUNDLED), Stream.of(installed))
                .distinct()
                .toList();
    }

    public static boolean has(String family) {
        return family.equals(BUNDLED) || families().contains(family);
    }

    /** The bundled typeface stands in for one that is not installed. */
    public static Font of(String family, boolean bold, float size) {
        boolean bundled = family.equals(BUNDLED) || !has(family);
        return (bundled
                        ? BUNDLED_BY_WEIGHT.computeIfAbsent(bold, Fonts::load)
                        : new Font(family, bold ? Font.BOLD : Font.PLAIN, 1))
                .deriveFont(size);
    }

    /** {@code wanted} if it has these letters, or else some installed font that does. */
    static Font covering(String letters, Font wanted, boolean bold) {
        if (wanted.canDisplayUpTo(letters) < 0) {
            return wanted;
        }
        List<String> families = families();
        return Stream.of(families.stream().filter(family -> family.contains("Sans")), families.stream())
                .flatMap(group -> group)
                .map(family -> new Font(family, bold ? Font.BOLD : Font.PLAIN, 1))
                .filter(font -> font.canDisplayUpTo(letters) < 0)
                .findFirst()
                .map(font -> font.deriveFont(wanted.getSize2D()))
                .orElse(wanted);
    }

    public static String familyCovering(String letters, String wanted) {
        Font own = of(wanted, false, 1);
        Font font = covering(letters.replaceAll("\\s", ""), own, false);
        return font.equals(own) ? wanted : font.getFamily(Locale.ROOT);
    }

    /** The letters of a text that no font has. */
    public static Optional<String> undrawable(Lettering lettering) {
        return undrawable(Pattern.compile("\\X")
                .matcher(lettering.text())
                .replaceAll(cluster -> Emoji.pictureOf(cluster.group()).isPresent() ? "" : "$0"));
    }

    /** The same where emoji cannot be drawn in colour. */
    public static Optional<String> undrawable(String text) {
        Font bundled = of(BUNDLED, false, 1);
        String letters = text.replaceAll("[\\s\\p{Cf}\\p{Cc}\\uFE0F]", "")
                .codePoints()
                .distinct()
                .mapToObj(Character::toString)
                .filter(letter -> covering(letter, bundled, false).canDisplayUpTo(letter) >= 0)
                .limit(12)
                .collect(joining(" "));
        return Optional.of(letters).filter(Predicate.not(String::isEmpty));
    }

    private static Font load(boolean bold) {
        try (InputStream file = openBundled(bold ? "Bold" : "Regular")) {
            return Font.createFont(Font.TRUETYPE_FONT, file);
        } catch (IOException | FontFormatException failure) {
            throw new WipelineException("Cannot load the bundled typeface: " + failure.getMessage(), failure);
        }
    }
}
