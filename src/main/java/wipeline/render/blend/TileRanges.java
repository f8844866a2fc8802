package wipeline.render.blend;

import java.util.Arrays;
import java.util.BitSet;
import wipeline.model.Size;
import wipeline.render.gl.Tiles;

/** The lowest and highest value of a field in each tile, and its steepest step from one pixel to the next. */
final class TileRanges {
    /** How many pixels an edge reaches: by the slope where each pixel is, and for a glow by the slope of a wider area. */
    record Reach(double line, double glow) {}

    private static final double DIAGONAL = Math.sqrt(2);

    private final float[] lowest;
    private final float[] highest;
    private final float[] steepest;
    private float steepestOfAll;

    TileRanges(float[] field, Size size) {
        Size grid = Tiles.gridOf(size);
        lowest = new float[grid.area()];
        highest = new float[grid.area()];
        steepest = new float[grid.area()];
        Arrays.fill(lowest, 1);
        for (int y = 0; y < size.height(); y++) {
            for (int column = 0; column < grid.width(); column++) {
                measure(field, size.width(), y, column * Tiles.WIDTH, y / Tiles.HEIGHT * grid.width() + column);
            }
        }
    }

    int count() {
        return lowest.length;
    }

    /** The tiles whose every pixel lies above {@code level}, out of an edge's reach. */
    BitSet above(double level, Reach reach) {
        return beyond(lowest, 1, level, reach);
    }

    BitSet below(double level, Reach reach) {
        return beyond(highest, -1, level, reach);
    }

    private BitSet beyond(float[] nearest, int sign, double level, Reach reach) {
        long[] words = new long[Math.ceilDiv(nearest.length, Long.SIZE)];
        double line = DIAGONAL * reach.line();
        double glow = DIAGONAL * reach.glow() * steepestOfAll;
        for (int tile = 0; tile < nearest.length; tile++) {
            double gap = sign * (nearest[tile] - level) - 1e-4;
            if (gap > glow && gap > line * steepest[tile]) {
                words[tile / Long.SIZE] |= 1L << tile;
            }
        }
        return BitSet.valueOf(words);
    }

    /** Plain comparisons, since {@code Math.min} spends most of its time on NaN and signed zeros. */
    private void measure(float[] field, int width, int y, int left, int tile) {
        float low = lowest[tile];
        float high = highest[tile];
        float steep = steepest[tile];
        int above = y == 0 ? 0 : width;
        int end = Math.min(left + Tiles.WIDTH, width);
        for (int x = left; x < end; x++) {
            int at = y * width + x;
            float value = field[at];
            float across = Math.abs(value - field[x == 0 ? at : at - 1]);
            float down = Math.abs(value - field[at - above]);
            low = value < low ? value : low;
            high = value > high ? value : high;
            steep = across > steep ? across : steep;
            steep = down > steep ? down : steep;
        }
        lowest[tile] = low;
        highest[tile] = high;
        steepest[tile] = steep;
        steepestOfAll = Math.max(steepestOfAll, steep);
    }
}
