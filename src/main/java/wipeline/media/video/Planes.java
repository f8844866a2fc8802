package wipeline.media.video;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import wipeline.model.Size;

/**
 * A frame as decoders make it, for a shader to turn into colour: the rows of luma, then rows of Cb and Cr in turn,
 * with one pair for two pixels. Caches go by its identity.
 */
public final class Planes {
    /** @param halfHeight whether a row of chroma serves two of luma */
    public record Coding(Matrix matrix, boolean fullRange, boolean halfHeight) {
        /** What H.264 is written from. */
        public static final Coding DELIVERY = new Coding(Matrix.BT709, false, true);

        public int rowsFor(Size size) {
            return size.height() + (halfHeight ? Math.ceilDiv(size.height(), 2) : size.height());
        }

        String pixelFormat() {
            return halfHeight ? "nv12" : "nv16";
        }

        /** As options of the scale filter. */
        String options() {
            return "out_color_matrix=" + matrix.id() + ":out_range=" + (fullRange ? "pc" : "tv");
        }
    }

    private final Size size;
    private final Coding coding;
    private final ByteBuffer bytes;

    private Planes(Size size, Coding coding, ByteBuffer bytes) {
        this.size = size;
        this.coding = coding;
        this.bytes = bytes;
    }

    /** The bytes of a row: a multiple of 16, with room for the last pixel to have chroma on both sides. */
    private static int strideFor(Size size) {
        return 16 * Math.ceilDiv(size.width() + 4, 16);
    }

    static int bytesFor(Size size, Coding coding) {
        return strideFor(size) * coding.rowsFor(size);
    }

    static Planes read(DataInputStream decoder, Size size, Coding coding, ByteBuffer room) throws IOException {
        int stride = strideFor(size);
        int chromaWidth = 2 * Math.ceilDiv(size.width(), 2);
        byte[] row = new byte[stride];
        for (int y = 0; y < coding.rowsFor(size); y++) {
            decoder.readFully(row, 0, y < size.height() ? size.width() : chromaWidth);
            System.arraycopy(row, chromaWidth - 2, row, chromaWidth, 2);
            room.put(y * stride, row);
        }
        return new Planes(size, coding, room);
    }

    public Size size() {
        return size;
    }

    /** How many words of four bytes lie across and down. */
    public Size words() {
        return new Size(strideFor(size) / 4, coding.rowsFor(size));
    }

    public Coding coding() {
        return coding;
    }

    /** The memory itself, not a copy. Do not write to it. */
    public ByteBuffer bytes() {
        return bytes.duplicate();
    }
}
