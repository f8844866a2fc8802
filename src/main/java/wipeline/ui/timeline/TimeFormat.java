package wipeline.ui.timeline;

import java.util.List;
import java.util.Locale;
import wipeline.model.Decimals;
import wipeline.model.FrameRate;

/** The ways to write a time. */
enum TimeFormat {
    FRAMES,
    SECONDS,
    TIMECODE;

    String show(int frame, FrameRate rate) {
        int nominal = nominal(rate);
        return switch (this) {
            case FRAMES -> String.valueOf(frame);
            case SECONDS -> Decimals.fixed(frame / rate.perSecond(), 2) + " s";
            case TIMECODE ->
                String.format(
                        Locale.ROOT, "%02d:%02d:%02d", frame / nominal / 60, frame / nominal % 60, frame % nominal);
        };
    }

    /** Takes any format that the text shows by its unit or its colons. A bare number is in this one. */
    int read(String text, FrameRate rate) {
        String typed = text.strip().toLowerCase(Locale.ROOT);
        List<String> fields = List.of(typed.split("[:;]", -1));
        if (fields.size() > 1) {
            double seconds = fields.subList(0, fields.size() - 1).stream()
                    .mapToDouble(Decimals::parse)
                    .reduce(0, (sum, field) -> sum * 60 + field);
            double last = Decimals.parse(fields.getLast());
            // 0:01.5 is minutes and seconds, and 0:01:15 ends in frames.
            return (int) Math.round(
                    fields.getLast().matches("\\d+")
                            ? seconds * nominal(rate) + last
                            : (seconds * 60 + last) * rate.perSecond());
        }
        boolean seconds = typed.endsWith("s") || (this == SECONDS && !typed.endsWith("f"));
        return (int) Math.round(Decimals.parse(typed.replaceFirst("[sf]$", "")) * (seconds ? rate.perSecond() : 1));
    }

    private static int nominal(FrameRate rate) {
        return (int) Math.round(rate.perSecond());
    }
}
