package wipeline.media.mesh;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import tools.jackson.databind.JsonNode;
import wipeline.problem.WipelineException;

/** Unpacks the buffer views that gltfpack and its kin compress. */
final class Meshopt {
    private static final long MOST_BYTES = 500 << 20;

    @FunctionalInterface
    interface Buffers {
        ByteBuffer contentOf(Buffer buffer) throws IOException;
    }

    private Meshopt() {}

    /** Gives each such view a plain buffer of its own. */
    static void unpack(GlTF gltf, Buffers buffers) throws IOException {
        Map<Integer, ByteBuffer> packed = new HashMap<>();
        long total = 0;
        for (BufferView view : requireNonNullElse(gltf.getBufferViews(), List.<BufferView>of())) {
            JsonNode how = packingOf(GltfExtensions.of(view));
            if (how.isObject()) {
                total += how.path("count").asLong() * how.path("byteStride").asLong();
                if (total > MOST_BYTES) {
                    throw new WipelineException("it unpacks to over the limit of " + (MOST_BYTES >> 20) + " MB");
                }
                int source = how.path("buffer").asInt();
                if (!packed.containsKey(source)) {
                    packed.put(source, buffers.contentOf(gltf.getBuffers().get(source)));
                }
                ByteBuffer stored = requireNonNull(packed.get(source))
                        .slice(
                                how.path("byteOffset").asInt(0),
                                how.path("byteLength").asInt());
                Buffer plain = new Buffer();
                hold(plain, decoded(stored, how));
                view.setBuffer(gltf.getBuffers().size());
                view.setByteOffset(0);
                gltf.addBuffers(plain);
            }
        }
        // These only reserved room for the views.
        requireNonNullElse(gltf.getBuffers(), List.<Buffer>of()).stream()
                .filter(buffer ->
                        packingOf(GltfExtensions.of(buffer)).path("fallback").asBoolean(false))
                .forEach(buffer -> hold(buffer, new byte[4]));
    }

    private static JsonNode packingOf(JsonNode extensions) {
        return extensions.path(
                extensions.has("EXT_meshopt_compression") ? "EXT_meshopt_compression" : "KHR_meshopt_compression");
    }

    private static void hold(Buffer buffer, byte[] content) {
        buffer.setByteLength(content.length);
        buffer.setUri(
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(content));
    }

    private static byte[] decoded(ByteBuffer stored, JsonNode how) {
        int count = how.path("count").asInt();
        int stride = how.path("byteStride").asInt();
        String mode = how.path("mode").asString();
        String filter = how.path("filter").asString("NONE");
        // The native code takes these on trust.
        boolean sound = count > 0
                && switch (mode + " " + filter) {
                    case "TRIANGLES NONE" -> count % 3 == 0 && (stride == 2 || stride == 4);
                    case "INDICES NONE" -> stride == 2 || stride == 4;
                    case "ATTRIBUTES NONE", "ATTRIBUTES EXPONENTIAL" -> stride > 0 && stride <= 256 && stride % 4 == 0;
                    case "ATTRIBUTES OCTAHEDRAL", "ATTRIBUTES COLOR" -> stride == 4 || stride == 8;
                    case "ATTRIBUTES QUATERNION" -> stride == 8;
                    default -> false;
                };
        ByteBuffer source =
                ByteBuffer.allocateDirect(stored.limit()).put(stored).flip();
        ByteBuffer plain = ByteBuffer.allocateDirect(sound ? count * stride : 0);
        if (!sound
                || switch (mode) {
                            case "TRIANGLES" -> MeshOptimizer.meshopt_decodeIndexBuffer(plain, count, stride, source);
                            case "INDICES" -> MeshOptimizer.meshopt_decodeIndexSequence(plain, count, stride, source);
                            default -> MeshOptimizer.meshopt_decodeVertexBuffer(plain, count, stride, source);
                        }
                        != 0) {
            throw new WipelineException("its compressed meshes are damaged");
        }
        switch (filter) {
            case "OCTAHEDRAL" -> MeshOptimizer.meshopt_decodeFilterOct(plain, count, stride);
            case "QUATERNION" -> MeshOptimizer.meshopt_decodeFilterQuat(plain, count, stride);
            case "EXPONENTIAL" -> MeshOptimizer.meshopt_decodeFilterExp(plain, count, stride);
            case "COLOR" -> MeshOptimizer.meshopt_decodeFilterColor(plain, count, stride);
            default -> {}
        }
        byte[] bytes = new byte[plain.capacity()];
        plain.get(bytes);
        return bytes;
    }
}
