package wipeline.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;

/**
 * A chunk in a PNG file that names the export it belongs to, so that the next run of that export can tell its own files
 * from the user's. Its type says "private, and unsafe to copy", so a program that retouches the picture must drop it.
 */
public final class PngMark {
    private static final byte[] TYPE = "wpLN".getBytes(UTF_8);

    /** The signature and the header chunk, which always come first. */
    private static final int HEADER_BYTES = 33;

    private final byte[] chunk;

    /** @param owner the name of the export's main file, or a sequence's pattern */
    public PngMark(String owner) {
        byte[] name = owner.getBytes(UTF_8);
        CRC32 checksum = new CRC32();
        checksum.update(TYPE);
        checksum.update(name);
        chunk = ByteBuffer.allocate(12 + name.length)
                .putInt(name.length)
                .put(TYPE)
                .put(name)
                .putInt((int) checksum.getValue())
                .array();
    }

    public byte[] addTo(byte[] png) {
        return ByteBuffer.allocate(png.length + chunk.length)
                .put(png, 0, HEADER_BYTES)
                .put(chunk)
                .put(png, HEADER_BYTES, png.length - HEADER_BYTES)
                .array();
    }

    public boolean isOn(Path file) {
        return Files.isRegularFile(file) && FileStarts.holds(file, HEADER_BYTES, chunk);
    }
}
