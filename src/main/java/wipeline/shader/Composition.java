package wipeline.shader;

import java.util.List;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Sampler;

/**
 * A transition as GLSL, in pieces that a host puts together. The host declares {@link #inputs}, {@link #textures} and
 * any tables, and gives {@code ratio}, {@code wl_pixel}, {@code wl_canvasHeight}, {@code getFromColor} and
 * {@code getToColor}.
 *
 * @param common what the other pieces need
 * @param fieldCode defines {@code wl_<name>Field} for each field
 * @param slopeCode calls those, and defines {@code wl_<name>Probe}
 * @param blendCode calls both, and defines {@code wl_picture}, {@code wl_weight} and {@code wl_decoration}
 * @param movesSides whether a side is read anywhere but at the pixel itself, or changed in any way
 * @param scatters whether a side is sampled several times for each pixel
 */
public record Composition(
        List<Input> inputs,
        List<TextureInput> textures,
        List<Field> fields,
        String common,
        String fieldCode,
        String slopeCode,
        String blendCode,
        boolean movesSides,
        boolean scatters) {
    /** The number of entries in an even-speed table. */
    public static final int TABLE_WIDTH = 1024;

    /** A number, point or colour that the code reads by name. */
    public record Input(String type, String name, Property property) {}

    /** It comes with {@code <name>Size}, a vec2, and {@code <name>Core}, a vec3. */
    public record TextureInput(String name, Owner owner, Sampler sampler) {}

    /**
     * @param name "cover", or "reveal" where the last boundary has a field of its own
     * @param followsLevel whether its shape changes as its boundary moves
     */
    public record Field(String name, boolean followsLevel, boolean evenSpeed) {
        public String table() {
            return "wl_" + name + "Table";
        }
    }
}
