package wipeline.media.picture;

import java.awt.image.BufferedImage;
import wipeline.media.load.Source;
import wipeline.model.FileNames;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/**
 * A picture whose header has been read.
 *
 * @param size upright, whichever way it is stored
 * @param orientation as EXIF numbers them
 */
public record Picture(Source source, int psdLayer, Size size, int orientation) {
    static final int LONGEST_SIDE = 16_384;

    public static Picture open(Source source, int psdLayer) {
        return source.decode(() -> {
            if (isSvg(source)) {
                return new Picture(source, 0, SvgDrawing.read(source).size(), 1);
            }
            Size stored =
                    RasterFile.read(source, reader -> requireSmall(new Size(reader.getWidth(0), reader.getHeight(0))));
            int orientation = ExifOrientation.of(source);
            return new Picture(source, psdLayer, ExifOrientation.upright(stored, orientation), orientation);
        });
    }

    public static Size requireSmall(Size size) {
        if (size.longestSide() > LONGEST_SIDE) {
            throw new WipelineException("at " + size + " it is over the limit of " + LONGEST_SIDE + " pixels a side");
        }
        return size;
    }

    /** Whether it is sharp at any size. */
    public boolean isVector() {
        return isSvg(source);
    }

    /** All its pixels, upright and in sRGB. */
    public Bitmap decode() {
        return source.decode(() -> RasterFile.read(source, reader -> {
            if (psdLayer > 0) {
                return PsdLayer.paint(reader, psdLayer, size);
            }
            BufferedImage image = RasterFile.image(reader);
            int[] pixels = Colors.premultipliedSrgb(image, RasterFile.pngProfile(reader));
            return new Bitmap(size, ExifOrientation.upright(pixels, size, orientation));
        }));
    }

    private static boolean isSvg(Source source) {
        return FileNames.extension(source.asset().name()).equals("svg");
    }
}
