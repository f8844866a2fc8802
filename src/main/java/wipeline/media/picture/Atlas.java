package wipeline.media.picture;

import java.util.function.IntFunction;
import wipeline.model.Size;

/** Several pictures in one, for targets that cannot be relied on for mipmaps or video. Places count from the bottom left. */
public final class Atlas {
    private static final int LONGEST_SIDE = 8192;
    private static final double MOST_PIXELS = 8192.0 * 4096;

    private final Size size;
    private final int[] pixels;

    private Atlas(Size size) {
        this.size = size;
        pixels = new int[size.area()];
    }

    /** How many times a picture is halved in {@link #ofLevels}. */
    public static int lastLevel(Size picture) {
        return 31 - Integer.numberOfLeadingZeros(Math.min(picture.width(), picture.height()));
    }

    /** A picture, and to its right a column of halves of halves of it, the largest at the bottom. */
    public static Bitmap ofLevels(Bitmap picture) {
        int width = picture.size().width();
        int height = picture.size().height();
        Atlas atlas = new Atlas(new Size(width + width / 2, height));
        atlas.put(picture, 0, 0);
        Bitmap smaller = picture;
        for (int level = 1; level <= lastLevel(picture.size()); level++) {
            smaller = smaller.resized(new Size(width >> level, height >> level));
            atlas.put(smaller, width, height - (height >> (level - 1)));
        }
        return new Bitmap(atlas.size, atlas.pixels);
    }

    /** The largest size, up to the wanted one, at which so many frames fit in one texture. */
    public static Size cellFor(Size wanted, int count) {
        Size cell = wanted;
        while ((double) cell.area() * count > MOST_PIXELS
                || (LONGEST_SIDE / cell.width()) * (LONGEST_SIDE / cell.height()) < count) {
            cell = wanted.atMost(cell.longestSide() * 19 / 20);
        }
        return cell;
    }

    /** Frames of one size, row after row. They are asked for one at a time, in order. */
    public static Bitmap ofCells(Size cell, int count, IntFunction<Bitmap> frames) {
        int columns = Math.min(count, LONGEST_SIDE / cell.width());
        Atlas atlas = new Atlas(new Size(columns * cell.width(), Math.ceilDiv(count, columns) * cell.height()));
        for (int i = 0; i < count; i++) {
            atlas.put(frames.apply(i), i % columns * cell.width(), i / columns * cell.height());
        }
        return new Bitmap(atlas.size, atlas.pixels);
    }

    private void put(Bitmap picture, int left, int bottom) {
        int width = picture.size().width();
        int top = size.height() - bottom - picture.size().height();
        for (int y = 0; y < picture.size().height(); y++) {
            System.arraycopy(picture.pixels(), y * width, pixels, (top + y) * size.width() + left, width);
        }
    }
}
