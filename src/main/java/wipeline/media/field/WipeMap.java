package wipeline.media.field;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import wipeline.media.load.Source;
import wipeline.media.picture.Colors;
import wipeline.media.picture.ExifOrientation;
import wipeline.media.picture.Picture;
import wipeline.media.picture.RasterFile;
import wipeline.media.svg.SvgDrawing;
import wipeline.model.Sampler;
import wipeline.model.Size;

/** Reads one channel of a picture as it is stored, at its full 8 or 16 bits. */
public final class WipeMap {

    private static final int VECTOR_SIDE = 2048;

    private WipeMap() {}

    public static FieldTexture read(Picture picture, Sampler.Channel channel) {
        if (channel == Sampler.Channel.AUTO) {
            FieldTexture luma = read(picture, Sampler.Channel.LUMA);
            if (picture.form() == Picture.Form.PHOTOSHOP
                    || (!picture.isVector()
                            && !picture.source()
                                    .decode(() -> RasterFile.read(picture.source(), RasterFile::hasAlpha)))) {
                return luma;
            }
            FieldTexture alpha = read(picture, Sampler.Channel.ALPHA);
            return isAlphaTheShape(luma.packed().pixels(), alpha.packed().pixels()) ? alpha : luma;
        }
        Source source = picture.source();
        if (picture.isVector()) {
            Size size = picture.size().fittedIn(new Size(VECTOR_SIDE, VECTOR_SIDE));
            int[] pixels = source.decode(() -> SvgDrawing.read(source).paint(size))
                    .unpremultiplied()
                    .pixels();
            return FieldTexture.of(size, i -> pick(channel, band -> byteOf(pixels[i], band)));
        }
        return source.decode(() -> RasterFile.read(source, reader -> {
            int[] levels = ExifOrientation.upright(
                    levelsOf(RasterFile.image(reader), channel), picture.size(), picture.orientation());
            return FieldTexture.of(picture.size(), i -> levels[i] / 65_535.0);
        }));
    }

    /** What lies under clear pixels is whatever its program left there, so only the mostly solid ones count. */
    private static boolean isAlphaTheShape(int[] luma, int[] alpha) {
        IntUnaryOperator level = packed -> packed >> 16 & 255;
        IntSummaryStatistics alphas = IntStream.of(alpha).map(level).summaryStatistics();
        IntSummaryStatistics seen = IntStream.range(0, luma.length)
                .filter(i -> level.applyAsInt(alpha[i]) == alphas.getMax() || level.applyAsInt(alpha[i]) > 127)
                .map(i -> level.applyAsInt(luma[i]))
                .summaryStatistics();
        return alphas.getMin() < alphas.getMax() && seen.getMax() - seen.getMin() <= 2;
    }

    private static int[] levelsOf(BufferedImage image, Sampler.Channel channel) {
        int width = image.getWidth();
        ColorModel model = image.getColorModel();
        boolean plainSamples = model instanceof ComponentColorModel && model.getNumColorComponents() <= 3;
        int[] argb = plainSamples ? new int[0] : Colors.straightSrgb(image, Optional.empty());
        double fullScale = (1L << model.getComponentSize(0)) - 1;
        Raster raster = image.getRaster();
        int[] levels = new int[width * image.getHeight()];
        Arrays.setAll(levels, i -> (int) Math.round(65_535
                * pick(channel, band -> {
                    if (!plainSamples) {
                        return byteOf(argb[i], band);
                    }
                    if (band == 3 && !model.hasAlpha()) {
                        return 1;
                    }
                    int stored = band == 3
                            ? model.getNumColorComponents()
                            : Math.min(band, model.getNumColorComponents() - 1);
                    return raster.getSample(i % width, i / width, stored) / fullScale;
                })));
        return levels;
    }

    static double pick(Sampler.Channel channel, IntToDoubleFunction band) {
        return switch (channel) {
            case AUTO, LUMA ->
                0.2126 * band.applyAsDouble(0) + 0.7152 * band.applyAsDouble(1) + 0.0722 * band.applyAsDouble(2);
            case RED -> band.applyAsDouble(0);
            case GREEN -> band.applyAsDouble(1);
            case BLUE -> band.applyAsDouble(2);
            case ALPHA -> band.applyAsDouble(3);
        };
    }

    static double byteOf(int argb, int band) {
        return (Integer.rotateLeft(argb, 8) >>> (24 - 8 * band) & 255) / 255.0;
    }
}
