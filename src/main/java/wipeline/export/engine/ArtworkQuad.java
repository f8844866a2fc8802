package wipeline.export.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.glsl.Type;
import wipeline.media.picture.Emoji;
import wipeline.model.Blend;
import wipeline.model.Flat;
import wipeline.model.Instant;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Placement;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.model.Track;
import wipeline.model.Transition;
import wipeline.shader.Composition;
import wipeline.shader.Templates;

/** An item of artwork as shaders/export/artwork.glsl draws it. */
record ArtworkQuad(Item item, String prefix, boolean smeared) {
    private static final List<Parameter<?>> PLACE = List.of(Placement.POSITION, Placement.ROTATION, Placement.SCALE);
    /** Those on the screen. An export has no camera to see the others with. */
    static List<ArtworkQuad> allOf(Transition transition) {
        List<Item> items = transition.artwork();
        // As in the preview, which cannot smear a layer that has blend modes.
        boolean blurs = transition.settings().number(Blend.SHUTTER) > 0
                && items.stream()
                        .allMatch(item -> item.settings().is(Placement.BLEND_MODE, Placement.BlendMode.NORMAL));
        return IntStream.range(0, items.size())
                .filter(i -> !items.get(i).settings().is(Placement.SPACE, Placement.Space.WORLD))
                .mapToObj(i -> new ArtworkQuad(
                        items.get(i),
                        "wl_artwork" + i + "_",
                        blurs
                                && PLACE.stream()
                                        .anyMatch(parameter ->
                                                items.get(i).settings().get(parameter) instanceof Track)))
                .toList();
    }

    Owner owner() {
        return new Owner.Artwork(item.id());
    }

    List<Composition.Input> inputs() {
        return item.kind().parameters().stream()
                .filter(Parameter::animatable)
                .filter(parameter -> !parameter.equals(Flat.COLOR) || isTinted())
                .map(parameter -> new Composition.Input(prefix + parameter.name(), new Property(owner(), parameter)))
                .flatMap(input -> smeared && PLACE.contains(input.property().parameter())
                        ? Stream.concat(Stream.of(input), input.aroundExposure())
                        : Stream.of(input))
                .toList();
    }

    /** Whether a value can differ from one frame to the next. */
    boolean changes(Parameter<?> parameter) {
        return item.settings().get(parameter) instanceof Track
                || item.settings().link(parameter).isPresent();
    }

    /** A shape that changes is worked out for each pixel. One that does not is a texture, which is quicker. */
    boolean isOutlined() {
        return item.kind() == ItemKind.SHAPE
                && item.kind().parameters().stream()
                        .anyMatch(parameter -> !Placement.declares(parameter) && changes(parameter));
    }

    /** A text with emoji has its colour in its texture. */
    private boolean isTinted() {
        return item.kind().parameters().contains(Flat.COLOR)
                && !(item.kind() == ItemKind.TEXT && Emoji.isIn(item.settings().text(Flat.TEXT)));
    }

    boolean isTextured() {
        return !isOutlined() && !item.kind().parameters().contains(Flat.EXTENT);
    }

    /** For the template, without what its texture adds. */
    Map<String, Object> describe() {
        Settings settings = item.settings();
        List<Parameter<?>> parameters = item.kind().parameters();
        Map<String, Object> values = new HashMap<>(Map.of(
                "prefix",
                prefix,
                "inputs",
                inputs().stream()
                        .map(input -> Map.of(
                                "name",
                                input.name(),
                                "type",
                                Type.floats(input.property()
                                                .parameter()
                                                .fallback()
                                                .components()
                                                .size())
                                        .name()))
                        .toList(),
                "tinted",
                isTinted(),
                "extent",
                parameters.contains(Flat.EXTENT),
                "gradient",
                parameters.contains(Flat.GRADIENT),
                "fitted",
                parameters.contains(Flat.FIT),
                "outlined",
                isOutlined(),
                "smeared",
                smeared,
                "mostSamples",
                Instant.MOST_SAMPLES,
                "texture",
                List.of()));
        Stream.of(Placement.BLEND_MODE, Flat.GRADIENT, Flat.FIT, Flat.SHAPE)
                .forEach(choice -> values.putAll(Templates.flags(choice, settings)));
        // An easing can overshoot its keys, and a game can set anything.
        double mostPoints = changes(Flat.POINTS)
                ? Flat.POINTS.kind().numbers().orElseThrow().legal().max()
                : item.largest(Flat.POINTS);
        values.put("mostCorners", Math.round(2 * mostPoints));
        return values;
    }
}
