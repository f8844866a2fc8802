package wipeline.media.picture;

import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.awt.image.ColorConvertOp;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Brings decoded pictures into sRGB. */
public final class Colors {
    private static final int[] RGB_BANDS = {0, 1, 2};

    private Colors() {}

    static int[] premultipliedSrgb(BufferedImage image, Optional<ICC_Profile> profile, OptionalDouble gamma) {
        int[] pixels = straightSrgb(image, profile);
        gamma.ifPresent(power -> {
            int[] levels = IntStream.range(0, 256)
                    .map(level -> (int) Math.round(255 * ColorSpaces.toStored(Math.pow(level / 255.0, 1 / power))))
                    .toArray();
            Arrays.setAll(
                    pixels,
                    i -> (pixels[i] & 0xff000000)
                            | levels[pixels[i] >> 16 & 255] << 16
                            | levels[pixels[i] >> 8 & 255] << 8
                            | levels[pixels[i] & 255]);
        });
        if (image.getColorModel().hasAlpha()) {
            Arrays.setAll(pixels, i -> premultiplied(pixels[i]));
        }
        return pixels;
    }

    public static int[] straightSrgb(BufferedImage image, Optional<ICC_Profile> profile) {
        BufferedImage argb = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        ColorSpace space = image.getColorModel().getColorSpace();
        if (space.getType() == ColorSpace.TYPE_GRAY) {
            copyGrey(image, greyLevels(profile), Bitmap.pixelsOf(argb));
        } else if (space.isCS_sRGB()) {
            Graphics2D graphics = argb.createGraphics();
            graphics.setComposite(AlphaComposite.Src);
            graphics.drawImage(image, 0, 0, null);
            graphics.dispose();
            profile.filter(own -> own.getColorSpaceType() == ColorSpace.TYPE_RGB)
                    .ifPresent(own -> convert(argb, own));
        } else {
            new ColorConvertOp(null).filter(image, argb);
        }
        return Bitmap.pixelsOf(argb);
    }

    public static int premultiplied(int argb) {
        int alpha = argb >>> 24;
        if (alpha == 255) {
            return argb;
        }
        int red = ((argb >> 16 & 255) * alpha + 127) / 255;
        int green = ((argb >> 8 & 255) * alpha + 127) / 255;
        return alpha << 24 | red << 16 | green << 8 | ((argb & 255) * alpha + 127) / 255;
    }

    static int straight(int premultiplied) {
        int alpha = premultiplied >>> 24;
        if (alpha == 0 || alpha == 255) {
            return premultiplied;
        }
        IntUnaryOperator channel =
                shift -> Math.min(255, ((premultiplied >> shift & 255) * 255 + alpha / 2) / alpha) << shift;
        return alpha << 24 | channel.applyAsInt(16) | channel.applyAsInt(8) | channel.applyAsInt(0);
    }

    /** Java takes grey pictures for linear light and would brighten them, so their samples are copied as stored. */
    private static void copyGrey(BufferedImage image, int[] levels, int[] pixels) {
        int width = image.getWidth();
        ColorModel model = image.getColorModel();
        double toByte = 255.0 / ((1L << model.getComponentSize(0)) - 1);
        int[] greys = new int[width];
        int[] alphas = new int[width];
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRaster().getSamples(0, y, width, 1, 0, greys);
            if (model.hasAlpha()) {
                image.getRaster().getSamples(0, y, width, 1, 1, alphas);
            }
            for (int x = 0; x < width; x++) {
                int alpha = model.hasAlpha() ? (int) Math.round(alphas[x] * toByte) : 255;
                pixels[y * width + x] = alpha << 24 | levels[(int) Math.round(greys[x] * toByte)] * 0x010101;
            }
        }
    }

    private static int[] greyLevels(Optional<ICC_Profile> profile) {
        Optional<ICC_ColorSpace> space = profile.filter(own -> own.getColorSpaceType() == ColorSpace.TYPE_GRAY)
                .map(ICC_ColorSpace::new);
        return IntStream.range(0, 256)
                .map(level -> space.map(own -> Math.round(own.toRGB(new float[] {level / 255f})[1] * 255))
                        .orElse(level))
                .toArray();
    }

    private static void convert(BufferedImage argb, ICC_Profile profile) {
        WritableRaster color =
                argb.getRaster().createWritableChild(0, 0, argb.getWidth(), argb.getHeight(), 0, 0, RGB_BANDS);
        // The conversion is quick only between plain interleaved rasters.
        WritableRaster plain =
                Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, argb.getWidth(), argb.getHeight(), 3, null);
        plain.setRect(color);
        color.setRect(new ColorConvertOp(new ICC_Profile[] {profile, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null)
                .filter(plain, null));
    }
}
