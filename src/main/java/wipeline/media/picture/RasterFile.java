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
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToIntFunction;
import java.util.zip.InflaterInputStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import wipeline.media.load.Source;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Opens a picture with the reader that its content calls for, whatever its extension says. */
public final class RasterFile {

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
                throw new WipelineException("it is not a PNG, JPEG, WebP, TIFF, GIF, BMP, TGA, PSD or PGM picture");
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

    /** The format that its content has, in lower case, if it is one of these readers'. */
    public static Optional<String> formatOf(Source source) throws IOException {
        try (InputStream content = source.open();
                ImageInputStream stream = new MemoryCacheImageInputStream(content)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            return readers.hasNext()
                    ? Optional.of(readers.next().getFormatName().toLowerCase(Locale.ROOT))
                    : Optional.empty();
        }
    }

    /** As it is stored, and for a GIF that of its canvas. */
    public static Size size(ImageReader reader) throws IOException {
        Optional<IIOMetadataNode> screen = reader.getFormatName().equalsIgnoreCase("gif")
                ? nodeOf(reader.getStreamMetadata(), "LogicalScreenDescriptor")
                : Optional.empty();
        ToIntFunction<String> side = name ->
                screen.map(node -> Integer.parseInt(node.getAttribute(name))).orElse(0);
        return Picture.requireSmall(new Size(
                Math.max(reader.getWidth(0), side.applyAsInt("logicalScreenWidth")),
                Math.max(reader.getHeight(0), side.applyAsInt("logicalScreenHeight"))));
    }

    public static boolean hasAlpha(ImageReader reader) throws IOException {
        return reader.getImageTypes(0).next().getColorModel().hasAlpha();
    }

    /** In sRGB, on its whole canvas, whichever way up it is stored. */
    public static Bitmap bitmap(ImageReader reader) throws IOException {
        Size size = size(reader);
        return new Bitmap(size, Colors.premultipliedSrgb(image(reader), pngProfile(reader), pngGamma(reader)));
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
        return reader.getFormatName().equalsIgnoreCase("gif") ? onCanvas(image, reader) : image;
    }

    private static BufferedImage onCanvas(BufferedImage frame, ImageReader reader) throws IOException {
        Size size = size(reader);
        IIOMetadataNode place =
                nodeOf(reader.getImageMetadata(0), "ImageDescriptor").orElseThrow();
        BufferedImage canvas = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB);
        canvas.createGraphics()
                .drawImage(
                        frame,
                        Integer.parseInt(place.getAttribute("imageLeftPosition")),
                        Integer.parseInt(place.getAttribute("imageTopPosition")),
                        null);
        return canvas;
    }

    /** As in a browser, it counts only without a profile, and where it is far from sRGB's own. */
    private static OptionalDouble pngGamma(ImageReader reader) throws IOException {
        boolean overruled =
                pngChunk(reader, "iCCP").isPresent() || pngChunk(reader, "sRGB").isPresent();
        return pngChunk(reader, "gAMA").stream()
                .mapToDouble(chunk -> Integer.parseInt(chunk.getAttribute("value")) / 1e5)
                .filter(gamma -> !overruled && gamma > 0 && Math.abs(2.2 * gamma - 1) > 0.05)
                .findFirst();
    }

    /** The other readers apply a file's profile themselves; the PNG reader does not. */
    private static Optional<ICC_Profile> pngProfile(ImageReader reader) throws IOException {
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
        return reader.getFormatName().equalsIgnoreCase("png")
                ? nodeOf(reader.getImageMetadata(0), name)
                : Optional.empty();
    }

    private static Optional<IIOMetadataNode> nodeOf(IIOMetadata metadata, String name) {
        IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return Optional.ofNullable(
                (IIOMetadataNode) tree.getElementsByTagName(name).item(0));
    }
}
