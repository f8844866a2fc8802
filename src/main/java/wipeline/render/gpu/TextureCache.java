package wipeline.render.gpu;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import wipeline.media.mesh.Geometry;
import wipeline.media.picture.Bitmap;
import wipeline.render.gl.Mesh;
import wipeline.render.gl.Texture;

/** The driver's copies of the bitmaps and geometry that one pass is using. */
public final class TextureCache implements AutoCloseable {
    private final Map<Bitmap, Texture> textures = new HashMap<>();
    private final Map<Geometry, Mesh> meshes = new HashMap<>();
    private final Set<Object> used = new HashSet<>();

    public Texture texture(Bitmap bitmap) {
        used.add(bitmap);
        return textures.computeIfAbsent(bitmap, Texture::new);
    }

    public Mesh mesh(Geometry geometry) {
        used.add(geometry);
        return meshes.computeIfAbsent(
                geometry, _ -> new Mesh(Geometry.LAYOUT).fill(geometry.vertices(), geometry.indices()));
    }

    /** Frees what has not been asked for since the last sweep. */
    public void sweep() {
        sweep(textures, Texture::close);
        sweep(meshes, Mesh::close);
        used.clear();
    }

    @Override
    public void close() {
        used.clear();
        sweep();
    }

    private <K, V> void sweep(Map<K, V> uploaded, Consumer<V> free) {
        List<K> unused =
                uploaded.keySet().stream().filter(key -> !used.contains(key)).toList();
        unused.forEach(key -> free.accept(requireNonNull(uploaded.remove(key))));
    }
}
