package wipeline.media.svg;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import wipeline.media.picture.ColorSpaces;
import wipeline.model.Range;
import wipeline.model.Rgba;

/** Brings the colour functions of today's CSS down to the plain ones that the renderer reads. */
final class CssColors {
    private static final Pattern FUNCTION =
            Pattern.compile("(?i)\\b(rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\\(([^()]*)\\)");
    private static final Pattern NUMBER = Pattern.compile("(?i)([-+]?[\\d.]+(?:e[-+]?\\d+)?)(%|deg|grad|rad|turn)?");

    private CssColors() {}

    /** Empty if it has a colour that cannot be worked out. */
    static Optional<String> plain(String value) {
        try {
            return Optional.of(FUNCTION.matcher(value).replaceAll(CssColors::plain))
                    .filter(text -> !text.matches("(?is).*\\b(color-mix|light-dark|hwb|(ok)?l(ab|ch)|color)\\(.*"));
        } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
            return Optional.empty();
        }
    }

    private static String plain(MatchResult function) {
        List<String> words =
                List.of(function.group(2).strip().toLowerCase(Locale.ROOT).split("[\\s,/]+"));
        boolean named = function.group(1).equalsIgnoreCase("color");
        Arguments given = new Arguments(named ? words.subList(1, words.size()) : words);
        Vector3d color =
                storedColorOf(named ? words.getFirst() : function.group(1).toLowerCase(Locale.ROOT), given);
        double alpha = given.words().size() > 3 ? given.at(3, 1) : 1;
        return new Rgba(
                        Range.UNIT.clamp(color.x),
                        Range.UNIT.clamp(color.y),
                        Range.UNIT.clamp(color.z),
                        Range.UNIT.clamp(alpha))
                .hex();
    }

    private static Vector3d storedColorOf(String space, Arguments given) {
        return switch (space) {
            case "rgb", "rgba" -> given.three(255).div(255);
            case "srgb" -> given.three(1);
            case "hsl", "hsla" -> {
                double lightness = given.at(2, 100) / 100;
                double chroma = (1 - Math.abs(2 * lightness - 1)) * Math.min(given.at(1, 100) / 100, 1);
                yield tinted(given.at(0, 0), chroma, lightness - chroma / 2);
            }
            case "hwb" -> {
                double whole = Math.max(100, given.at(1, 100) + given.at(2, 100));
                yield tinted(
                        given.at(0, 0), 1 - (given.at(1, 100) + given.at(2, 100)) / whole, given.at(1, 100) / whole);
            }
            default -> {
                Vector3d light = lightOf(space, given);
                yield new Vector3d(
                        ColorSpaces.toStored(light.x), ColorSpaces.toStored(light.y), ColorSpaces.toStored(light.z));
            }
        };
    }

    private static Vector3d lightOf(String space, Arguments given) {
        double hue = Math.toRadians(given.at(2, 0));
        return switch (space) {
            case "srgb-linear" -> given.three(1);
            case "display-p3" -> ColorSpaces.ofDisplayP3(given.at(0, 1), given.at(1, 1), given.at(2, 1));
            case "xyz", "xyz-d65", "xyz-d50" -> ColorSpaces.ofXyz(given.three(1), space.endsWith("50"));
            case "lab" -> ColorSpaces.ofLab(given.at(0, 100), given.at(1, 125), given.at(2, 125));
            case "lch" ->
                ColorSpaces.ofLab(given.at(0, 100), given.at(1, 150) * Math.cos(hue), given.at(1, 150) * Math.sin(hue));
            case "oklab" -> ColorSpaces.ofOklab(given.at(0, 1), given.at(1, 0.4), given.at(2, 0.4));
            case "oklch" ->
                ColorSpaces.ofOklab(given.at(0, 1), given.at(1, 0.4) * Math.cos(hue), given.at(1, 0.4) * Math.sin(hue));
            default -> throw new IllegalArgumentException(space);
        };
    }

    /** A pure hue of some strength, over a grey. */
    private static Vector3d tinted(double degrees, double chroma, double grey) {
        DoubleUnaryOperator share =
                peak -> Range.UNIT.clamp(2 - Math.abs(Math.IEEEremainder(degrees - peak, 360)) / 60);
        return new Vector3d(share.applyAsDouble(0), share.applyAsDouble(120), share.applyAsDouble(240))
                .mul(chroma)
                .add(grey, grey, grey);
    }

    private record Arguments(List<String> words) {
        /** An angle comes in degrees, and 100% is {@code whole}. */
        double at(int index, double whole) {
            Matcher number = NUMBER.matcher(words.get(index).equals("none") ? "0" : words.get(index));
            if (!number.matches()) {
                throw new IllegalArgumentException(words.get(index));
            }
            return Double.parseDouble(number.group(1))
                    * switch (requireNonNullElse(number.group(2), "")) {
                        case "%" -> whole / 100;
                        case "grad" -> 0.9;
                        case "rad" -> 180 / Math.PI;
                        case "turn" -> 360;
                        default -> 1;
                    };
        }

        Vector3d three(double whole) {
            return new Vector3d(at(0, whole), at(1, whole), at(2, whole));
        }
    }
}
