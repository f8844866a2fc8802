package wipeline.media.mesh;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes, which grows to hold what it is shown. */
public final class Bounds {
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

    public void include(Vector3fc point) {
        min.min(point);
        max.max(point);
    }

    public void include(Bounds other, Matrix4fc transform) {
        other.corners().forEach(corner -> include(transform.transformPosition(corner)));
    }

    public Vector3fc min() {
        return min;
    }

    public Vector3fc max() {
        return max;
    }

    public boolean isEmpty() {
        return min.x > max.x;
    }

    public Vector3f center() {
        return isEmpty() ? new Vector3f() : new Vector3f(min).add(max).mul(0.5f);
    }

    /** Of the sphere around it; never zero, so that it can be divided by. */
    public float radius() {
        return isEmpty() ? 1 : Math.max(1e-6f, min.distance(max) / 2);
    }

    public List<Vector3f> corners() {
        return IntStream.range(0, isEmpty() ? 0 : 8)
                .mapToObj(i -> new Vector3f(
                        (i & 1) == 0 ? min.x : max.x, (i & 2) == 0 ? min.y : max.y, (i & 4) == 0 ? min.z : max.z))
                .toList();
    }
}
