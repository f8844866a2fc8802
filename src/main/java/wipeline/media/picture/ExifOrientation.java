package wipeline.media.picture;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import wipeline.media.load.Source;
import wipeline.model.Size;

/** The eight ways in which a camera says that its picture is stored turned or mirrored. */
public final class ExifOrientation {
    private ExifOrientation() {}

    public static int of(Source source) {
        try (InputStream content = source.open()) {
            return Optional.ofNullable(
                            ImageMetadataReader.readMetadata(content).getFirstDirectoryOfType(ExifIFD0Directory.class))
                    .map(exif -> exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION))
                    .filter(orientation -> orientation >= 1 && orientation <= 8)
                    .orElse(1);
        } catch (ImageProcessingException | IOException _) {
            // A format with no metadata. If it is damage instead, the decoder will say so.
            return 1;
        }
    }

    public static Size upright(Size stored, int orientation) {
        return orientation >= 5 ? stored.sideways() : stored;
    }

    public static int[] upright(int[] stored, Size upright, int orientation) {
        if (orientation == 1) {
            return stored;
        }
        int width = upright.width();
        int height = upright.height();
        boolean mirrorX = Set.of(2, 3, 6, 7).contains(orientation);
        boolean mirrorY = Set.of(3, 4, 7, 8).contains(orientation);
        int[] pixels = new int[stored.length];
        for (int y = 0; y < height; y++) {
            int row = mirrorY ? height - 1 - y : y;
            for (int x = 0; x < width; x++) {
                int column = mirrorX ? width - 1 - x : x;
                pixels[y * width + x] = stored[orientation >= 5 ? column * height + row : row * width + column];
            }
        }
        return pixels;
    }
}
