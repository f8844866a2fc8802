package wipeline.media.picture;

import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.WritableRaster;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import wipeline.media.load.Source;
import wipeline.problem.WipelineException;

/** Opens a picture with the reader that its content calls for, whatever its extension says. */
public final class RasterFile {
    private static final String PNG_METADATA = "javax_imageio_png_1.0";

    public interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private RasterFile() {}

    public static <T> T read(Source source, Reading<T> reading) throws IOException {
        try (InputStream content = source.open()) {
            return read(content, reading);
        }
    }

    public static <T> T read(InputStream content, Reading<T> reading) throws IOException {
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

    /** The picture as it is stored. */
    public static BufferedImage image(ImageReader reader) throws IOException {
        BufferedImage image = reader.read(0);
        Optional<IIOMetadataNode> key = pngChunk(reader, "tRNS_Grayscale");
        if (key.isPresent() && image.getSampleModel().getSampleSize(0) == 8) {
            // Java widens greys of 1, 2 or 4 bits to 8, and then compares them with a key that it has not widened.
            int depth = Integer.parseInt(pngChunk(reader, "IHDR").orElseThrow().getAttribute("bitDepth"));
            int clear = Integer.parseInt(key.get().getAttribute("gray")) * 255 / ((1 << depth) - 1);
            WritableRaster raster = image.getRaster();
            int[] levels = raster.getSamples(0, 0, image.getWidth(), image.getHeight(), 0, (int[]) null);
            Arrays.setAll(levels, i -> levels[i] == clear ? 0 : 255);
            raster.setSamples(0, 0, image.getWidth(), image.getHeight(), 1, levels);
        }
        return image;
    }

    /** The other readers apply a file's profile themselves; the PNG reader does not. */
    static Optional<ICC_Profile> pngProfile(ImageReader reader) throws IOException {
        Optional<IIOMetadataNode> chunk = pngChunk(reader, "iCCP");
        if (chunk.isEmpty()) {
            return Optional.empty();
        }
        try (InputStream profile = new InflaterInputStream(
                new ByteArrayInputStream((byte[]) chunk.get().getUserObject()))) {
            return Optional.of(ICC_Profile.getInstance(profile.readNBytes(16 << 20)));
        }
    }

    private static Optional<IIOMetadataNode> pngChunk(ImageReader reader, String name) throws IOException {
        if (!reader.getFormatName().equalsIgnoreCase("png")) {
            return Optional.empty();
        }
        IIOMetadataNode chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree(PNG_METADATA);
        return Optional.ofNullable(
                (IIOMetadataNode) chunks.getElementsByTagName(name).item(0));
    }
}
