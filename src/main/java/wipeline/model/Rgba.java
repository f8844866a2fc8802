package wipeline.model;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wipeline.problem.WipelineException;

/** An sRGB colour with straight alpha, each channel from 0 to 1. */
public record Rgba(double red, double green, double blue, double alpha) implements Value {
    public static final Rgba WHITE = new Rgba(1, 1, 1, 1);
    public static final Rgba BLACK = new Rgba(0, 0, 0, 1);
    public static final Rgba CLEAR = new Rgba(0, 0, 0, 0);

    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");

    public Rgba {
        red = Math.clamp(red, 0, 1);
        green = Math.clamp(green, 0, 1);
        blue = Math.clamp(blue, 0, 1);
        alpha = Math.clamp(alpha, 0, 1);
    }

    /** Reads CSS's hex spellings, with or without the {@code #}. */
    public static Rgba parse(String text) {
        Matcher match = HEX.matcher(text.strip());
        if (!match.matches()) {
            throw new WipelineException("\"" + text + "\" is not a colour; write #rrggbb or #rrggbbaa");
        }
        String digits = match.group(1).length() <= 4 ? match.group(1).replaceAll("\\w", "$0$0") : match.group(1);
        int packed = HexFormat.fromHexDigits(digits.length() == 6 ? digits + "ff" : digits);
        return new Rgba(
                (packed >>> 24) / 255.0,
                (packed >> 16 & 255) / 255.0,
                (packed >> 8 & 255) / 255.0,
                (packed & 255) / 255.0);
    }

    public String hex() {
        String digits = components().stream()
                .map(channel -> HexFormat.of().toHexDigits((byte) Math.round(channel * 255)))
                .collect(joining());
        return "#" + (digits.endsWith("ff") ? digits.substring(0, 6) : digits);
    }

    @Override
    public List<Double> components() {
        return List.of(red, green, blue, alpha);
    }

    public Rgba faded(double opacity) {
        return new Rgba(red, green, blue, alpha * opacity);
    }

    /** Mixes premultiplied, so that the hue of a transparent end does not bleed in. */
    Rgba mix(Rgba other, double amount) {
        double own = alpha * (1 - amount);
        double theirs = other.alpha * amount;
        double share = own + theirs > 0 ? theirs / (own + theirs) : amount;
        return new Rgba(
                red + (other.red - red) * share,
                green + (other.green - green) * share,
                blue + (other.blue - blue) * share,
                own + theirs);
    }
}
