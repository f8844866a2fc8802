package wipeline.media.sound;

/**
 * A stretch of one sound in a soundtrack. All times are seconds.
 *
 * @param from where in the sound it begins
 * @param at where in the soundtrack it begins
 */
public record Cue(Audible sound, double from, double at, double length, double volume, double fadeIn, double fadeOut) {
    double end() {
        return at + length;
    }

    public Cue delayed(double seconds) {
        return new Cue(sound, from, at + seconds, length, volume, fadeIn, fadeOut);
    }

    /** A quarter of a sine each way, so that two that cross keep their power. */
    double gainAt(double time) {
        return volume * rising(time - at, fadeIn) * rising(end() - time, fadeOut);
    }

    private static double rising(double elapsed, double fade) {
        return elapsed >= fade || fade == 0 ? 1 : Math.sin(Math.PI / 2 * elapsed / fade);
    }
}
