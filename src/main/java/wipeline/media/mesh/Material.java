package wipeline.media.mesh;

import java.util.Map;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.ColorSpaces;
import wipeline.model.Rgba;

/**
 * A surface as glTF describes it. Colours are linear light.
 *
 * @param alphaCutoff for {@link Alpha#MASK}, the alpha under which nothing is drawn
 */
public record Material(
        Vector4fc color,
        Vector3fc emissive,
        float metallic,
        float roughness,
        Alpha alpha,
        float alphaCutoff,
        boolean doubleSided,
        boolean unlit,
        Map<Slot, Skin> skins,
        Detail detail) {
    /** @param specular the colour of its reflections, if it gives that in place of how metallic it is */
    public record Detail(float bumpiness, float occlusion, Optional<Vector3fc> specular) {
        static final Detail NONE = new Detail(1, 1, Optional.empty());
    }

    public enum Alpha {
        OPAQUE,
        MASK,
        BLEND
    }

    public enum Slot {
        COLOR,
        METAL_ROUGH,
        SPECULAR_GLOSS,
        NORMAL,
        OCCLUSION,
        EMISSIVE
    }

    /** A texture whose channels are as stored, not premultiplied, with OpenGL's wrap modes. */
    public record Skin(Bitmap texels, int wrapAcross, int wrapDown) {}

    public static Material plain(Rgba color, Rgba emissive, double metallic, double roughness) {
        return new Material(
                new Vector4f(linear(color), (float) color.alpha()),
                linear(emissive).mul((float) emissive.alpha()),
                (float) metallic,
                (float) roughness,
                color.alpha() < 1 ? Alpha.BLEND : Alpha.OPAQUE,
                0,
                true,
                false,
                Map.of(),
                Detail.NONE);
    }

    public static Vector3f linear(Rgba color) {
        return new Vector3f(linear(color.red()), linear(color.green()), linear(color.blue()));
    }

    private static float linear(double srgb) {
        return (float) ColorSpaces.toLight(srgb);
    }
}
