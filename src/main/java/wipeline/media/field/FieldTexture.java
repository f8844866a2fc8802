package wipeline.media.field;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import wipeline.media.picture.Bitmap;
import wipeline.model.Range;
import wipeline.model.Size;
import wipeline.model.Value;

/**
 * Values from 0 to 1 for a mask to read. Red holds the high byte and green the low one, which any target can load.
 *
 * @param core for a logo, its thickest place (across, up) and how deep that lies, in lengths of the texture's longest side
 */
public record FieldTexture(Bitmap packed, Value.Vector core) {
    private static final Value.Vector NO_CORE = Value.of(0.5, 0.5, 1);

    /** @param values by pixel index, top row first */
    public static FieldTexture of(Size size, IntToDoubleFunction values) {
        int[] pixels = new int[size.area()];
        Arrays.setAll(
                pixels, i -> 0xff000000 | (int) Math.round(Range.UNIT.clamp(values.applyAsDouble(i)) * 65_535) << 8);
        return new FieldTexture(new Bitmap(size, pixels), NO_CORE);
    }
}
