package wipeline.model;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Pattern;
import wipeline.problem.WipelineException;

/** Numbers as text, the same in every locale. */
public final class Decimals {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d{1,2})?");

    private Decimals() {}

    /** The shortest text that reads back as the same number. */
    public static String exact(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static String fixed(double number, int places) {
        return BigDecimal.valueOf(number).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }

    public static double rounded(double number, int places) {
        double scale = Math.pow(10, places);
        return Math.floor(number * scale + 0.5) / scale;
    }

    /** Takes a decimal comma as well as a point. */
    public static double parse(String text) {
        String number = text.strip().replace('−', '-');
        if (number.length() > 64 || !NUMBER.matcher(number).matches()) {
            throw new WipelineException("\"" + text + "\" is not a number");
        }
        return Double.parseDouble(number.replace(',', '.'));
    }
}
