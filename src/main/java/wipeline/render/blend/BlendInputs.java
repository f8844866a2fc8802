package wipeline.render.blend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import wipeline.media.field.FieldTexture;
import wipeline.media.picture.Bitmap;
import wipeline.model.Design;
import wipeline.model.Instant;
import wipeline.model.Size;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.TextureCache;
import wipeline.shader.Composition;

/** The value of everything that a composed shader can read, for one frame. */
final class BlendInputs {
    /** @param content equal for as long as the texture holds the same pixels */
    private record Picture(Object content, Supplier<Texture> texture) {}

    private final Map<String, List<Double>> numbers = new HashMap<>();
    private final Map<String, Picture> pictures = new HashMap<>();

    BlendInputs(
            Shot shot,
            Composition composition,
            Map<String, FieldTexture> textures,
            TextureCache textureCache,
            double colorStep) {
        Design design = shot.design();
        composition
                .inputs()
                .forEach(input -> numbers.put(
                        input.name(),
                        design.valueAt(input.property(), input.instant().around(design, shot.progress()))
                                .components()));
        for (Instant instant : Instant.values()) {
            double progress = instant.around(design, shot.progress());
            numbers.put(
                    "wl_cut" + instant.suffix(), List.of(design.moment(progress).cut()));
            numbers.put("wl_time" + instant.suffix(), List.of(design.timing().secondsAt(progress)));
        }
        numbers.put("wl_progress", List.of(shot.progress()));
        numbers.put("wl_colorStep", List.of(colorStep));
        numbers.put("wl_ratio", List.of(shot.size().ratio()));
        numbers.put(
                "wl_pixel", List.of(1.0 / shot.size().width(), 1.0 / shot.size().height()));
        numbers.put("wl_canvasHeight", List.of((double) design.canvasSize().height()));
        textures.forEach((name, texture) -> {
            Size size = texture.packed().size();
            add(name, texture.packed(), textureCache);
            numbers.put(name + "Size", List.of((double) size.width(), (double) size.height()));
            numbers.put(name + "Core", texture.core().components());
        });
    }

    void add(String name, Bitmap bitmap, TextureCache textureCache) {
        Texture texture = textureCache.texture(bitmap);
        pictures.put(name, new Picture(bitmap, () -> texture));
    }

    void add(String name, List<Double> value) {
        numbers.put(name, value);
    }

    void add(String name, Object content, Target target) {
        pictures.put(name, new Picture(content, target::texture));
    }

    /** For a picture that is drawn only if a program reads it. */
    void add(String name, Object content, Supplier<Target> picture) {
        pictures.put(name, new Picture(content, () -> picture.get().texture()));
    }

    /** What the program would draw from. While this stays equal, so does its output. */
    Map<String, Object> readBy(Program program) {
        Map<String, Object> read = new HashMap<>(numbers);
        pictures.forEach((name, picture) -> read.put(name, picture.content()));
        read.keySet().removeIf(name -> !program.reads(name));
        return read;
    }

    /** Readies the program to draw into {@code target}. */
    void applyTo(Program program, Target target, Size size) {
        // First, since fetching a side may draw it.
        Map<String, Texture> textures = new HashMap<>();
        pictures.forEach((name, picture) -> {
            if (program.reads(name)) {
                textures.put(name, picture.texture().get());
            }
        });
        target.bind(size);
        textures.forEach(program.use()::set);
        numbers.forEach((name, value) -> {
            if (program.reads(name)) {
                program.set(
                        name, value.stream().mapToDouble(Double::doubleValue).toArray());
            }
        });
    }
}
