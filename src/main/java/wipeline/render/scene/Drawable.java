package wipeline.render.scene;

import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import wipeline.media.mesh.Geometry;
import wipeline.media.mesh.Material;
import wipeline.media.picture.Bitmap;
import wipeline.media.video.Planes;
import wipeline.model.Owner;
import wipeline.model.Placement;
import wipeline.model.Rgba;

/** One thing to draw, with nothing left to look up. Two equal ones draw the same pixels. */
public sealed interface Drawable {
    Owner owner();

    /** Whether it takes part in the depth test. */
    boolean inWorld();

    /**
     * A flat item.
     *
     * @param toClip from the unit square, whose (0, 0) is the top left of the item
     * @param width its width in output pixels
     */
    record Quad(
            Owner owner,
            Matrix4fc toClip,
            boolean inWorld,
            double width,
            double height,
            Paint paint,
            Rgba tint,
            Placement.BlendMode blendMode)
            implements Drawable {
        boolean isNormal() {
            return blendMode == Placement.BlendMode.NORMAL;
        }
    }

    /** A mesh, or one surface of a model. */
    record Body(Owner owner, Geometry geometry, Material material, Matrix4fc toWorld, double opacity)
            implements Drawable {
        @Override
        public boolean inWorld() {
            return true;
        }

        boolean isTranslucent() {
            return opacity < 1 || material.alpha() == Material.Alpha.BLEND;
        }
    }

    /** What fills a quad, before its tint. */
    sealed interface Paint {
        enum Plain implements Paint {
            WHITE,
            /** Stripes, in place of a file that cannot be read. */
            MISSING
        }

        record Gradient(boolean radial, Rgba start, Rgba end, double angle) implements Paint {}

        /** @param oversampled whether it has two pixels to each output pixel, to stay sharp between them */
        record Pixels(Bitmap bitmap, boolean oversampled) implements Paint {
            /** How many mipmap levels finer to read it, so that what was drawn at twice the size stays crisp. */
            public double sharpening() {
                return oversampled ? 0.75 : 0;
            }
        }

        /** A clip's frame that is not yet colour. */
        record Footage(Planes planes) implements Paint {}

        /**
         * A depth map, which only the pass of depths draws.
         *
         * @param weights what its red and its green count for, and what is added, for a value that is 1 at the near end
         */
        record Relief(Bitmap map, Vector3fc weights, double near, double far) implements Paint {}

        default boolean isOpaque() {
            return switch (this) {
                case Relief _ -> false;
                case Plain _, Footage _ -> true;
                case Gradient gradient ->
                    gradient.start().alpha() == 1 && gradient.end().alpha() == 1;
                case Pixels pixels -> pixels.bitmap().isOpaque();
            };
        }
    }
}
