package wipeline.media.mesh;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.GeometryUtils;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Triangles. It never changes, so caches go by its identity. */
public final class Geometry {
    /** The floats of one vertex: position, normal, texture coordinates and linear colour. */
    public static final List<Integer> LAYOUT = List.of(3, 3, 2, 4);

    static final int STRIDE = 12;
    static final int NORMAL = 3;
    static final int TEXTURE = 6;
    static final int COLOR = 8;

    private final float[] vertices;
    private final int[] indices;
    private final Bounds bounds = new Bounds();

    Geometry(float[] vertices, int[] indices) {
        this.vertices = vertices;
        this.indices = indices;
        for (int at = 0; at < vertices.length; at += STRIDE) {
            bounds.include(position(at / STRIDE));
        }
    }

    /** Not a copy. Do not write to it. */
    public float[] vertices() {
        return vertices;
    }

    /** Not a copy. Do not write to it. */
    public int[] indices() {
        return indices;
    }

    public Bounds bounds() {
        return bounds;
    }

    /** How many lengths of {@code direction} away a ray meets it, or infinity. */
    public double hitDistance(Vector3fc origin, Vector3fc direction) {
        double nearest = Double.POSITIVE_INFINITY;
        if (!Intersectionf.testRayAab(origin, direction, bounds.min(), bounds.max())) {
            return nearest;
        }
        for (int i = 0; i < indices.length; i += 3) {
            float distance = Intersectionf.intersectRayTriangle(
                    origin,
                    direction,
                    position(indices[i]),
                    position(indices[i + 1]),
                    position(indices[i + 2]),
                    1e-12f);
            if (distance > 0) {
                nearest = Math.min(nearest, distance);
            }
        }
        return nearest;
    }

    /** The same triangles, each with corners and a normal of its own. */
    Geometry faceted() {
        float[] apart = new float[indices.length * STRIDE];
        Vector3f normal = new Vector3f();
        for (int i = 0; i < indices.length; i++) {
            if (i % 3 == 0) {
                GeometryUtils.normal(position(indices[i]), position(indices[i + 1]), position(indices[i + 2]), normal);
            }
            System.arraycopy(vertices, indices[i] * STRIDE, apart, i * STRIDE, STRIDE);
            put(normal.isFinite() ? normal : normal.set(0, 1, 0), apart, i * STRIDE + NORMAL);
        }
        return new Geometry(apart, IntStream.range(0, indices.length).toArray());
    }

    static void put(Vector3fc vector, float[] floats, int at) {
        floats[at] = vector.x();
        floats[at + 1] = vector.y();
        floats[at + 2] = vector.z();
    }

    static Vector3f get(float[] floats, int at) {
        return new Vector3f(floats[at], floats[at + 1], floats[at + 2]);
    }

    /** White vertices at the origin. */
    static float[] blankVertices(int count) {
        float[] vertices = new float[count * STRIDE];
        for (int at = 0; at < vertices.length; at += STRIDE) {
            Arrays.fill(vertices, at + COLOR, at + STRIDE, 1);
        }
        return vertices;
    }

    private Vector3f position(int vertex) {
        return get(vertices, vertex * STRIDE);
    }
}
