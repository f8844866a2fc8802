package wipeline.export.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import wipeline.export.Trait;
import wipeline.media.Bitmap;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Flat;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Owner;
import wipeline.model.Placement;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.render.Drawable;
import wipeline.render.Renderer;
import wipeline.render.SceneFrame;
import wipeline.render.Shot;
import wipeline.render.View;
import wipeline.shader.Composition;

/** Turns artwork into what shaders/export/artwork.glsl needs: a texture for each item, and where it lies. */
final class ArtworkQuads {
    /** @param values for the template */
    record Quad(Map<String, Object> values, List<Composition.Input> inputs, Optional<Bitmap> bitmap) {}

    private ArtworkQuads() {}

    static List<Quad> of(Renderer renderer, Design design) {
        List<Item> items = design.transition().artwork();
        return IntStream.range(0, items.size())
                .boxed()
                .flatMap(i -> quad(renderer, design, items.get(i), "wl_artwork" + i + "_").stream())
                .toList();
    }

    private static Optional<Quad> quad(Renderer renderer, Design design, Item item, String prefix) {
        Settings settings = item.settings();
        if (settings.text(Placement.SPACE).equals("world")) {
            return Optional.empty();
        }
        List<Composition.Input> inputs = item.kind().parameters().stream()
                .filter(parameter -> parameter.animatable() && !Trait.isDrawnIn(item, parameter))
                .map(parameter -> new Composition.Input(
                        Glsl.floatType(parameter.fallback().components().size()),
                        prefix + parameter.name(),
                        new Property(new Owner.Artwork(item.id()), parameter)))
                .toList();
        Map<String, Object> values = new HashMap<>(Map.of(
                "prefix",
                prefix,
                settings.text(Placement.BLEND_MODE),
                true,
                "middle",
                "vec2(0.0)",
                "tinted",
                item.kind().parameters().contains(Flat.COLOR),
                "extent",
                item.kind().parameters().contains(Flat.EXTENT)));
        if (item.kind() == ItemKind.GRADIENT) {
            values.put(settings.text(Flat.GRADIENT), true);
        }
        if (item.kind().parameters().contains(Flat.EXTENT)) {
            return Optional.of(new Quad(values, inputs, Optional.empty()));
        }
        if (item.file().isPresent()) {
            values.put(settings.text(Flat.FIT), true);
        }

        // The renderer lays it out as the preview would, in the middle of the canvas and at its largest.
        double scale = Math.max(1e-3, item.largestScale());
        Item atRest = item.withSettings(settings.without(Placement.POSITION)
                .without(Placement.ROTATION)
                .with(Placement.SCALE, Value.of(scale)));
        Size canvas = design.canvasSize();
        SceneFrame frame = renderer.artworkAt(Shot.forScreen(
                design.mapTransition(transition -> transition.withArtwork(List.of(atRest))),
                0.5,
                canvas,
                View.ARTWORK));
        if (!(frame.drawables().stream().findFirst().orElse(null) instanceof Drawable.Sheet sheet
                && sheet.paint() instanceof Drawable.Paint.Pixels pixels)) {
            return Optional.empty();
        }
        List<Vector2d> corners = frame.cornersOf(sheet.owner()).orElseThrow();
        Vector2d middle = corners.get(0)
                .lerp(corners.get(2), 0.5)
                .sub(0.5, 0.5)
                .mul(canvas.width() / scale, canvas.height() / scale);
        Size texels = pixels.bitmap().size();
        values.putAll(Map.of(
                "middle",
                Glsl.literal(List.of(Decimals.rounded(middle.x, 3), Decimals.rounded(middle.y, 3))),
                "size",
                Glsl.literal(List.of(sheet.width() / scale, sheet.height() / scale)),
                "texture",
                prefix + "picture",
                "textureSize",
                Glsl.literal(List.of((double) texels.width(), (double) texels.height()))));
        return Optional.of(new Quad(values, inputs, Optional.of(pixels.bitmap())));
    }
}
