package wipeline.render.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4f;
import wipeline.media.mesh.Bounds;
import wipeline.media.picture.Bitmap;
import wipeline.media.video.Planes;
import wipeline.model.Owner;
import wipeline.model.Rgba;
import wipeline.model.Size;
import wipeline.render.gl.Box;

/**
 * What one layer mask, or the artwork, shows at one moment. While it stays equal, it is not drawn again.
 *
 * @param drawables back to front
 * @param world absent while nothing stands in the world, so that a camera move leaves a flat side alone
 */
public record SceneFrame(Size size, List<Drawable> drawables, Optional<World> world) {
    public record World(CameraRig camera, Lighting lighting) {}

    static SceneFrame empty(Size size) {
        return new SceneFrame(size, List.of(), Optional.empty());
    }

    /** The same scene on other pixels. */
    SceneFrame sized(Size newSize) {
        return new SceneFrame(newSize, drawables, world);
    }

    /** The frame of a clip, if that is all there is to it, pixel for pixel. */
    Optional<Planes> asFootage() {
        Matrix4fc canvas = CameraRig.screenToClip(size).scale(size.width(), size.height(), 1);
        return drawables.size() == 1
                        && drawables.getFirst() instanceof Drawable.Quad quad
                        && quad.paint() instanceof Drawable.Paint.Footage(Planes planes)
                        && planes.size().equals(size)
                        && quad.tint().equals(Rgba.WHITE)
                        && quad.toClip().equals(canvas, 1e-5f)
                ? Optional.of(planes)
                : Optional.empty();
    }

    /** The item that is seen at a point of the canvas. */
    public Optional<Owner> pick(double u, double v) {
        Optional<Owner> nearest = Optional.empty();
        double nearestDepth = Double.POSITIVE_INFINITY;
        for (Drawable drawable : drawables) {
            double depth = depthOf(drawable, (float) (2 * u - 1), (float) (1 - 2 * v));
            if (Double.isFinite(depth) && (!drawable.inWorld() || depth <= nearestDepth)) {
                nearest = Optional.of(drawable.owner());
                nearestDepth = drawable.inWorld() ? depth : nearestDepth;
            }
        }
        return nearest;
    }

    /** The corners of a flat item in uv, clockwise from its top left. */
    public Optional<List<Vector2d>> cornersOf(Owner owner) {
        return drawables.stream()
                .filter(drawable -> drawable.owner().equals(owner))
                .findFirst()
                .map(drawable -> drawable instanceof Drawable.Quad quad ? quad : null)
                .map(quad -> cornersOf(quad).stream()
                        .map(corner -> quad.toClip().transformProject(corner))
                        .map(clip -> new Vector2d((clip.x + 1) / 2, (1 - clip.y) / 2))
                        .toList());
    }

    /** In pixels, the farthest that anything lies from where it does in another frame of the same items. */
    double travelTo(SceneFrame other) {
        if (drawables.size() != other.drawables.size()) {
            return size.longestSide();
        }
        return IntStream.range(0, drawables.size())
                .mapToDouble(i -> cornersOf(drawables.get(i)).stream()
                        .mapToDouble(corner -> toClip(drawables.get(i))
                                .transformProject(corner, new Vector3f())
                                .sub(other.toClip(other.drawables.get(i)).transformProject(corner, new Vector3f()))
                                .mul(size.width() / 2f, size.height() / 2f, 0)
                                .length())
                        .max()
                        .orElse(0))
                .max()
                .orElse(0);
    }

    private static List<Vector3f> cornersOf(Drawable drawable) {
        return drawable instanceof Drawable.Body body
                ? body.geometry().bounds().corners()
                : List.of(new Vector3f(0, 0, 0), new Vector3f(1, 0, 0), new Vector3f(1, 1, 0), new Vector3f(0, 1, 0));
    }

    /** The pixels that some of the drawables can touch. */
    Box boundsOf(List<Drawable> some) {
        Box whole = Box.of(size);
        Bounds projected = new Bounds();
        for (Drawable drawable : some) {
            Matrix4fc toClip = toClip(drawable);
            for (Vector3f corner : cornersOf(drawable)) {
                Vector4f clip = toClip.transform(new Vector4f(corner, 1));
                if (!(clip.w > 0)) {
                    return whole;
                }
                projected.include(
                        new Vector3f(Math.clamp(clip.x / clip.w, -1, 1), Math.clamp(clip.y / clip.w, -1, 1), 0)
                                .add(1, 1, 0)
                                .mul(size.width() / 2f, size.height() / 2f, 0));
            }
        }
        return projected.isEmpty()
                ? new Box(0, 0, 0, 0)
                : new Box(
                                (int) projected.min().x() - 2,
                                (int) projected.min().y() - 2,
                                (int) projected.max().x() + 3,
                                (int) projected.max().y() + 3)
                        .within(whole);
    }

    Matrix4fc toClip(Drawable drawable) {
        return switch (drawable) {
            case Drawable.Quad quad -> quad.toClip();
            case Drawable.Body body ->
                world.orElseThrow().camera().worldToClip().mul(body.toWorld(), new Matrix4f());
        };
    }

    /** How far along the ray through a point of clip space the drawable lies, or infinity. */
    private double depthOf(Drawable drawable, float x, float y) {
        Matrix4d fromClip = new Matrix4d(toClip(drawable)).invert();
        Vector3d near = fromClip.transformProject(new Vector3d(x, y, -1));
        Vector3d along = fromClip.transformProject(new Vector3d(x, y, 0.999)).sub(near);
        return switch (drawable) {
            case Drawable.Body body -> body.geometry().hitDistance(new Vector3f().set(near), new Vector3f().set(along));
            case Drawable.Quad quad -> {
                double depth = -near.z / along.z;
                Vector3d place = near.fma(depth, along);
                boolean inside = place.x >= 0
                        && place.x <= 1
                        && place.y >= 0
                        && place.y <= 1
                        && quad.tint().alpha() > 0;
                // Text is picked between its letters too, but a picture only where it shows.
                boolean clear = quad.paint() instanceof Drawable.Paint.Pixels(Bitmap bitmap, boolean figure)
                        && !figure
                        && bitmap.alphaAt(place.x, place.y) < 16;
                yield inside && !clear ? depth : Double.POSITIVE_INFINITY;
            }
        };
    }
}
