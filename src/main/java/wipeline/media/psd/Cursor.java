package wipeline.media.psd;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.zip.InflaterInputStream;
import wipeline.media.load.Source;
import wipeline.problem.WipelineException;

/** Reads a file's big-endian numbers from front to back, and knows how far it has come. */
final class Cursor implements AutoCloseable {
    private static final int LONGEST_READ = 1 << 30;

    private final InputStream content;
    private long position;

    Cursor(Source source) throws IOException {
        content = source.open();
    }

    long position() {
        return position;
    }

    byte[] bytes(long count) throws IOException {
        if (count < 0 || count > LONGEST_READ) {
            throw new WipelineException("it is damaged");
        }
        byte[] bytes = content.readNBytes((int) count);
        if (bytes.length < count) {
            throw new WipelineException("it is cut off");
        }
        position += count;
        return bytes;
    }

    /** Signed. */
    long number(int size) throws IOException {
        return new BigInteger(bytes(size)).longValue();
    }

    int count(int size) throws IOException {
        return new BigInteger(1, bytes(size)).intValue();
    }

    String text(int length) throws IOException {
        return new String(bytes(length), ISO_8859_1);
    }

    /** Reads a length, and gives the position at which that much ends. */
    long end(int size) throws IOException {
        long length = new BigInteger(1, bytes(size)).longValue();
        return position + length;
    }

    /** Unpacks all that follows. The position is lost. */
    InputStream inflated() {
        return new InflaterInputStream(content);
    }

    void skipTo(long wanted) throws IOException {
        try {
            content.skipNBytes(wanted - position);
        } catch (EOFException _) {
            throw new WipelineException("it is cut off");
        }
        position = Math.max(position, wanted);
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
