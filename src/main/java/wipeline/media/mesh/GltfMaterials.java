package wipeline.media.mesh;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.ImageModel;
import de.javagl.jgltf.model.MaterialModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Colors;
import wipeline.media.picture.Picture;
import wipeline.media.picture.RasterFile;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Reads the materials of one glTF file, and decodes each of their textures once. */
final class GltfMaterials {
    private static final int LONGEST_TEXTURE_SIDE = 2048;
    private static final int REPEAT = 10_497;

    private final GlTF gltf;
    private final GltfModel model;
    private final Map<ImageModel, Bitmap> images = new HashMap<>();

    GltfMaterials(GlTF gltf, GltfModel model) {
        this.gltf = gltf;
        this.model = model;
    }

    Material of(@Nullable MaterialModel reference) {
        var material = declared(reference);
        MaterialPbrMetallicRoughness surface = surfaceOf(material);
        Map<Material.Slot, Material.Skin> skins = new EnumMap<>(Material.Slot.class);
        skin(surface.getBaseColorTexture()).ifPresent(skin -> skins.put(Material.Slot.COLOR, skin));
        skin(surface.getMetallicRoughnessTexture()).ifPresent(skin -> skins.put(Material.Slot.METAL_ROUGH, skin));
        skin(material.getEmissiveTexture()).ifPresent(skin -> skins.put(Material.Slot.EMISSIVE, skin));
        JsonNode extensions = tree(material.getExtensions());
        float strength = extensions
                .path("KHR_materials_emissive_strength")
                .path("emissiveStrength")
                .asFloat(1);
        return new Material(
                new Vector4f(requireNonNullElse(surface.getBaseColorFactor(), surface.defaultBaseColorFactor())),
                new Vector3f(requireNonNullElse(material.getEmissiveFactor(), material.defaultEmissiveFactor()))
                        .mul(strength),
                requireNonNullElse(surface.getMetallicFactor(), reference == null ? 0f : 1f),
                requireNonNullElse(surface.getRoughnessFactor(), 1f),
                Material.Alpha.valueOf(requireNonNullElse(material.getAlphaMode(), "OPAQUE")),
                requireNonNullElse(material.getAlphaCutoff(), 0.5f),
                Boolean.TRUE.equals(material.isDoubleSided()),
                extensions.has("KHR_materials_unlit"),
                skins);
    }

    /** One mapping serves all of a material's textures: that of the first one it has. */
    GltfGeometry.Mapping mappingOf(@Nullable MaterialModel reference) {
        var material = declared(reference);
        MaterialPbrMetallicRoughness surface = surfaceOf(material);
        TextureInfo texture = Stream.of(
                        surface.getBaseColorTexture(),
                        material.getEmissiveTexture(),
                        surface.getMetallicRoughnessTexture())
                .filter(Objects::nonNull)
                .findFirst()
                .orElseGet(TextureInfo::new);
        JsonNode moved = tree(texture.getExtensions()).path("KHR_texture_transform");
        Matrix3x2f transform = new Matrix3x2f()
                .translate(
                        moved.path("offset").path(0).asFloat(0),
                        moved.path("offset").path(1).asFloat(0))
                .rotate(-moved.path("rotation").asFloat(0))
                .scale(
                        moved.path("scale").path(0).asFloat(1),
                        moved.path("scale").path(1).asFloat(1));
        return new GltfGeometry.Mapping(
                moved.path("texCoord").asInt(requireNonNullElse(texture.getTexCoord(), 0)), transform);
    }

    private de.javagl.jgltf.impl.v2.Material declared(@Nullable MaterialModel reference) {
        return reference == null
                ? new de.javagl.jgltf.impl.v2.Material()
                : gltf.getMaterials().get(model.getMaterialModels().indexOf(reference));
    }

    private static MaterialPbrMetallicRoughness surfaceOf(de.javagl.jgltf.impl.v2.Material material) {
        return requireNonNullElse(material.getPbrMetallicRoughness(), new MaterialPbrMetallicRoughness());
    }

    private Optional<Material.Skin> skin(@Nullable TextureInfo info) {
        return Optional.ofNullable(info)
                .map(used -> model.getTextureModels().get(used.getIndex()))
                .map(texture -> new Material.Skin(
                        images.computeIfAbsent(texture.getImageModel(), GltfMaterials::decode),
                        requireNonNullElse(texture.getWrapS(), REPEAT),
                        requireNonNullElse(texture.getWrapT(), REPEAT)));
    }

    private static Bitmap decode(ImageModel image) {
        byte[] content = new byte[image.getImageData().remaining()];
        image.getImageData().get(content);
        try {
            return RasterFile.read(new ByteArrayInputStream(content), reader -> {
                Size size = Picture.requireSmall(new Size(reader.getWidth(0), reader.getHeight(0)));
                return new Bitmap(size, Colors.straightSrgb(RasterFile.image(reader), Optional.empty()))
                        .resized(size.atMost(LONGEST_TEXTURE_SIDE));
            });
        } catch (IOException failure) {
            throw new WipelineException("one of its textures is damaged", failure);
        }
    }

    private static JsonNode tree(@Nullable Map<String, Object> extensions) {
        return JsonMapper.shared().valueToTree(requireNonNullElse(extensions, Map.of()));
    }
}
