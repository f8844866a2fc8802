package wipeline.media.psd;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import wipeline.media.picture.ColorSpaces;
import wipeline.model.Size;

/** How a Photoshop file's channels stand for colour. */
final class PsdColors {
    private static final int INDEXED = 2;
    private static final int RGB = 3;
    private static final int CMYK = 4;
    private static final int LAB = 9;

    private final int mode;
    private final byte[] palette;
    private final Optional<ICC_Profile> profile;

    PsdColors(int mode, byte[] palette, Optional<ICC_Profile> profile) {
        this.mode = mode;
        this.palette = palette;
        this.profile = profile.filter(own -> mode != LAB && own.getNumComponents() == channels());
    }

    /** Modes that are not named here are read as grey. */
    int channels() {
        return switch (mode) {
            case RGB, LAB -> 3;
            case CMYK -> 4;
            default -> 1;
        };
    }

    /** A merged picture is stored as if it lay on white paper. */
    void takeOffWhite(List<byte[]> planes, byte[] alpha) {
        for (int channel = 0; channel < planes.size(); channel++) {
            byte[] plane = planes.get(channel);
            int white = mode == LAB && channel > 0 ? 128 : 255;
            for (int i = 0; i < plane.length; i++) {
                int coverage = alpha[i] & 255;
                if (coverage > 0 && coverage < 255) {
                    plane[i] = (byte) Math.clamp(white + ((plane[i] & 255) - white) * 255L / coverage, 0, 255);
                }
            }
        }
    }

    /** As opaque ARGB. */
    int[] toSrgb(List<byte[]> planes, Size size) {
        int[] pixels = new int[size.area()];
        if (profile.isPresent() && size.area() > 0) {
            byte[] rgb = profiled(planes, size, profile.get());
            Arrays.setAll(pixels, i -> opaque(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]));
        } else {
            byte[][] own = planes.toArray(byte[][]::new);
            Arrays.setAll(pixels, i -> colorAt(own, i));
        }
        return pixels;
    }

    private int colorAt(byte[][] planes, int i) {
        int first = planes[0][i] & 255;
        return switch (mode) {
            case RGB -> opaque(first, planes[1][i], planes[2][i]);
            case INDEXED -> opaque(palette[first], palette[256 + first], palette[512 + first]);
            case CMYK -> {
                int unblackened = planes[3][i] & 255;
                yield opaque(
                        first * unblackened / 255,
                        (planes[1][i] & 255) * unblackened / 255,
                        (planes[2][i] & 255) * unblackened / 255);
            }
            case LAB -> {
                Vector3d light =
                        ColorSpaces.ofLab(first / 2.55, (planes[1][i] & 255) - 128, (planes[2][i] & 255) - 128);
                yield opaque(levelOf(light.x), levelOf(light.y), levelOf(light.z));
            }
            default -> opaque(first, first, first);
        };
    }

    private byte[] profiled(List<byte[]> planes, Size size, ICC_Profile own) {
        WritableRaster stored =
                Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, size.width(), size.height(), channels(), null);
        byte[] samples = ((DataBufferByte) stored.getDataBuffer()).getData();
        for (int channel = 0; channel < channels(); channel++) {
            byte[] plane = planes.get(channel);
            for (int i = 0; i < plane.length; i++) {
                // Photoshop stores how much paper is left, where a profile takes ink.
                samples[i * planes.size() + channel] = (byte) (mode == CMYK ? ~plane[i] : plane[i]);
            }
        }
        WritableRaster rgb = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, size.width(), size.height(), 3, null);
        new ColorConvertOp(new ICC_Profile[] {own, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null)
                .filter(stored, rgb);
        return ((DataBufferByte) rgb.getDataBuffer()).getData();
    }

    private static int levelOf(double light) {
        return (int) Math.round(255 * ColorSpaces.toStored(light));
    }

    private static int opaque(int red, int green, int blue) {
        return 0xff000000 | (red & 255) << 16 | (green & 255) << 8 | (blue & 255);
    }
}
