package wipeline.ui.timeline;

import java.util.Locale;
import wipeline.model.Decimals;
import wipeline.model.FrameRate;
import wipeline.model.Timecode;

/** The ways to write a time. */
enum TimeFormat {
    FRAMES,
    SECONDS,
    TIMECODE;

    String show(int frame, FrameRate rate) {
        int nominal = rate.nominal();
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
        boolean bareFrames = this != SECONDS && text.matches("[^:;sSfF]*");
        return rate.framesIn(Timecode.seconds(bareFrames ? text.strip() + "f" : text, rate));
    }
}
