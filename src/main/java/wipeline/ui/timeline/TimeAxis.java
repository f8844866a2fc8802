package wipeline.ui.timeline;

import java.util.stream.IntStream;
import wipeline.model.Range;
import wipeline.model.Timing;

/** Where progress lies on the timeline, in pixels. */
record TimeAxis(Range visible, double width) {
    /** Room for a key at either end. */
    private static final double MARGIN = 20;

    double pixelsPerUnit() {
        return Math.max(1, width - 2 * MARGIN) / visible.span();
    }

    double xOf(double progress) {
        return MARGIN + (progress - visible.min()) * pixelsPerUnit();
    }

    double progressAt(double x) {
        return visible.min() + (x - MARGIN) / pixelsPerUnit();
    }

    /** Keeps what is under {@code x} there. */
    Range zoomed(double factor, double x, double leastSpan) {
        double span = Math.clamp(visible.span() / factor, Math.min(1, leastSpan), 1);
        double fixed = progressAt(x);
        return startingAt(fixed - (fixed - visible.min()) * span / visible.span(), span);
    }

    Range panned(double pixels) {
        return startingAt(visible.min() - pixels / pixelsPerUnit(), visible.span());
    }

    /** A round number of frames that is at least {@code leastPixels} wide. */
    int frameStep(Timing timing, double leastPixels) {
        double frames = leastPixels / pixelsPerUnit() * timing.lastFrame();
        return IntStream.iterate(1, power -> power * 10)
                .flatMap(power -> IntStream.of(power, 2 * power, 5 * power))
                .filter(step -> step >= frames)
                .findFirst()
                .orElseThrow();
    }

    /** The frames in sight that are multiples of {@code step}. */
    IntStream frames(Timing timing, int step) {
        int first = Math.max(0, timing.frameAt(progressAt(-100)) / step * step);
        return IntStream.iterate(
                first,
                frame -> frame <= Math.min(timing.lastFrame(), timing.frameAt(progressAt(width))),
                frame -> frame + step);
    }

    private static Range startingAt(double start, double span) {
        double min = Math.clamp(start, 0, Math.max(0, 1 - span));
        return new Range(min, min + span);
    }
}
