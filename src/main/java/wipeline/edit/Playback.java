package wipeline.edit;

import java.util.OptionalDouble;
import wipeline.model.Range;
import wipeline.model.Timing;

/**
 * Where the playhead is, some seconds after play was pressed. It follows the clock, whatever frames were drawn.
 *
 * @param range the part of the timeline to play
 * @param around the seconds of footage before the transition, below 0, and after it
 */
public record Playback(
        Timing timing, Range range, Mode mode, double speed, double startProgress, Wait pause, Range around) {
    /** A loop rests this long at each end, so that the eye can tell where the transition starts and stops. */
    static final double REST_SECONDS = 0.4;

    /** With no footage around the transition. */
    public static final Range ALONE = new Range(0, 0);

    public enum Mode {
        ONCE,
        LOOP,
        BACK_AND_FORTH
    }

    /** A game's load, acted out: the hold loops until it is over, and then plays to its end. */
    public record Wait(Range hold, double seconds) {
        public static final Wait NONE = new Wait(Range.UNIT, 0);
    }

    /** From the end, or from outside the range, it starts at the beginning. */
    public Playback {
        startProgress = startProgress >= range.min() && startProgress < range.max() ? startProgress : range.min();
        pause = range.min() <= pause.hold.min() && pause.hold.max() <= range.max() ? pause : Wait.NONE;
        around = new Range(range.min() == 0 ? around.min() : 0, range.max() == 1 ? around.max() : 0);
    }

    public double progressAt(double seconds) {
        double played = playedAt(seconds);
        double held = played - secondsTo(pause.hold.min());
        double looped = held < 0 ? 0 : held >= lap() + delay() ? delay() : lap() == 0 ? held : held - held % lap();
        return timing.snapped(range.clamp(range.min() + (played - looped) / secondsFor(1)));
    }

    /** The seconds by which the footage is after the transition's end, or below 0 before its start. */
    public double overrunAt(double seconds) {
        double played = playedAt(seconds);
        double beyond = around.clamp((played - Math.clamp(played, 0, run())) * speed);
        return timing.rate().framesIn(beyond) / timing.rate().perSecond();
    }

    /** How far footage and sound are from the transition's start. */
    public double timeAt(double seconds) {
        return timing.secondsAt(progressAt(seconds)) + overrunAt(seconds);
    }

    /** How much has loaded, where that is not simply what the timeline shows. */
    public OptionalDouble loadAt(double seconds) {
        return delay() == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(
                        Range.UNIT.clamp((playedAt(seconds) - secondsTo(pause.hold.min())) * speed / pause.seconds));
    }

    /** Whether the hold has been played once, and is going on. */
    public boolean isWaitingAt(double seconds) {
        double late = playedAt(seconds) - secondsTo(pause.hold.max());
        return late >= 0 && late < delay();
    }

    public boolean isOverAt(double seconds) {
        return mode == Mode.ONCE && clockAt(seconds) >= whole();
    }

    private double playedAt(double seconds) {
        double clock = clockAt(seconds);
        double leg = whole() + REST_SECONDS;
        return -lead()
                + switch (mode) {
                    case ONCE -> clock;
                    case LOOP -> clock % (leg + REST_SECONDS) < leg ? clock % (leg + REST_SECONDS) : 0;
                    case BACK_AND_FORTH -> clock % (2 * leg) < leg ? clock % (2 * leg) : whole() - clock % leg;
                };
    }

    private double clockAt(double seconds) {
        return (startProgress > 0 ? lead() : 0)
                + secondsTo(startProgress)
                + (startProgress > pause.hold.max() ? delay() : 0)
                + seconds;
    }

    private double lead() {
        return -around.min() / speed;
    }

    private double whole() {
        return run() + around.span() / speed;
    }

    private double run() {
        return secondsTo(range.max()) + delay();
    }

    private double lap() {
        return secondsFor(pause.hold.span());
    }

    /** How much longer the wait makes a run. */
    private double delay() {
        double wanted = pause.seconds / speed;
        return lap() == 0 ? wanted : lap() * Math.max(0, Math.ceil(wanted / lap()) - 1);
    }

    private double secondsTo(double progress) {
        return secondsFor(progress - range.min());
    }

    private double secondsFor(double progress) {
        return timing.secondsAt(progress) / speed;
    }
}
