package wipeline.media.mesh;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Texture;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import wipeline.problem.WipelineException;

/** Decides what becomes of each extension that a glTF file uses. */
final class GltfExtensions {
    private static final Set<String> READ = Set.of(
            "KHR_materials_unlit",
            "KHR_materials_emissive_strength",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_texture_transform",
            "KHR_mesh_quantization",
            "KHR_lights_punctual",
            "KHR_meshopt_compression",
            "EXT_meshopt_compression",
            "EXT_texture_webp");

    /** Those that are missed at a glance. The other extensions of materials only refine a look. */
    private static final Map<String, String> MISSED = Map.of(
            "KHR_materials_transmission", "its glass",
            "KHR_materials_diffuse_transmission", "the light that shines through it",
            "KHR_materials_sheen", "its sheen",
            "KHR_materials_iridescence", "its iridescence",
            "KHR_animation_pointer", "the animation of its materials and lights",
            "KHR_node_visibility", "hiding any of its nodes",
            "EXT_mesh_gpu_instancing", "its instances");

    private GltfExtensions() {}

    /** Refuses a file that cannot be drawn without one, and returns what it is drawn without. */
    static List<String> settle(GlTF gltf) {
        for (String extension : requireNonNullElse(gltf.getExtensionsRequired(), List.<String>of())) {
            if (!READ.contains(extension) && !MISSED.containsKey(extension) && !extension.contains("_materials_")) {
                throw new WipelineException(
                        "it needs " + extension + ", which Wipeline does not support; export it without");
            }
        }
        for (Texture texture : requireNonNullElse(gltf.getTextures(), List.<Texture>of())) {
            if (texture.getSource() == null) {
                texture.setSource(
                        of(texture).path("EXT_texture_webp").path("source").asInt(0));
            }
        }
        return requireNonNullElse(gltf.getExtensionsUsed(), List.<String>of()).stream()
                .flatMap(extension -> Stream.ofNullable(MISSED.get(extension)))
                .toList();
    }

    static JsonNode of(GlTFProperty owner) {
        return JsonMapper.shared().valueToTree(requireNonNullElse(owner.getExtensions(), Map.of()));
    }

    static Vector3f vectorOf(JsonNode numbers) {
        return new Vector3f(
                numbers.path(0).asFloat(1),
                numbers.path(1).asFloat(1),
                numbers.path(2).asFloat(1));
    }
}
