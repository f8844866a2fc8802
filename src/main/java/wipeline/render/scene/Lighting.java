package wipeline.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wipeline.media.mesh.Material;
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
    private static final Lighting STUDIO =
            new Lighting(new Vector3f(0.4f), List.of(new Light(sunAt(35, 50), new Vector3f(0.85f), false, true)));

    /** @param place the direction to a sun, or the location of a lamp */
    record Light(Vector3fc place, Vector3fc color, boolean isLamp, boolean castsShadow) {}

    static Lighting of(List<Snapshot> items, Diagnostics diagnostics) {
        if (items.isEmpty()) {
            return STUDIO;
        }
        Vector3f ambient = new Vector3f();
        List<Light> lights = new ArrayList<>();
        for (Snapshot item : items) {
            Rgba tone = item.color(Flat.COLOR);
            Vector3f color = Material.linear(tone).mul((float) (item.number(Solid.INTENSITY) * tone.alpha()));
            switch (item.choice(Solid.LIGHT)) {
                case AMBIENT -> ambient.add(color);
                case POINT ->
                    lights.add(new Light(CameraRig.vector(item.vector(Placement.LOCATION)), color, true, false));
                case DIRECTIONAL ->
                    lights.add(new Light(
                            sunAt(item.number(Solid.AZIMUTH), item.number(Solid.ELEVATION)),
                            color,
                            false,
                            item.isOn(Solid.SHADOW) && lights.stream().noneMatch(Light::castsShadow)));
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
