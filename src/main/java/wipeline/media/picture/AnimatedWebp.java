package wipeline.media.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import wipeline.media.load.Source;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** FFmpeg cannot play an animated WebP, so its frames are put together here and handed over as an APNG. */
public final class AnimatedWebp {
    private static final long MOST_PIXELS = 2_000_000_000;
    private static final int CLEARS_ITS_PLACE = 1;
    private static final int REPLACES = 2;

    /** @param content a WebP file of this frame alone */
    private record Frame(int left, int top, int millis, int flags, ByteBuffer content) {}

    private final DataOutputStream out;
    private int chunksOfFrames;

    private AnimatedWebp(OutputStream out) {
        this.out = new DataOutputStream(out);
    }

    public static void copyAsApng(Source source, OutputStream out) throws IOException {
        ByteBuffer file;
        try (InputStream content = source.open()) {
            file = ByteBuffer.wrap(content.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        }
        if (file.getInt(4) + 8L > file.limit()) {
            throw new WipelineException("it is cut off");
        }
        Size size = Picture.requireSmall(new Size(threeBytes(file, 24) + 1, threeBytes(file, 27) + 1));
        List<Frame> frames = framesOf(file);
        if ((long) size.area() * frames.size() > MOST_PIXELS) {
            throw new WipelineException(
                    "its frames are over the limit of two billion pixels in all. Convert it to WebM");
        }
        new AnimatedWebp(out).write(size, frames);
    }

    private void write(Size size, List<Frame> frames) throws IOException {
        out.writeLong(0x89504e470d0a1a0aL);
        // Eight bits each of RGBA.
        chunk(
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(size.width())
                        .putInt(size.height())
                        .put((byte) 8)
                        .put((byte) 6)
                        .array());
        chunk("acTL", ByteBuffer.allocate(8).putInt(frames.size()).array());
        BufferedImage canvas = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = canvas.createGraphics();
        for (Frame frame : frames) {
            BufferedImage image =
                    RasterFile.read(new ByteArrayInputStream(frame.content().array()), reader -> {
                        RasterFile.size(reader);
                        return reader.read(0);
                    });
            graphics.setComposite((frame.flags() & REPLACES) == 0 ? AlphaComposite.SrcOver : AlphaComposite.Src);
            graphics.drawImage(image, frame.left(), frame.top(), null);
            addFrame(size, Bitmap.pixelsOf(canvas), frame.millis());
            if ((frame.flags() & CLEARS_ITS_PLACE) != 0) {
                graphics.setComposite(AlphaComposite.Clear);
                graphics.fillRect(frame.left(), frame.top(), image.getWidth(), image.getHeight());
            }
        }
        chunk("IEND", new byte[0]);
    }

    private void addFrame(Size size, int[] argb, int millis) throws IOException {
        boolean first = chunksOfFrames == 0;
        // Browsers slow down what is quicker than any screen.
        short delay = (short) Math.min(millis <= 10 ? 100 : millis, 65_535);
        chunk(
                "fcTL",
                ByteBuffer.allocate(26)
                        .putInt(chunksOfFrames++)
                        .putInt(size.width())
                        .putInt(size.height())
                        .putLong(0)
                        .putShort(delay)
                        .putShort((short) 1000)
                        .array());
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        if (!first) {
            new DataOutputStream(packed).writeInt(chunksOfFrames++);
        }
        try (Deflater deflater = new Deflater(Deflater.BEST_SPEED);
                DeflaterOutputStream rows = new DeflaterOutputStream(packed, deflater)) {
            ByteBuffer row = ByteBuffer.allocate(1 + 4 * size.width());
            for (int i = 0; i < argb.length; i++) {
                row.putInt(1 + 4 * (i % size.width()), Integer.rotateLeft(argb[i], 8));
                if ((i + 1) % size.width() == 0) {
                    rows.write(row.array());
                }
            }
        }
        chunk(first ? "IDAT" : "fdAT", packed.toByteArray());
    }

    private void chunk(String type, byte[] content) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(UTF_8));
        checksum.update(content);
        out.writeInt(content.length);
        out.writeBytes(type);
        out.write(content);
        out.writeInt((int) checksum.getValue());
    }

    private static List<Frame> framesOf(ByteBuffer file) {
        List<Frame> frames = new ArrayList<>();
        for (int at = 12; at + 8 <= file.getInt(4); at += 8 + (file.getInt(at + 4) + 1 & 0x7ffffffe)) {
            if (UTF_8.decode(file.slice(at, 4)).toString().equals("ANMF")) {
                ByteBuffer pixels = file.slice(at + 24, file.getInt(at + 4) - 16);
                boolean hasAlpha = pixels.get(0) == 'A' || pixels.get(3) == 'L';
                ByteBuffer alone = ByteBuffer.allocate(30 + pixels.limit()).order(ByteOrder.LITTLE_ENDIAN);
                alone.put("RIFF".getBytes(UTF_8))
                        .putInt(alone.capacity() - 8)
                        .put("WEBPVP8X".getBytes(UTF_8))
                        .putInt(10);
                alone.putInt(hasAlpha ? 16 : 0).put(file.slice(at + 14, 6)).put(pixels);
                frames.add(new Frame(
                        2 * threeBytes(file, at + 8),
                        2 * threeBytes(file, at + 11),
                        threeBytes(file, at + 20),
                        file.get(at + 23),
                        alone));
            }
        }
        return frames;
    }

    private static int threeBytes(ByteBuffer bytes, int at) {
        return bytes.getInt(at) & 0xffffff;
    }
}
