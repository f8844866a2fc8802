package wipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import wipeline.media.picture.Bitmap;
import wipeline.model.Size;

/** Straight RGBA pixels, top row first, with what tests ask of them. */
public final class Frame {
    public interface Formula {
        /** Red, green, blue and alpha from 0 to 255, at a pixel counted from the top left. */
        double[] at(int x, int y);
    }

    public final int width;
    public final int height;
    private final byte[] rgba;

    public Frame(int width, int height, byte[] rgba) {
        assertThat(rgba.length).as("bytes in a frame").isEqualTo(4 * width * height);
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    public static Frame of(int width, int height, Formula formula) {
        byte[] rgba = new byte[4 * width * height];
        for (int i = 0; i < width * height; i++) {
            double[] pixel = formula.at(i % width, i / width);
            for (int channel = 0; channel < 4; channel++) {
                rgba[4 * i + channel] = (byte) Math.round(pixel[channel]);
            }
        }
        return new Frame(width, height, rgba);
    }

    public static List<Frame> split(int width, int height, byte[] raw) {
        int size = 4 * width * height;
        assertThat(raw.length % size).as("bytes after the last whole frame").isZero();
        return IntStream.range(0, raw.length / size)
                .mapToObj(i -> new Frame(width, height, Arrays.copyOfRange(raw, i * size, (i + 1) * size)))
                .toList();
    }

    public static Frame read(Path png) {
        BufferedImage image = Studio.unchecked(() -> ImageIO.read(png.toFile()));
        return of(image.getWidth(), image.getHeight(), (x, y) -> ofArgb(image.getRGB(x, y)));
    }

    public static double[] rgba(double... channels) {
        return channels.length == 4 ? channels : new double[] {channels[0], channels[1], channels[2], 255};
    }

    public static double[] grey(double level) {
        return rgba(level, level, level);
    }

    public static double[] ofArgb(int argb) {
        return rgba(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24);
    }

    /** A picture in which a flip, a turn or swapped channels would show. */
    public static Frame telltale(int width, int height, int variant) {
        return of(
                width,
                height,
                (x, y) -> variant == 0
                        ? rgba(255.0 * x / width, 255.0 * y / height, x < width / 3 && y < height / 2 ? 230 : 20)
                        : rgba(y > height / 4 ? 40 : 250, 255 - 200.0 * x / width, 100 + 150.0 * y / height));
    }

    public Path save(Path file) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_4BYTE_ABGR);
        image.getRaster().setDataElements(0, 0, width, height, rgba);
        Studio.unchecked(() -> ImageIO.write(image, "png", file.toFile()));
        return file;
    }

    public Frame upsideDown() {
        return of(width, height, (x, y) -> at(x, height - 1 - y));
    }

    /** With the channels as they are, not premultiplied. */
    public Bitmap asBitmap() {
        return new Bitmap(
                new Size(width, height),
                IntStream.range(0, width * height)
                        .map(i -> Integer.rotateRight(ByteBuffer.wrap(rgba).getInt(4 * i), 8))
                        .toArray());
    }

    public Path save() {
        return save(Studio.scratch("picture.png"));
    }

    public double[] at(int x, int y) {
        return IntStream.range(0, 4)
                .mapToDouble(channel -> channel(x, y, channel))
                .toArray();
    }

    public int channel(int x, int y, int channel) {
        return rgba[4 * (y * width + x) + channel] & 255;
    }

    public int red(int x, int y) {
        return channel(x, y, 0);
    }

    /** From 0 to 1. */
    public double mean(int channel) {
        return IntStream.range(0, width * height)
                        .map(i -> rgba[4 * i + channel] & 255)
                        .average()
                        .orElseThrow()
                / 255;
    }

    public Frame assertPixel(int x, int y, double tolerance, double... expected) {
        assertThat(at(x, y)).as("pixel %d, %d", x, y).containsExactly(rgba(expected), within(tolerance));
        return this;
    }

    public void assertMatches(Formula formula, double tolerance) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (difference(at(x, y), formula.at(x, y)) > tolerance) {
                    assertPixel(x, y, tolerance, formula.at(x, y));
                }
            }
        }
    }

    public void assertAll(double tolerance, double... expected) {
        assertMatches((_, _) -> rgba(expected), tolerance);
    }

    /** The share of pixels within the range of the other's nine around the same place, so that an edge may be softer. */
    public double shareNearAround(Frame other, double tolerance) {
        return IntStream.range(0, width * height)
                        .filter(pixel -> IntStream.range(0, 4).allMatch(channel -> {
                            IntSummaryStatistics around = IntStream.range(0, 9)
                                    .map(i -> other.channel(
                                            Math.clamp(pixel % width + i % 3 - 1, 0, width - 1),
                                            Math.clamp(pixel / width + i / 3 - 1, 0, height - 1),
                                            channel))
                                    .summaryStatistics();
                            int own = channel(pixel % width, pixel / width, channel);
                            return own >= around.getMin() - tolerance && own <= around.getMax() + tolerance;
                        }))
                        .count()
                / (double) (width * height);
    }

    /** The share of pixels within {@code tolerance} of another frame's. */
    public double shareNear(Frame other, double tolerance) {
        return IntStream.range(0, width * height)
                        .filter(i -> difference(at(i % width, i / width), other.at(i % width, i / width)) <= tolerance)
                        .count()
                / (double) (width * height);
    }

    private static double difference(double[] first, double[] second) {
        double most = 0;
        for (int channel = 0; channel < 4; channel++) {
            most = Math.max(most, Math.abs(first[channel] - second[channel]));
        }
        return most;
    }
}
