package wipeline.edit;

import wipeline.model.Range;
import wipeline.model.Timing;

/**
 * Where the playhead is, some seconds after play was pressed. It follows the clock, whatever frames were drawn.
 *
 * @param range the part of the timeline to play
 */
public record Playback(Timing timing, Range range, Mode mode, double speed, double startProgress) {
    /** A loop rests this long at each end, so that the eye can tell where the transition starts and stops. */
    static final double REST_SECONDS = 0.4;

    public enum Mode {
        ONCE,
        LOOP,
        BACK_AND_FORTH
    }

    /** From the end, or from outside the range, it starts at the beginning. */
    public Playback {
        startProgress = startProgress >= range.min() && startProgress < range.max() ? startProgress : range.min();
    }

    public double progressAt(double seconds) {
        double run = secondsFor(range.span());
        double clock = secondsFor(startProgress - range.min()) + seconds;
        double leg = run + REST_SECONDS;
        double played = switch (mode) {
            case ONCE -> clock;
            case LOOP -> clock % (leg + REST_SECONDS) < leg ? clock % (leg + REST_SECONDS) : 0;
            case BACK_AND_FORTH -> clock % (2 * leg) < leg ? clock % (2 * leg) : run - clock % leg;
        };
        return timing.snapped(range.clamp(range.min() + played / secondsFor(1)));
    }

    public boolean isOverAt(double seconds) {
        return mode == Mode.ONCE && seconds >= secondsFor(range.max() - startProgress);
    }

    private double secondsFor(double progress) {
        return timing.secondsAt(progress) / speed;
    }
}
