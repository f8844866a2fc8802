package wipeline.media.field;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import wipeline.model.Size;

/** The exact Euclidean distance transform: the lower envelope of parabolas, along rows and then columns. */
final class Distances {
    static final double FAR = 1e12;

    private Distances() {}

    /** @param squared for each pixel, the squared distance to the shape if it is at most a pixel away, else {@link #FAR} */
    static double[] from(Size size, IntToDoubleFunction squared) {
        double[] grid = new double[size.area()];
        Arrays.setAll(grid, squared);
        for (int y = 0; y < size.height(); y++) {
            sweep(grid, y * size.width(), 1, size.width());
        }
        for (int x = 0; x < size.width(); x++) {
            sweep(grid, x, size.width(), size.height());
        }
        Arrays.setAll(grid, i -> Math.sqrt(grid[i]));
        return grid;
    }

    private static void sweep(double[] grid, int start, int stride, int count) {
        double[] heights = new double[count];
        Arrays.setAll(heights, i -> grid[start + i * stride]);
        int[] apexes = new int[count];
        double[] winsFrom = new double[count];
        winsFrom[0] = Double.NEGATIVE_INFINITY;
        int last = 0;
        for (int i = 1; i < count; i++) {
            while (crossing(heights, apexes[last], i) <= winsFrom[last]) {
                last--;
            }
            winsFrom[last + 1] = crossing(heights, apexes[last], i);
            apexes[++last] = i;
        }
        for (int i = count - 1; i >= 0; i--) {
            while (winsFrom[last] > i) {
                last--;
            }
            double offset = i - apexes[last];
            grid[start + i * stride] = heights[apexes[last]] + offset * offset;
        }
    }

    private static double crossing(double[] heights, int left, int right) {
        return (heights[right] - heights[left]) / (2.0 * (right - left)) + (right + left) / 2.0;
    }
}
