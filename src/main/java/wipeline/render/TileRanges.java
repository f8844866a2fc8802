package wipeline.render;

import java.util.Arrays;
import wipeline.model.Size;

/** The lowest and highest value of a field in each tile, and its steepest step from one pixel to the next. */
final class TileRanges {
    static final int TILE = 16;

    private final float[] lowest;
    private final float[] highest;
    private final float[] steepest;
    private float steepestOfAll;

    TileRanges(float[] field, Size size) {
        int columns = columnsOf(size);
        int tiles = columns * Math.ceilDiv(size.height(), TILE);
        lowest = new float[tiles];
        highest = new float[tiles];
        steepest = new float[tiles];
        Arrays.fill(lowest, 1);
        for (int y = 0; y < size.height(); y++) {
            for (int column = 0; column < columns; column++) {
                measure(field, size.width(), y, column * TILE, y / TILE * columns + column);
            }
        }
    }

    static int columnsOf(Size size) {
        return Math.ceilDiv(size.width(), TILE);
    }

    int count() {
        return lowest.length;
    }

    /** How many pixels an edge reaches: by the slope where each pixel is, and for a glow by the slope of a wider area. */
    record Reach(double line, double glow) {}

    /** Whether every pixel of the tile lies above {@code level}, out of an edge's reach. */
    boolean isAbove(int tile, double level, Reach reach) {
        return lowest[tile] - margin(tile, reach) > level;
    }

    boolean isBelow(int tile, double level, Reach reach) {
        return highest[tile] + margin(tile, reach) < level;
    }

    private double margin(int tile, Reach reach) {
        return 1e-4 + Math.sqrt(2) * Math.max(steepest[tile] * reach.line(), steepestOfAll * reach.glow());
    }

    private void measure(float[] field, int width, int y, int left, int tile) {
        float low = lowest[tile];
        float high = highest[tile];
        float steep = steepest[tile];
        int above = y == 0 ? 0 : width;
        for (int x = left; x < Math.min(left + TILE, width); x++) {
            int at = y * width + x;
            float value = field[at];
            low = Math.min(low, value);
            high = Math.max(high, value);
            steep = Math.max(
                    steep,
                    Math.max(Math.abs(value - field[x == 0 ? at : at - 1]), Math.abs(value - field[at - above])));
        }
        lowest[tile] = low;
        highest[tile] = high;
        steepest[tile] = steep;
        steepestOfAll = Math.max(steepestOfAll, steep);
    }
}
