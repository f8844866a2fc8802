package wipeline.render.scene;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import wipeline.media.MediaLibrary;
import wipeline.media.load.Source;
import wipeline.media.mesh.Bounds;
import wipeline.media.mesh.Material;
import wipeline.media.mesh.Model;
import wipeline.media.mesh.Primitives;
import wipeline.model.Camera;
import wipeline.model.Flat;
import wipeline.model.Item;
import wipeline.model.Moment;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Placement;
import wipeline.model.Settings;
import wipeline.model.Snapshot;
import wipeline.model.Solid;
import wipeline.model.Track;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.Loads;
import wipeline.render.frame.Shot;

/** Turns one pass's items into the frame to draw. */
final class SceneBuilder {
    enum Purpose {
        COLOR,
        /** Footage keeps more than 8 bits. */
        DEEP_COLOR,
        DEPTH
    }

    private final MediaLibrary media;
    private final Loads loads = new Loads();

    private final Purpose purpose;

    SceneBuilder(MediaLibrary media, Purpose purpose) {
        this.purpose = purpose;
        this.media = media;
    }

    /** Starts a frame. */
    void begin(Diagnostics diagnostics) {
        loads.begin(diagnostics);
    }

    /**
     * @param items back to front, each with its tracks in place
     * @param placedAt the progress at which the items and the camera are placed, which may be another of the exposure's
     */
    SceneFrame build(Shot shot, List<Item> items, Function<String, Owner> ownerOf, double placedAt) {
        Moment moment = shot.design().moment(shot.progress());
        Moment placing = placedAt == shot.progress() ? moment : shot.design().moment(placedAt);
        CameraRig camera = CameraRig.of(shot.at(placedAt));
        QuadBuilder quads = new QuadBuilder(shot, camera, media, loads, purpose);
        Deque<Drawable> drawables = new ArrayDeque<>();
        Deque<Snapshot> lights = new ArrayDeque<>();
        List<Lighting.Light> lamps = new ArrayList<>();
        // From the front, so that nothing is decoded behind a picture that hides it.
        for (Item item : items.reversed()) {
            Snapshot values =
                    placedAt == shot.progress() ? item.settings().at(moment) : placed(item.settings(), moment, placing);
            Owner owner = ownerOf.apply(item.id());
            switch (item.kind()) {
                case LIGHT -> lights.push(values);
                case MESH -> drawables.push(mesh(owner, values));
                case MODEL -> model(owner, values, shot, lamps).reversed().forEach(drawables::push);
                case IMAGE, VIDEO, TEXT, SHAPE, GRADIENT, COLOR ->
                    quads.build(owner, item, values).ifPresent(drawables::push);
            }
        }
        boolean hasWorld = drawables.stream().anyMatch(Drawable::inWorld);
        return new SceneFrame(
                shot.size(),
                List.copyOf(drawables),
                hasWorld
                        ? Optional.of(new SceneFrame.World(
                                camera, Lighting.of(List.copyOf(lights), lamps, loads.diagnostics())))
                        : Optional.empty());
    }

    private static Snapshot placed(Settings settings, Moment moment, Moment placing) {
        Settings values = settings.at(moment).constants();
        for (Parameter<?> parameter : List.of(
                Placement.POSITION, Placement.ROTATION, Placement.SCALE, Placement.LOCATION, Placement.ORIENTATION)) {
            values = settings.get(parameter) instanceof Track
                    ? values.with(parameter, settings.valueAt(parameter, placing))
                    : values;
        }
        return new Snapshot(values);
    }

    private static Drawable mesh(Owner owner, Snapshot values) {
        Material material = Material.plain(
                values.color(Flat.COLOR),
                values.color(Solid.EMISSIVE),
                values.number(Solid.METALLIC),
                values.number(Solid.ROUGHNESS));
        // Never quite flat, since normals go through the inverse.
        Matrix4f toWorld = CameraRig.placing(values)
                .scale(CameraRig.vector(values.vector(Solid.SIZE)).max(new Vector3f(1e-4f)));
        return new Drawable.Body(
                owner,
                Primitives.of(values.choice(Solid.MESH), (int) values.number(Solid.SEGMENTS)),
                material,
                toWorld,
                values.number(Placement.OPACITY));
    }

    /** @param lamps gains the model's own */
    private List<Drawable> model(Owner owner, Snapshot values, Shot shot, List<Lighting.Light> lamps) {
        Source source = media.source(values.constants().asset(Solid.MODEL).orElseThrow());
        return loads.get(owner, "model", source, () -> media.model(source))
                .map(model -> {
                    List<String> shown = values.constants().names(Solid.NODES).orElseGet(model::nodes);
                    if (!Set.copyOf(model.nodes()).containsAll(shown)) {
                        loads.diagnostics()
                                .warn(source.asset() + " no longer has all of the nodes " + String.join(", ", shown)
                                        + ".");
                    }
                    Matrix4f placing = CameraRig.placing(values);
                    if (values.isOn(Solid.FRAMED)) {
                        frame(placing, model.bounds(), shot);
                    }
                    Set<String> nodes = Set.copyOf(shown);
                    model.warnings().forEach(loads.diagnostics()::warn);
                    Model.Pose pose = poseOf(owner, source, model, values, shot);
                    lamps.addAll(Lighting.lightsOf(pose.lamps(), model.bounds(), placing));
                    return pose.surfaces().stream()
                            .filter(surface -> nodes.contains(surface.node()))
                            .<Drawable>map(surface -> new Drawable.Body(
                                    owner,
                                    surface.geometry(),
                                    surface.material(),
                                    placing.mul(surface.transform(), new Matrix4f()),
                                    values.number(Placement.OPACITY)))
                            .toList();
                })
                .orElse(List.of());
    }

    private Model.Pose poseOf(Owner owner, Source source, Model model, Snapshot values, Shot shot) {
        List<String> played = values.constants().names(Solid.ANIMATIONS).orElseGet(model::usualAnimations);
        if (!Set.copyOf(model.animations()).containsAll(played)) {
            loads.diagnostics()
                    .warn(source.asset() + " no longer has all of the animations " + String.join(", ", played) + ".");
        }
        double seconds = played.isEmpty()
                ? 0
                : values.number(Solid.ANIMATION_START) + shot.design().timing().secondsAt(shot.progress());
        return loads.remember(
                owner,
                "pose",
                List.of(model, played, seconds),
                () -> source.decode(() -> model.poseAt(played, seconds)));
    }

    /** Fits the model's sphere into the view of the camera as the scene has it, before any transition moves it. */
    private static void frame(Matrix4f placing, Bounds bounds, Shot shot) {
        Snapshot camera = shot.snapshot(shot.design().project().camera());
        double narrowest = Math.atan(Math.tan(Math.toRadians(camera.number(Camera.FIELD_OF_VIEW) / 2))
                * Math.min(1, shot.size().ratio()));
        placing.translateLocal(CameraRig.vector(camera.vector(Camera.TARGET)))
                .scale((float) (camera.number(Camera.DISTANCE) * Math.sin(narrowest) / bounds.radius()))
                .translate(bounds.center().negate());
    }
}
