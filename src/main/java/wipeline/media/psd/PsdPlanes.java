package wipeline.media.psd;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wipeline.media.picture.ColorSpaces;
import wipeline.model.Range;
import wipeline.model.Size;

/** Unpacks channels of one size and depth into eight bits each. */
record PsdPlanes(Size size, int depth, boolean large) {
    private static final int RAW = 0;
    private static final int RUNS = 1;
    private static final int ZIPPED_DIFFERENCES = 3;

    /**
     * @param stored how many channels lie here
     * @param colors how many of those that are wanted hold light, where the rest hold coverage
     */
    List<byte[]> read(Cursor file, int stored, int wanted, int colors) throws IOException {
        int compression = file.count(2);
        int countSize = large ? 4 : 2;
        ByteBuffer runLengths =
                ByteBuffer.wrap(file.bytes(compression == RUNS ? (long) countSize * stored * size.height() : 0));
        DataInputStream zipped =
                new DataInputStream(compression > RUNS ? file.inflated() : InputStream.nullInputStream());
        int rowBytes = Math.ceilDiv(size.width() * depth, 8);
        List<byte[]> planes = new ArrayList<>();
        for (int channel = 0; channel < wanted; channel++) {
            byte[] plane = new byte[size.area()];
            for (int y = 0; y < size.height(); y++) {
                byte[] row = switch (compression) {
                    case RAW -> file.bytes(rowBytes);
                    case RUNS -> unpacked(file.bytes(large ? runLengths.getInt() : runLengths.getChar()), rowBytes);
                    default -> {
                        byte[] inflated = new byte[rowBytes];
                        zipped.readFully(inflated);
                        yield compression == ZIPPED_DIFFERENCES ? summed(inflated) : inflated;
                    }
                };
                narrow(row, plane, y * size.width(), channel < colors);
            }
            planes.add(plane);
        }
        return planes;
    }

    private void narrow(byte[] row, byte[] plane, int start, boolean isLight) {
        if (depth == 8) {
            System.arraycopy(row, 0, plane, start, size.width());
            return;
        }
        ByteBuffer samples = ByteBuffer.wrap(row);
        for (int x = 0; x < size.width(); x++) {
            double level = switch (depth) {
                case 1 -> ~row[x / 8] >> (7 - x % 8) & 1;
                case 16 -> samples.getChar(2 * x) / 65_535.0;
                default ->
                    isLight ? ColorSpaces.toStored(samples.getFloat(4 * x)) : Range.UNIT.clamp(samples.getFloat(4 * x));
            };
            plane[start + x] = (byte) Math.round(255 * level);
        }
    }

    /** PackBits: a count, then that many bytes or one to repeat. */
    private static byte[] unpacked(byte[] packed, int length) {
        byte[] row = new byte[length];
        for (int from = 0, to = 0; from < packed.length - 1 && to < length; ) {
            int header = packed[from++];
            int count = header == Byte.MIN_VALUE ? 0 : Math.min(Math.abs(header) + 1, length - to);
            if (header >= 0) {
                System.arraycopy(packed, from, row, to, count);
                from += count;
            } else if (count > 0) {
                Arrays.fill(row, to, to + count, packed[from++]);
            }
            to += count;
        }
        return row;
    }

    /** Each sample is stored as its difference from the last. Floats are first sorted by their bytes' significance. */
    private byte[] summed(byte[] row) {
        if (depth == 16) {
            ShortBuffer samples = ByteBuffer.wrap(row).asShortBuffer();
            for (int x = 1; x < samples.limit(); x++) {
                samples.put(x, (short) (samples.get(x) + samples.get(x - 1)));
            }
            return row;
        }
        for (int i = 1; i < row.length; i++) {
            row[i] += row[i - 1];
        }
        byte[] ordered = row.clone();
        for (int i = 0; depth == 32 && i < row.length; i++) {
            ordered[i] = row[i % 4 * size.width() + i / 4];
        }
        return ordered;
    }
}
