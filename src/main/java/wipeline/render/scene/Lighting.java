package wipeline.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import wipeline.media.mesh.Bounds;
import wipeline.media.mesh.Material;
import wipeline.media.mesh.Model;
import wipeline.model.Flat;
import wipeline.model.Placement;
import wipeline.model.Rgba;
import wipeline.model.Snapshot;
import wipeline.model.Solid;
import wipeline.render.frame.Diagnostics;

/** The lights that one layer mask sees, in linear light. */
public record Lighting(Vector3fc ambient, List<Light> lights) {
    private static final int MOST_LIGHTS = 16;
    /** What a side with no light of its own gets, so that a model is never black. */
    private static final Lighting STUDIO = new Lighting(
            new Vector3f(0.4f), List.of(new Light(sunAt(35, 50), new Vector3f(0.85f), false, true, Optional.empty())));

    /** Blender turns its watts into glTF's lumens by this. Files from elsewhere mostly mean 1 as a usual light. */
    private static final float LUMENS_PER_WATT = 683;

    private static final float BRIGHTEST_USUAL_LUX = 40;
    private static final float FAINT_AMBIENT = 0.15f;

    /** @param place the direction to a sun, or the location of a lamp */
    record Light(Vector3fc place, Vector3fc color, boolean isLamp, boolean castsShadow, Optional<Vector4fc> cone) {}

    /** A model's own lamps, wherever it has been put. They light it as they would where its file has it. */
    static List<Light> lightsOf(List<Model.Lamp> lamps, Bounds model, Matrix4fc placing) {
        double lux = lamps.stream()
                .mapToDouble(lamp -> lamp.strength().get(lamp.strength().maxComponent())
                        / (lamp.isSun()
                                ? 1
                                : Math.max(
                                        lamp.transform()
                                                .getTranslation(new Vector3f())
                                                .distanceSquared(model.center()),
                                        model.radius() * model.radius())))
                .sum();
        float exposure = (float) (1 / Math.PI / (lux > BRIGHTEST_USUAL_LUX ? LUMENS_PER_WATT : 1));
        float scale = placing.getScale(new Vector3f()).x;
        return lamps.stream()
                .map(lamp -> {
                    Matrix4f toWorld = placing.mul(lamp.transform(), new Matrix4f());
                    Vector3f back =
                            toWorld.transformDirection(new Vector3f(0, 0, 1)).normalize();
                    return new Light(
                            lamp.isSun() ? back : toWorld.getTranslation(new Vector3f()),
                            lamp.strength().mul(exposure * (lamp.isSun() ? 1 : scale * scale), new Vector3f()),
                            !lamp.isSun(),
                            lamp.isSun(),
                            lamp.cone()
                                    .map(angles -> new Vector4f(back, (float) -Math.cos(angles.max())).div((float)
                                            Math.max(1e-3, Math.cos(angles.min()) - Math.cos(angles.max())))));
                })
                .toList();
    }

    /** @param ofModels these shine where the side has no light of its own */
    static Lighting of(List<Snapshot> items, List<Light> ofModels, Diagnostics diagnostics) {
        if (items.isEmpty() && ofModels.isEmpty()) {
            return STUDIO;
        }
        Vector3f ambient = new Vector3f(items.isEmpty() ? FAINT_AMBIENT : 0);
        List<Light> lights = new ArrayList<>();
        for (Light light : items.isEmpty() ? ofModels : List.<Light>of()) {
            boolean shadows = light.castsShadow() && lights.stream().noneMatch(Light::castsShadow);
            lights.add(new Light(light.place(), light.color(), light.isLamp(), shadows, light.cone()));
        }
        for (Snapshot item : items) {
            Rgba tone = item.color(Flat.COLOR);
            Vector3f color = Material.linear(tone).mul((float) (item.number(Solid.INTENSITY) * tone.alpha()));
            switch (item.choice(Solid.LIGHT)) {
                case AMBIENT -> ambient.add(color);
                case POINT ->
                    lights.add(new Light(
                            CameraRig.vector(item.vector(Placement.LOCATION)), color, true, false, Optional.empty()));
                case DIRECTIONAL ->
                    lights.add(new Light(
                            sunAt(item.number(Solid.AZIMUTH), item.number(Solid.ELEVATION)),
                            color,
                            false,
                            item.isOn(Solid.SHADOW) && lights.stream().noneMatch(Light::castsShadow),
                            Optional.empty()));
            }
        }
        if (lights.size() > MOST_LIGHTS) {
            diagnostics.warn("A side has " + lights.size() + " lights, and only its first " + MOST_LIGHTS + " shine.");
        }
        return new Lighting(ambient, lights.stream().limit(MOST_LIGHTS).toList());
    }

    Optional<Vector3fc> shadowingSun() {
        return lights.stream().filter(Light::castsShadow).map(Light::place).findFirst();
    }

    private static Vector3f sunAt(double azimuth, double elevation) {
        return new Vector3f(0, 0, 1).rotateX((float) -Math.toRadians(elevation)).rotateY((float)
                Math.toRadians(azimuth));
    }
}
