package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.glLineWidth;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import wipeline.model.Size;

/** Draws chosen tiles of a packed target. */
public final class Tiles {
    public static final int WIDTH = 16;
    public static final int HEIGHT = 8;

    private final Mesh lines = new Mesh(List.of(2));

    /** How many there are across and down. Those at the right and the bottom may be cut off. */
    public static Size gridOf(Size picture) {
        return new Size(Math.ceilDiv(picture.width(), WIDTH), Math.ceilDiv(picture.height(), HEIGHT));
    }

    public static BitSet allOf(Size picture) {
        BitSet all = new BitSet();
        all.set(0, gridOf(picture).area());
        return all;
    }

    /**
     * Each run of tiles is a thick line, since the diagonal between two triangles would be shaded twice.
     *
     * @param tiles by their index in the grid, row after row
     */
    public void draw(BitSet tiles, Size picture) {
        Size grid = gridOf(picture);
        float[] ends = new float[4 * tiles.cardinality()];
        int filled = 0;
        for (int first = tiles.nextSetBit(0); first >= 0; ) {
            int row = first / grid.width();
            int rowStart = row * grid.width();
            int end = Math.min(tiles.nextClearBit(first), rowStart + grid.width());
            ends[filled] = (float) (first - rowStart) / grid.width();
            ends[filled + 2] = (float) (end - rowStart) / grid.width();
            ends[filled + 1] = ends[filled + 3] = (row + 0.5f) / grid.height();
            filled += 4;
            first = tiles.nextSetBit(end);
        }
        glViewport(0, 0, grid.width() * WIDTH / Target.LANES, grid.height() * HEIGHT);
        glLineWidth(HEIGHT);
        lines.drawLines(Arrays.copyOf(ends, filled));
    }
}
