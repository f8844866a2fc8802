package wipeline.media.mesh;

import static java.util.Objects.requireNonNull;

import de.javagl.jgltf.model.AccessorByteData;
import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.AccessorModel;
import de.javagl.jgltf.model.AccessorShortData;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.SkinModel;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import wipeline.problem.WipelineException;

/** Reads the vertices and triangles of one glTF primitive. */
final class GltfGeometry {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;

    /** Which texture coordinates a material reads, and how it moves them. */
    record Mapping(int set, Matrix3x2fc transform) {}

    private final MeshPrimitiveModel primitive;
    private final float[] vertices;
    private final int count;

    GltfGeometry(MeshPrimitiveModel primitive, Mapping mapping, float @Nullable [] morphWeights) {
        this.primitive = primitive;
        count = requireNonNull(primitive.getAttributes().get("POSITION")).getCount();
        vertices = Geometry.blankVertices(count);
        Map<String, Integer> places = Map.of(
                "POSITION",
                0,
                "NORMAL",
                Geometry.NORMAL,
                "TEXCOORD_" + mapping.set(),
                Geometry.TEXTURE,
                "COLOR_0",
                Geometry.COLOR);
        places.forEach((name, place) -> {
            forEachNumber(primitive.getAttributes().get(name), place, (at, number) -> vertices[at] = number);
            for (int target = 0;
                    morphWeights != null
                            && target
                                    < Math.min(
                                            morphWeights.length,
                                            primitive.getTargets().size());
                    target++) {
                float weight = morphWeights[target];
                forEachNumber(
                        primitive.getTargets().get(target).get(name),
                        place,
                        (at, number) -> vertices[at] += weight * number);
            }
        });
        for (int at = Geometry.TEXTURE; at < vertices.length; at += Geometry.STRIDE) {
            Vector2f moved = mapping.transform().transformPosition(new Vector2f(vertices[at], vertices[at + 1]));
            vertices[at] = moved.x;
            vertices[at + 1] = moved.y;
        }
    }

    /** Points and lines have no area to draw. */
    static boolean isSurface(MeshPrimitiveModel primitive) {
        return primitive.getMode() >= TRIANGLES && primitive.getAttributes().containsKey("POSITION");
    }

    Geometry rigid() {
        for (int at = 0; at < vertices.length; at += Geometry.STRIDE) {
            if (!Geometry.get(vertices, at).isFinite()) {
                throw new WipelineException("a vertex has no finite position");
            }
        }
        Geometry geometry = new Geometry(vertices, triangles());
        return primitive.getAttributes().containsKey("NORMAL") ? geometry : geometry.faceted();
    }

    /** In the pose that its joints have now. */
    Geometry posedBy(SkinModel skin) {
        List<Matrix4f> joints = IntStream.range(0, skin.getJoints().size())
                .mapToObj(i -> new Matrix4f()
                        .set(skin.getJoints().get(i).computeGlobalTransform(null))
                        .mul(new Matrix4f().set(skin.getInverseBindMatrix(i, null))))
                .toList();
        IntToDoubleFunction jointNumbers =
                numbersOf(requireNonNull(primitive.getAttributes().get("JOINTS_0")));
        IntToDoubleFunction weights =
                numbersOf(requireNonNull(primitive.getAttributes().get("WEIGHTS_0")));
        for (int vertex = 0; vertex < count; vertex++) {
            Matrix4f pose = new Matrix4f().zero();
            for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
                pose.fma4x3(joints.get((int) jointNumbers.applyAsDouble(i)), (float) weights.applyAsDouble(i));
            }
            int at = vertex * Geometry.STRIDE;
            Geometry.put(pose.transformPosition(Geometry.get(vertices, at)), vertices, at);
            Geometry.put(
                    pose.transformDirection(Geometry.get(vertices, at + Geometry.NORMAL)),
                    vertices,
                    at + Geometry.NORMAL);
        }
        return rigid();
    }

    private int[] triangles() {
        AccessorModel indices = primitive.getIndices();
        IntToDoubleFunction corner = indices == null ? i -> i : numbersOf(indices);
        int corners = indices == null ? count : indices.getCount();
        IntStream order = switch (primitive.getMode()) {
            case TRIANGLES -> IntStream.range(0, corners / 3 * 3);
            case STRIP -> IntStream.range(0, corners - 2).flatMap(i -> IntStream.of(i, i + 1 + i % 2, i + 2 - i % 2));
            default -> IntStream.range(0, corners - 2).flatMap(i -> IntStream.of(i + 1, i + 2, 0));
        };
        int[] triangles = order.map(i -> (int) corner.applyAsDouble(i)).toArray();
        if (IntStream.of(triangles).anyMatch(index -> index < 0 || index >= count)) {
            throw new WipelineException("a triangle uses a vertex that does not exist");
        }
        return triangles;
    }

    private interface NumberSink {
        void accept(int at, float number);
    }

    private void forEachNumber(@Nullable AccessorModel accessor, int place, NumberSink sink) {
        if (accessor == null) {
            return;
        }
        IntToDoubleFunction numbers = numbersOf(accessor);
        int size = accessor.getElementType().getNumComponents();
        for (int i = 0; i < count * size; i++) {
            sink.accept(i / size * Geometry.STRIDE + place + i % size, (float) numbers.applyAsDouble(i));
        }
    }

    static IntToDoubleFunction numbersOf(AccessorModel accessor) {
        boolean normalized = accessor.isNormalized();
        return switch (accessor.getAccessorData()) {
            case AccessorFloatData floats -> floats::get;
            case AccessorShortData shorts ->
                i -> shorts.getInt(i) / (!normalized ? 1.0 : shorts.isUnsigned() ? 65_535.0 : 32_767.0);
            case AccessorByteData bytes ->
                i -> bytes.getInt(i) / (!normalized ? 1.0 : bytes.isUnsigned() ? 255.0 : 127.0);
            case AccessorIntData ints -> ints::get;
            default -> throw new WipelineException("it stores numbers in an unknown way");
        };
    }
}
