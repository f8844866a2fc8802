package wipeline.media.mesh;

import java.util.List;
import org.joml.Matrix4fc;
import wipeline.media.picture.Bitmap;

/** A glTF scene, flattened into surfaces. It never changes, so caches go by its identity. */
public final class Model {
    /** @param node the name of the top-level node that it belongs to */
    public record Surface(String node, Geometry geometry, Material material, Matrix4fc transform) {}

    private final List<Surface> surfaces;
    private final Bounds bounds = new Bounds();

    Model(List<Surface> surfaces) {
        this.surfaces = List.copyOf(surfaces);
        surfaces.forEach(surface -> bounds.include(surface.geometry().bounds(), surface.transform()));
    }

    public List<Surface> surfaces() {
        return surfaces;
    }

    public List<String> nodes() {
        return surfaces.stream().map(Surface::node).distinct().toList();
    }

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
