package wipeline.render;

/**
 * How many screen pixels a rendered one spans while the picture moves. It grows when frames are too slow to look like
 * motion, and is kept for as long as the design stays the same.
 */
final class Coarseness {
    /** Half the resolution is worth 60 frames a second, and less than that only 30. */
    private static final double SMOOTH_MILLIS = 15;

    private static final double BEARABLE_MILLIS = 30;
    private static final int MOST = 4;

    private int factor = 1;
    private double previousMillis;

    int factor() {
        return factor;
    }

    /** One slow frame proves nothing, since it may have filled a cache. */
    void note(double millis) {
        double sustained = Math.min(previousMillis, millis);
        previousMillis = millis;
        if (sustained > (factor == 1 ? SMOOTH_MILLIS : BEARABLE_MILLIS)) {
            factor = Math.clamp((long) Math.ceil(factor * Math.sqrt(sustained / BEARABLE_MILLIS)), 2, MOST);
            previousMillis = 0;
        }
    }
}
