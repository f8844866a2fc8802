package wipeline.model;

import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Frames a second as an exact ratio, so that 29.97 does not drift. */
public record FrameRate(int numerator, int denominator) implements Value {
    private static final Range LEGAL = new Range(1, 1000);
    private static final Pattern RATIO = Pattern.compile("\\s*(\\d{1,9})\\s*/\\s*([1-9]\\d{0,8})\\s*");

    public FrameRate {
        LEGAL.require((double) numerator / denominator);
        int divisor = BigInteger.valueOf(numerator)
                .gcd(BigInteger.valueOf(denominator))
                .intValue();
        numerator /= divisor;
        denominator /= divisor;
    }

    public static FrameRate parse(String text) {
        Matcher ratio = RATIO.matcher(text);
        if (ratio.matches()) {
            return new FrameRate(Integer.parseInt(ratio.group(1)), Integer.parseInt(ratio.group(2)));
        }
        double rate = LEGAL.require(Decimals.parse(text));
        int nominal = (int) Math.round(rate);
        boolean broadcast = (nominal % 24 == 0 || nominal % 30 == 0) && Math.abs(rate - nominal / 1.001) < 0.005;
        return broadcast ? new FrameRate(nominal * 1000, 1001) : new FrameRate((int) Math.round(rate * 1000), 1000);
    }

    public double perSecond() {
        return (double) numerator / denominator;
    }

    /** The frames that timecode counts to a second. */
    public int nominal() {
        return (int) Math.round(perSecond());
    }

    public int framesIn(double seconds) {
        return (int) Math.round(seconds * perSecond());
    }

    /** As people say it: 60, or 29.97. */
    public String label() {
        return Decimals.exact(Decimals.rounded(perSecond(), 3));
    }

    @Override
    public String toString() {
        return denominator == 1 ? String.valueOf(numerator) : numerator + "/" + denominator;
    }
}
