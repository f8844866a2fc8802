package wipeline.model;

import java.util.List;
import java.util.Locale;

/** Reads times as people type them. */
public final class Timecode {
    private Timecode() {}

    /** From 1.5, 1.5s, 18f, 1:02.5, which is minutes and seconds, or 00:01:02:12, which ends in frames. */
    public static double seconds(String text, FrameRate rate) {
        String typed = text.strip().toLowerCase(Locale.ROOT);
        List<String> fields = List.of(typed.split("[:;]", -1));
        String frames = typed.replaceFirst("f(rames?)?$", "");
        if (fields.size() == 1) {
            return frames.equals(typed) ? Unit.SECONDS.read(typed) : ofFrames(Decimals.parse(frames), rate);
        }
        double whole = fields.subList(0, fields.size() - 1).stream()
                .mapToDouble(Decimals::parse)
                .reduce(0, (sum, field) -> sum * 60 + field);
        double last = Decimals.parse(fields.getLast());
        if (!fields.getLast().matches("\\d+")) {
            return whole * 60 + last;
        }
        // Drop-frame timecode, marked by a semicolon, skips numbers in nine minutes out of ten to keep up with the
        // clock.
        int minutes = (int) (whole / 60);
        int skipped = typed.contains(";") && rate.denominator() == 1001 && rate.nominal() % 30 == 0
                ? rate.nominal() / 15 * (minutes - minutes / 10)
                : 0;
        return ofFrames(whole * rate.nominal() + last - skipped, rate);
    }

    private static double ofFrames(double frames, FrameRate rate) {
        return Decimals.rounded(frames / rate.perSecond(), 6);
    }
}
