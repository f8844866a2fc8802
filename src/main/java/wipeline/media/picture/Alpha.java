package wipeline.media.picture;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Looks at the alpha of frames. */
public final class Alpha {
    private static final long TWO_OPAQUE_PIXELS = 0xff000000ff000000L;

    private static final long ONE_DEEP_OPAQUE_PIXEL = 0xffff000000000000L;

    private Alpha() {}

    public static boolean isOpaque(ByteBuffer pixels) {
        return isOpaque(pixels, false);
    }

    /** @param pixels RGBA or BGRA, in native memory, with 16 bits for each if {@code deep} */
    public static boolean isOpaque(ByteBuffer pixels, boolean deep) {
        if (!pixels.isDirect()) {
            throw new IllegalArgumentException("The pixels are not in native memory");
        }
        long start = MemoryUtil.memAddress0(pixels);
        long end = start + pixels.limit();
        // By address, since a buffer's own checks take several times as long as its reads.
        long common = -1;
        for (long at = start; at + Long.BYTES <= end; at += Long.BYTES) {
            common &= MemoryUtil.memGetLong(at);
        }
        long opaque = deep ? ONE_DEEP_OPAQUE_PIXEL : TWO_OPAQUE_PIXELS;
        return (common & opaque) == opaque && pixels.get(pixels.limit() - 1) == -1;
    }
}
