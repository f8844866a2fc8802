package wipeline.media.mesh;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.SkinModel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import tools.jackson.databind.JsonNode;
import wipeline.model.Lists;
import wipeline.model.Range;

/** Flattens a glTF file's nodes, as they stand now, into surfaces and lamps. */
final class GltfScene {

    private final GltfMaterials materials;
    private final SequencedMap<String, NodeModel> tops = new LinkedHashMap<>();
    private final Map<NodeModel, JsonNode> lights = new HashMap<>();
    private final Map<MeshPrimitiveModel, Geometry> rigid = new HashMap<>();

    GltfScene(GlTF gltf, GltfModel model) {

        materials = new GltfMaterials(gltf, model);
        JsonNode declared = GltfExtensions.of(gltf).path("KHR_lights_punctual").path("lights");
        for (int i = 0; !declared.isEmpty() && i < model.getNodeModels().size(); i++) {
            int light = GltfExtensions.of(gltf.getNodes().get(i))
                    .path("KHR_lights_punctual")
                    .path("light")
                    .asInt(-1);
            if (declared.has(light)) {
                lights.put(model.getNodeModels().get(i), declared.get(light));
            }
        }
        List<NodeModel> top = model.getSceneModels()
                .get(requireNonNullElse(gltf.getScene(), 0))
                .getNodeModels();
        // Many exporters wrap everything in empty nodes, and the designer's own objects lie below those.
        while (top.size() == 1 && top.getFirst().getMeshModels().isEmpty()) {
            top = top.getFirst().getChildren();
        }
        top.forEach(node -> tops.put(Lists.freeName(requireNonNullElse(node.getName(), "Node"), tops.keySet()), node));
    }

    Model.Pose pose() {
        Model.Pose pose = new Model.Pose(new ArrayList<>(), new ArrayList<>());
        tops.forEach((name, node) -> add(node, name, pose));
        return pose;
    }

    private void add(NodeModel node, String topName, Model.Pose pose) {
        Matrix4f transform = new Matrix4f().set(node.computeGlobalTransform(null));
        for (MeshModel mesh : node.getMeshModels()) {
            for (MeshPrimitiveModel primitive : Lists.where(mesh.getMeshPrimitiveModels(), GltfGeometry::isSurface)) {
                boolean morphs = node.getWeights() != null;
                Supplier<GltfGeometry> reader = () -> new GltfGeometry(
                        primitive,
                        materials.mappingOf(primitive.getMaterialModel()),
                        morphs ? node.getWeights() : mesh.getWeights());
                SkinModel skin = node.getSkinModel();
                Geometry geometry = skin != null
                        ? reader.get().posedBy(skin)
                        : morphs
                                ? reader.get().rigid()
                                : rigid.computeIfAbsent(
                                        primitive, _ -> reader.get().rigid());
                pose.surfaces()
                        .add(new Model.Surface(
                                topName,
                                geometry,
                                materials.of(primitive.getMaterialModel()),
                                skin == null ? transform : new Matrix4f()));
            }
        }
        Optional.ofNullable(lights.get(node)).ifPresent(light -> pose.lamps().add(lampOf(light, transform)));
        node.getChildren().forEach(child -> add(child, topName, pose));
    }

    private static Model.Lamp lampOf(JsonNode light, Matrix4f transform) {
        String type = light.path("type").asString("point");
        JsonNode spot = light.path("spot");
        return new Model.Lamp(
                type.equals("directional"),
                transform,
                GltfExtensions.vectorOf(light.path("color"))
                        .mul(light.path("intensity").asFloat(1)),
                type.equals("spot")
                        ? Optional.of(new Range(
                                spot.path("innerConeAngle").asDouble(0),
                                spot.path("outerConeAngle").asDouble(Math.PI / 4)))
                        : Optional.empty());
    }
}
