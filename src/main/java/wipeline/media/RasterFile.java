package wipeline.media;

import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import wipeline.problem.WipelineException;

/** Opens a picture with the reader that its content calls for, whatever its extension says. */
final class RasterFile {
    private static final String PNG_METADATA = "javax_imageio_png_1.0";

    interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private RasterFile() {}

    static <T> T read(Source source, Reading<T> reading) throws IOException {
        try (InputStream content = source.open()) {
            return read(content, reading);
        }
    }

    static <T> T read(InputStream content, Reading<T> reading) throws IOException {
        try (ImageInputStream stream = new MemoryCacheImageInputStream(content)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new WipelineException("it is not a PNG, JPEG, WebP, TIFF, GIF, BMP, PSD or PGM picture");
            }
            ImageReader reader = readers.next();
            // The JPEG reader would fill the rest of a cut-off file with grey, and only warn.
            reader.addIIOReadWarningListener((_, warning) -> {
                if (warning.contains("Truncated") || warning.contains("remature end")) {
                    throw new WipelineException("it is cut off");
                }
            });
            try {
                reader.setInput(stream);
                return reading.from(reader);
            } catch (IIOException failure) {
                throw failure.getCause() instanceof EOFException cutOff
                        ? cutOff
                        : new IOException("it is damaged (" + failure.getMessage() + ")", failure);
            } finally {
                reader.dispose();
            }
        }
    }

    /** The other readers apply a file's profile themselves; the PNG reader does not. */
    static Optional<ICC_Profile> pngProfile(ImageReader reader) throws IOException {
        if (!reader.getFormatName().equalsIgnoreCase("png")) {
            return Optional.empty();
        }
        IIOMetadataNode chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree(PNG_METADATA);
        if (!(chunks.getElementsByTagName("iCCP").item(0) instanceof IIOMetadataNode chunk)) {
            return Optional.empty();
        }
        try (InputStream profile = new InflaterInputStream(new ByteArrayInputStream((byte[]) chunk.getUserObject()))) {
            return Optional.of(ICC_Profile.getInstance(profile.readNBytes(16 << 20)));
        }
    }
}
