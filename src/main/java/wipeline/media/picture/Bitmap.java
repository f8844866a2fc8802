package wipeline.media.picture;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBImageResize;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Premultiplied sRGB pixels as ARGB, top row first. It never changes, so caches go by its identity. */
public final class Bitmap {
    private final Size size;
    private final int[] pixels;
    private final boolean opaque;

    private final Optional<short[]> deep;

    /** Takes over {@code pixels}. */
    public Bitmap(Size size, int[] pixels) {
        this(size, pixels, Optional.empty());
    }

    private Bitmap(Size size, int[] pixels, Optional<short[]> deep) {
        this.deep = deep;
        this.size = size;
        this.pixels = pixels;
        int all = -1;
        for (int pixel : pixels) {
            all &= pixel;
        }
        opaque = all >>> 24 == 255;
    }

    /** Takes over premultiplied RGBA of 16 bits each. */
    public static Bitmap ofDeep(Size size, short[] rgba) {
        int[] pixels = new int[size.area()];
        Arrays.setAll(
                pixels,
                i -> (rgba[4 * i + 3] & 0xFF00) << 16
                        | (rgba[4 * i] & 0xFF00) << 8
                        | (rgba[4 * i + 1] & 0xFF00)
                        | (rgba[4 * i + 2] & 0xFF00) >> 8);
        return new Bitmap(size, pixels, Optional.of(rgba));
    }

    /** The same pixels in 16 bits, if it was made from those. Do not write to them. */
    public Optional<short[]> deep() {
        return deep;
    }

    static Bitmap painted(Size size, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
        painter.accept(smoothGraphicsOf(image));
        return of(image);
    }

    /** Takes over premultiplied ARGB. */
    public static Bitmap of(BufferedImage image) {
        return new Bitmap(new Size(image.getWidth(), image.getHeight()), pixelsOf(image));
    }

    public static Graphics2D smoothGraphicsOf(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return graphics;
    }

    public static int[] pixelsOf(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    public Size size() {
        return size;
    }

    /** The pixels themselves, not a copy. Do not write to them. */
    public int[] pixels() {
        return pixels;
    }

    public boolean isOpaque() {
        return opaque;
    }

    /** At a place given from 0 to 1, from the top left. */
    public int alphaAt(double across, double down) {
        int x = Math.clamp((long) (across * size.width()), 0, size.width() - 1);
        int y = Math.clamp((long) (down * size.height()), 0, size.height() - 1);
        return pixels[y * size.width() + x] >>> 24;
    }

    /** With straight alpha, as a file stores it, for a texture whose reader expects that. */
    public Bitmap unpremultiplied() {
        return opaque
                ? this
                : new Bitmap(size, IntStream.of(pixels).map(Colors::straight).toArray());
    }

    public long bytes() {
        return (deep.isPresent() ? 12L : 4L) * pixels.length;
    }

    /** Filtered over every source pixel, and premultiplied, so that it neither aliases nor fringes. */
    public Bitmap resized(Size wanted) {
        if (wanted.equals(size)) {
            return this;
        }
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment source = arena.allocateFrom(ValueLayout.JAVA_INT, pixels);
            MemorySegment target = arena.allocate(ValueLayout.JAVA_INT, wanted.area());
            long result = STBImageResize.nstbir_resize_uint8_linear(
                    source.address(),
                    size.width(),
                    size.height(),
                    0,
                    target.address(),
                    wanted.width(),
                    wanted.height(),
                    0,
                    STBImageResize.STBIR_BGRA_PM);
            if (result == 0) {
                throw new WipelineException("There is not enough memory to scale a picture of " + size + ".");
            }
            return new Bitmap(wanted, target.toArray(ValueLayout.JAVA_INT));
        }
    }
}
