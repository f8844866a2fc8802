package wipeline.media;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import wipeline.model.Size;

/** Encodes PNG files. */
public final class Png {
    private Png() {}

    /** From straight RGBA, top row first. */
    public static byte[] ofRgba(Size size, ByteBuffer pixels) {
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_4BYTE_ABGR);
        byte[] samples = new byte[4 * size.area()];
        pixels.get(0, samples);
        image.getRaster().setDataElements(0, 0, size.width(), size.height(), samples);
        return encode(image);
    }

    /** From straight ARGB, top row first. */
    public static byte[] ofArgb(Size size, int[] pixels) {
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, size.width(), size.height(), pixels);
        return encode(image);
    }

    public static byte[] of(Bitmap bitmap) {
        return ofArgb(
                bitmap.size(),
                IntStream.of(bitmap.pixels()).map(Colors::straight).toArray());
    }

    public static byte[] ofGrey16(Size size, short[] levels) {
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_USHORT_GRAY);
        image.getRaster().setDataElements(0, 0, size.width(), size.height(), levels);
        return encode(image);
    }

    private static byte[] encode(BufferedImage image) {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(content)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return content.toByteArray();
    }
}
