package wipeline.media.mesh;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.TextureModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import org.joml.Matrix3x2f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Colors;
import wipeline.media.picture.RasterFile;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Reads the materials of one glTF file, and decodes each of their textures once. */
final class GltfMaterials {
    private static final int LONGEST_TEXTURE_SIDE = 2048;
    private static final int REPEAT = 10_497;
    private static final String SPECULAR_GLOSS = "/extensions/KHR_materials_pbrSpecularGlossiness";

    private final GltfModel model;
    private final Map<MaterialModel, JsonNode> declared = new HashMap<>();
    private final Map<JsonNode, Material> materials = new HashMap<>();
    private final Map<ImageModel, Bitmap> images = new HashMap<>();

    GltfMaterials(GlTF gltf, GltfModel model) {
        this.model = model;
        JsonMapper sparing = JsonMapper.builder()
                .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_NULL))
                .build();
        for (int i = 0; i < model.getMaterialModels().size(); i++) {
            declared.put(
                    model.getMaterialModels().get(i),
                    sparing.valueToTree(gltf.getMaterials().get(i)));
        }
    }

    Material of(@Nullable MaterialModel reference) {
        return materials.computeIfAbsent(declared(reference), this::read);
    }

    /** One mapping serves all of a material's textures: that of the first one it has. */
    GltfGeometry.Mapping mappingOf(@Nullable MaterialModel reference) {
        JsonNode texture =
                texturesOf(declared(reference)).values().stream().findFirst().orElse(MissingNode.getInstance());
        JsonNode moved = texture.at("/extensions/KHR_texture_transform");
        Matrix3x2f transform = new Matrix3x2f()
                .translate(
                        moved.at("/offset/0").asFloat(0), moved.at("/offset/1").asFloat(0))
                .rotate(-moved.path("rotation").asFloat(0))
                .scale(moved.at("/scale/0").asFloat(1), moved.at("/scale/1").asFloat(1));
        return new GltfGeometry.Mapping(moved.path("texCoord").asInt(setOf(texture)), transform);
    }

    private JsonNode declared(@Nullable MaterialModel reference) {
        return reference == null ? MissingNode.getInstance() : requireNonNull(declared.get(reference));
    }

    private Material read(JsonNode material) {
        JsonNode metal = material.path("pbrMetallicRoughness");
        JsonNode gloss = material.at(SPECULAR_GLOSS);
        JsonNode color = gloss.isObject() ? gloss.path("diffuseFactor") : metal.path("baseColorFactor");
        Map<Material.Slot, Material.Skin> skins = new EnumMap<>(Material.Slot.class);
        SequencedMap<Material.Slot, JsonNode> textures = texturesOf(material);
        textures.forEach((slot, texture) -> {
            // Baked shade often has coordinates of its own, and would lie in the wrong places.
            if (slot != Material.Slot.OCCLUSION
                    || setOf(texture) == setOf(textures.firstEntry().getValue())) {
                skins.put(slot, skinOf(texture));
            }
        });
        return new Material(
                new Vector4f(GltfExtensions.vectorOf(color), color.path(3).asFloat(1)),
                GltfExtensions.vectorOf(material.path("emissiveFactor"))
                        .mul(
                                material.has("emissiveFactor")
                                        ? material.at("/extensions/KHR_materials_emissive_strength/emissiveStrength")
                                                .asFloat(1)
                                        : 0),
                material.isMissingNode() || gloss.isObject()
                        ? 0
                        : metal.path("metallicFactor").asFloat(1),
                gloss.isObject()
                        ? 1 - gloss.path("glossinessFactor").asFloat(1)
                        : metal.path("roughnessFactor").asFloat(1),
                Material.Alpha.valueOf(material.path("alphaMode").asString("OPAQUE")),
                material.path("alphaCutoff").asFloat(0.5f),
                material.path("doubleSided").asBoolean(false),
                material.path("extensions").has("KHR_materials_unlit"),
                skins,
                new Material.Detail(
                        material.at("/normalTexture/scale").asFloat(1),
                        material.at("/occlusionTexture/strength").asFloat(1),
                        Optional.<Vector3fc>of(GltfExtensions.vectorOf(gloss.path("specularFactor")))
                                .filter(_ -> gloss.isObject())));
    }

    private static SequencedMap<Material.Slot, JsonNode> texturesOf(JsonNode material) {
        boolean glossy = material.at(SPECULAR_GLOSS).isObject();
        SequencedMap<Material.Slot, JsonNode> textures = new LinkedHashMap<>();
        textures.put(
                Material.Slot.COLOR,
                material.at(glossy ? SPECULAR_GLOSS + "/diffuseTexture" : "/pbrMetallicRoughness/baseColorTexture"));
        textures.put(Material.Slot.EMISSIVE, material.path("emissiveTexture"));
        textures.put(
                glossy ? Material.Slot.SPECULAR_GLOSS : Material.Slot.METAL_ROUGH,
                material.at(
                        glossy
                                ? SPECULAR_GLOSS + "/specularGlossinessTexture"
                                : "/pbrMetallicRoughness/metallicRoughnessTexture"));
        textures.put(Material.Slot.NORMAL, material.path("normalTexture"));
        textures.put(Material.Slot.OCCLUSION, material.path("occlusionTexture"));
        textures.values().removeIf(JsonNode::isMissingNode);
        return textures;
    }

    private static int setOf(JsonNode texture) {
        return texture.path("texCoord").asInt(0);
    }

    private Material.Skin skinOf(JsonNode used) {
        TextureModel texture = model.getTextureModels().get(used.path("index").asInt());
        return new Material.Skin(
                images.computeIfAbsent(texture.getImageModel(), GltfMaterials::decode),
                requireNonNullElse(texture.getWrapS(), REPEAT),
                requireNonNullElse(texture.getWrapT(), REPEAT));
    }

    private static Bitmap decode(ImageModel image) {
        byte[] content = new byte[image.getImageData().remaining()];
        image.getImageData().get(content);
        try {
            return RasterFile.read(new ByteArrayInputStream(content), reader -> {
                Size size = RasterFile.size(reader);
                return new Bitmap(size, Colors.straightSrgb(RasterFile.image(reader), Optional.empty()))
                        .resized(size.atMost(LONGEST_TEXTURE_SIDE));
            });
        } catch (IOException failure) {
            throw new WipelineException("one of its textures is damaged", failure);
        }
    }
}
