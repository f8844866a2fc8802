package wipeline.media.mesh;

import de.javagl.jgltf.model.NodeModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import wipeline.media.picture.Bitmap;
import wipeline.model.Range;
import wipeline.problem.WipelineException;

/** A glTF scene, which gives its surfaces and lamps for any moment of its animations. Caches go by its identity. */
public final class Model {
    /** @param node the name of the top-level node that it belongs to */
    public record Surface(String node, Geometry geometry, Material material, Matrix4fc transform) {}

    /**
     * @param transform it shines along -Z
     * @param strength in lux for a sun, and otherwise in candela
     * @param cone for a spot, the angles from its axis between which it fades out
     */
    public record Lamp(boolean isSun, Matrix4fc transform, Vector3fc strength, Optional<Range> cone) {}

    public record Pose(List<Surface> surfaces, List<Lamp> lamps) {}

    private final GltfScene scene;
    private final SequencedMap<String, GltfAnimation> animations;
    private final List<String> warnings;
    private final Pose atRest;
    private final List<Surface> surfaces;
    private final Bounds bounds = new Bounds();

    Model(GltfScene scene, SequencedMap<String, GltfAnimation> animations, List<String> warnings) {
        this.scene = scene;
        this.animations = animations;
        this.warnings = warnings;
        atRest = scene.pose();
        surfaces = atRest.surfaces();
        if (surfaces.isEmpty()) {
            throw new WipelineException("it holds no triangles");
        }
        surfaces.forEach(surface -> bounds.include(surface.geometry().bounds(), surface.transform()));
    }

    /** One at a time, since the file's own nodes are moved for it. */
    public synchronized Pose poseAt(List<String> played, double seconds) {
        List<GltfAnimation> moving = played.stream()
                .flatMap(name -> Stream.ofNullable(animations.get(name)))
                .toList();
        try {
            moving.forEach(animation -> animation.pose(seconds));
            return moving.isEmpty() ? atRest : scene.pose();
        } finally {
            moving.forEach(GltfAnimation::rest);
        }
    }

    public List<String> animations() {
        return List.copyOf(animations.keySet());
    }

    /** Each that moves nodes of its own: all the objects of a scene, but only the first of a figure's moves. */
    public List<String> usualAnimations() {
        Set<NodeModel> moved = new HashSet<>();
        List<String> usual = new ArrayList<>();
        animations.forEach((name, animation) -> {
            if (Collections.disjoint(moved, animation.nodes())) {
                moved.addAll(animation.nodes());
                usual.add(name);
            }
        });
        return usual;
    }

    /** Each names something of it that is not drawn. */
    public List<String> warnings() {
        return warnings;
    }

    public List<String> nodes() {
        return surfaces.stream().map(Surface::node).distinct().toList();
    }

    /** At rest. */
    public Bounds bounds() {
        return bounds;
    }

    public long bytes() {
        return surfaces.stream()
                        .map(Surface::geometry)
                        .distinct()
                        .mapToLong(geometry -> 4L * (geometry.vertices().length + geometry.indices().length))
                        .sum()
                + surfaces.stream()
                        .flatMap(surface -> surface.material().skins().values().stream())
                        .map(Material.Skin::texels)
                        .distinct()
                        .mapToLong(Bitmap::bytes)
                        .sum();
    }
}
