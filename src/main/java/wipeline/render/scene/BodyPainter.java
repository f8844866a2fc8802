package wipeline.render.scene;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import wipeline.media.mesh.Bounds;
import wipeline.media.mesh.Material;
import wipeline.model.Placement;
import wipeline.model.Size;
import wipeline.model.Words;
import wipeline.render.gl.Mesh;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.TextureCache;

/** Draws lit 3D surfaces, and the shadow that the sun throws on them. */
final class BodyPainter implements AutoCloseable {
    private static final Size SHADOW_SIZE = new Size(2048, 2048);
    private static final Lighting DARK = new Lighting(new Vector3f(), List.of());

    private record Shadow(Vector3fc sun, List<Drawable.Body> casters) {}

    private final Gpu gpu;
    private final TextureCache textureCache;
    private final Target shadowMap = new Target(Texture.Format.SHADOW);
    private final Matrix4f worldToShadow = new Matrix4f();
    private Optional<Shadow> shadow = Optional.empty();
    private double shadowTexel;

    BodyPainter(Gpu gpu, TextureCache textureCache) {
        this.gpu = gpu;
        this.textureCache = textureCache;
    }

    /** The map depends on neither the camera nor the size, so a camera move reuses it. */
    void prepareShadow(SceneFrame frame) {
        List<Drawable.Body> bodies = frame.drawables().stream()
                .flatMap(drawable -> drawable instanceof Drawable.Body body ? Stream.of(body) : Stream.empty())
                .toList();
        Optional<Shadow> wanted =
                frame.world().flatMap(world -> world.lighting().shadowingSun()).map(sun -> new Shadow(sun, bodies));
        if (wanted.isEmpty() || wanted.equals(shadow)) {
            return;
        }
        Bounds bounds = new Bounds();
        bodies.forEach(body -> bounds.include(body.geometry().bounds(), body.toWorld()));
        float radius = bounds.radius() * 1.01f;
        Vector3fc sun = wanted.get().sun();
        worldToShadow
                .setOrthoSymmetric(2 * radius, 2 * radius, -radius, radius)
                .lookAlong(
                        sun.negate(new Vector3f()),
                        Math.abs(sun.y()) > 0.99 ? new Vector3f(0, 0, 1) : new Vector3f(0, 1, 0))
                .translate(bounds.center().negate());
        shadowTexel = 2 * radius / SHADOW_SIZE.width();
        shadowMap.bind(SHADOW_SIZE);
        Pipeline.clearDepth();
        Pipeline.withDepthBias(() -> Pipeline.depthTested(
                true,
                () -> bodies.stream().filter(body -> !body.isTranslucent()).forEach(body -> {
                    programFor(body, DARK, false).set("toClip", worldToShadow);
                    textureCache.mesh(body.geometry()).draw();
                })));
        shadow = wanted;
    }

    void draw(Drawable.Body body, SceneFrame.World world) {
        Material material = body.material();
        Program program = programFor(body, world.lighting(), !material.unlit())
                .set("toClip", world.camera().worldToClip())
                .set("eye", world.camera().eye())
                .set("ambient", world.lighting().ambient())
                .set("toShadow", worldToShadow)
                .set("shadowLift", 1.5 * shadowTexel);
        if (program.reads("shadowMap")) {
            program.set("shadowMap", shadowMap.texture());
        }
        List<Lighting.Light> lights = world.lighting().lights();
        for (int i = 0; i < lights.size(); i++) {
            program.set("light" + i, lights.get(i).place())
                    .set("light" + i + "Color", lights.get(i).color())
                    .set("light" + i + "Cone", lights.get(i).cone().orElseGet(Vector4f::new));
        }
        Mesh mesh = textureCache.mesh(body.geometry());
        // The camera's own flip reverses the winding once, and a mirrored item does so again.
        Pipeline.faces(
                body.toWorld().determinant() > 0,
                !material.doubleSided(),
                body.isTranslucent() ? () -> Pipeline.blended(Placement.BlendMode.NORMAL, mesh::draw) : mesh::draw);
    }

    @Override
    public void close() {
        shadowMap.close();
    }

    private Program programFor(Drawable.Body body, Lighting lighting, boolean lit) {
        Material material = body.material();
        List<Map<String, Object>> lights = IntStream.range(0, lighting.lights().size())
                .mapToObj(i -> Map.<String, Object>of(
                        "index",
                        i,
                        "lamp",
                        lighting.lights().get(i).isLamp(),
                        "spot",
                        lighting.lights().get(i).cone().isPresent(),
                        "shadow",
                        lighting.lights().get(i).castsShadow()))
                .toList();
        Map<String, Object> variant = new HashMap<>(Map.of(
                "lights",
                lights,
                "lit",
                lit,
                "glossy",
                material.detail().specular().isPresent(),
                "cutOut",
                material.alpha() == Material.Alpha.MASK,
                "translucent",
                material.alpha() == Material.Alpha.BLEND));
        Stream.of(Material.Slot.values())
                .forEach(slot -> variant.put(samplerOf(slot), material.skins().containsKey(slot)));
        Program program = gpu.program("scene/body.vert", "scene/body.frag", variant)
                .set("toWorld", body.toWorld())
                .set("normalToWorld", body.toWorld().normal(new Matrix4f()))
                .set("baseColor", material.color())
                .set("emissive", material.emissive())
                .set("metallic", material.metallic())
                .set("roughness", material.roughness())
                .set("specularColor", material.detail().specular().orElseGet(Vector3f::new))
                .set("bumpiness", material.detail().bumpiness())
                .set("occlusion", material.detail().occlusion())
                .set("alphaCutoff", material.alphaCutoff())
                .set("opacity", body.opacity());
        material.skins()
                .forEach((slot, skin) -> program.set(
                        samplerOf(slot),
                        textureCache
                                .texture(skin.texels())
                                .mipmapped(true)
                                .wrapped(skin.wrapAcross(), skin.wrapDown())));
        return program;
    }

    private static String samplerOf(Material.Slot slot) {
        return Words.camelCase(Words.id(slot)) + "Skin";
    }
}
