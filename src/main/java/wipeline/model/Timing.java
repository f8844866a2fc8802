package wipeline.model;

/** The frames of a transition: the first has progress 0 and the last progress 1. */
public record Timing(int frames, FrameRate rate) {
    public static Timing of(double seconds, FrameRate rate) {
        return new Timing((int) Math.max(2, Math.round(seconds * rate.numerator() / rate.denominator())), rate);
    }

    public int lastFrame() {
        return frames - 1;
    }

    public double progressOf(int frame) {
        return (double) Math.clamp(frame, 0, lastFrame()) / lastFrame();
    }

    public int frameAt(double progress) {
        return (int) Math.round(progress * lastFrame());
    }

    public double snapped(double progress) {
        return progressOf(frameAt(progress));
    }

    /** How far footage and sound have run. */
    public double secondsAt(double progress) {
        return progress * lastFrame() / rate.perSecond();
    }

    public double seconds() {
        return frames / rate.perSecond();
    }
}
