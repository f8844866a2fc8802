package wipeline.media.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import wipeline.media.load.Source;

/** Tells the GIF, PNG and WebP files that move from those that do not. */
public final class Animations {
    private Animations() {}

    public static boolean moves(Source source, String format) throws IOException {
        return switch (format) {
            case "gif", "webp" -> RasterFile.read(source, reader -> reader.getNumImages(true) > 1);
            case "png" -> hasFrames(source);
            default -> false;
        };
    }

    /** An APNG says so before its first pixels. */
    private static boolean hasFrames(Source png) throws IOException {
        try (DataInputStream chunks = new DataInputStream(png.open())) {
            chunks.skipNBytes(8);
            while (true) {
                long length = Integer.toUnsignedLong(chunks.readInt());
                String type = new String(chunks.readNBytes(4), UTF_8);
                if (type.equals("acTL") || type.equals("IDAT")) {
                    return type.equals("acTL") && chunks.readInt() > 1;
                }
                chunks.skipNBytes(length + 4);
            }
        }
    }
}
