package wipeline.media.picture;

import java.util.List;
import wipeline.media.load.Source;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/**
 * A picture whose header has been read.
 *
 * @param size upright, whichever way it is stored
 * @param orientation as EXIF numbers them
 * @param warnings each names something of it that is not drawn
 */
public record Picture(Source source, Form form, int psdLayer, Size size, int orientation, List<String> warnings) {
    public static final int LONGEST_SIDE = 16_384;

    public enum Form {
        RASTER,
        VECTOR,
        PHOTOSHOP
    }

    public static Size requireSmall(Size size) {
        if (size.longestSide() > LONGEST_SIDE) {
            throw new WipelineException("at " + size + " it is over the limit of " + LONGEST_SIDE + " pixels a side");
        }
        return size;
    }

    public Picture onLayer(int number) {
        return form == Form.PHOTOSHOP ? new Picture(source, form, number, size, orientation, warnings) : this;
    }

    /** Whether it is sharp at any size. */
    public boolean isVector() {
        return form == Form.VECTOR;
    }
}
