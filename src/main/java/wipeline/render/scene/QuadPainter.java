package wipeline.render.scene;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wipeline.media.video.Planes;
import wipeline.model.Owner;
import wipeline.model.Size;
import wipeline.model.Words;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Program;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.TextureCache;
import wipeline.shader.Templates;

/** Draws flat items. */
final class QuadPainter implements AutoCloseable {
    private static final List<String> FILLS = List.of("white", "missing", "linear", "radial", "picture");

    private final Gpu gpu;
    private final TextureCache textureCache;
    private final Map<Owner, FootagePainter> clips = new HashMap<>();

    QuadPainter(Gpu gpu, TextureCache textureCache) {
        this.gpu = gpu;
        this.textureCache = textureCache;
    }

    /** Turns the scene's footage into colour, which takes targets of its own. */
    void prepare(SceneFrame scene) {
        Set<Owner> unused = new HashSet<>(clips.keySet());
        for (Drawable drawable : scene.drawables()) {
            if (drawable instanceof Drawable.Quad quad
                    && quad.paint() instanceof Drawable.Paint.Footage(Planes planes)) {
                clips.computeIfAbsent(quad.owner(), _ -> new FootagePainter(gpu))
                        .pictureOf(planes);
                unused.remove(quad.owner());
            }
        }
        unused.forEach(owner -> requireNonNull(clips.remove(owner)).close());
    }

    void draw(Drawable.Quad quad) {
        String fill = switch (quad.paint()) {
            case Drawable.Paint.Plain plain -> Words.id(plain);
            case Drawable.Paint.Gradient gradient -> gradient.radial() ? "radial" : "linear";
            case Drawable.Paint.Pixels _, Drawable.Paint.Footage _ -> "picture";
            case Drawable.Paint.Relief _ -> "missing";
        };
        double rim = quad.inWorld() ? 0 : 1;
        Map<String, Object> variant = new HashMap<>(Templates.flags(FILLS, fill));
        variant.put("inWorld", quad.inWorld());
        variant.put("dithered", quad.paint() instanceof Drawable.Paint.Gradient);
        Program program = gpu.program("scene/quad.vert", "scene/quad.frag", variant)
                .set("toClip", quad.toClip())
                .set("pixels", quad.width(), quad.height())
                .set("margin", rim / quad.width(), rim / quad.height())
                .setPremultiplied("tint", quad.tint());
        switch (quad.paint()) {
            case Drawable.Paint.Plain _, Drawable.Paint.Relief _ -> {}
            case Drawable.Paint.Gradient gradient -> {
                double across = Math.cos(Math.toRadians(gradient.angle())) * quad.width();
                double down = -Math.sin(Math.toRadians(gradient.angle())) * quad.height();
                double length = Math.abs(across) + Math.abs(down);
                program.setPremultiplied("startColor", gradient.start())
                        .setPremultiplied("endColor", gradient.end())
                        .set("colorStep", gpu.colorStep())
                        .set("way", across / length, down / length);
            }
            case Drawable.Paint.Pixels pixels ->
                program.set(
                                "picture",
                                textureCache
                                        .texture(pixels.bitmap())
                                        .mipmapped(
                                                isShrunk(quad, pixels.bitmap().size(), pixels.oversampled())))
                        .set("sharpening", pixels.sharpening());
            case Drawable.Paint.Footage(Planes planes) ->
                program.set(
                                "picture",
                                requireNonNull(clips.get(quad.owner()))
                                        .pictureOf(planes)
                                        .mipmapped(isShrunk(quad, planes.size(), false)))
                        .set("sharpening", 0);
        }
        Pipeline.blended(quad.blendMode(), gpu::drawSquare);
    }

    @Override
    public void close() {
        clips.values().forEach(FootagePainter::close);
    }

    /** Mipmaps are slow to sample in software, so only a picture that is drawn small gets them. */
    private static boolean isShrunk(Drawable.Quad quad, Size texels, boolean oversampled) {
        return quad.inWorld() || texels.width() > (quad.width() + 1) * (oversampled ? 2.1 : 1.05);
    }
}
