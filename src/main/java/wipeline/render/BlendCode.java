package wipeline.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import wipeline.model.Role;
import wipeline.model.Words;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Structure;
import wipeline.shader.Templates;

/** A composition as the complete shaders that this renderer runs. */
final class BlendCode {
    /** All that those shaders depend on. */
    record Recipe(Structure structure, Set<Feature> features, View view, boolean straightAlpha) {}

    private final Templates templates;
    private final Composition composition;
    private final String blend;
    private final Recipe recipe;
    private final Map<List<Object>, String> variants = new HashMap<>();

    BlendCode(Templates templates, Recipe recipe) {
        this.templates = templates;
        composition =
                new Composer(templates).compose(recipe.structure(), recipe.features(), recipe.view() == View.MATTE);
        this.recipe = recipe;
        blend = blendWith(true, Map.of(Words.id(recipe.view()), true));
    }

    Composition composition() {
        return composition;
    }

    String blend() {
        return blend;
    }

    /** Whether the blend reads the fields' slopes, which take four to eight more fetches each. */
    boolean readsSlopes() {
        return recipe.features().contains(Feature.HARD_EDGE)
                || recipe.features().contains(Feature.OUTLINE);
    }

    /** Writes a field with its slopes. */
    String probe(Composition.Field field) {
        return variants.computeIfAbsent(List.of("probe", field), _ -> blendWith(false, Map.of("probe", field.name())));
    }

    /** The blend, reading what {@link #probe} wrote. */
    String probedBlend() {
        return variants.computeIfAbsent(
                List.of("probed"), _ -> blendWith(true, Map.of(Words.id(recipe.view()), true, "probed", true)));
    }

    /** One side through its filters, for where no edge touches it. */
    String side(Role role) {
        return variants.computeIfAbsent(List.of(role), _ -> blendWith(true, Map.of("side", Words.id(role))));
    }

    /** @param raw the bare stack, without pixel art, even speed or reversal */
    String field(Composition.Field field, boolean raw) {
        return variants.computeIfAbsent(
                List.of(field, raw),
                _ -> fill(
                        "host/field.frag", composition.fieldCode(), false, Map.of("field", field.name(), "raw", raw)));
    }

    private String blendWith(boolean isColor, Map<String, Object> choices) {
        Map<String, Object> values = new HashMap<>(choices);
        values.put(
                "fields",
                composition.fields().stream()
                        .map(field -> Map.of("name", field.name()))
                        .toList());
        values.put("masked", !composition.fields().isEmpty());
        values.put("slopes", composition.slopeCode());
        values.put("straight", isColor && recipe.straightAlpha());
        // Filters and shaders can give more colour than alpha, which JavaFX cannot show.
        values.put("unruly", isColor && composition.movesSides());
        return fill("host/blend.frag", composition.blendCode(), !composition.movesSides(), values);
    }

    private String fill(String template, String code, boolean readsInPlace, Map<String, Object> own) {
        List<Map<String, String>> uniforms = new ArrayList<>();
        String read = composition.common() + own.getOrDefault("slopes", "") + code;
        // Only what the code names is declared, so that a change elsewhere leaves this text, and its program, alone.
        BiConsumer<String, String> declare = (type, name) -> {
            if (read.contains(name) || name.equals("wl_cut")) {
                uniforms.add(Map.of("type", type, "name", name));
            }
        };
        composition.inputs().forEach(input -> declare.accept(input.type(), input.name()));
        composition.fields().forEach(field -> declare.accept("sampler2D", field.table()));
        for (Composition.TextureInput texture : composition.textures()) {
            declare.accept("sampler2D", texture.name());
            declare.accept("vec2", texture.name() + "Size");
            declare.accept("vec3", texture.name() + "Core");
        }
        Map<String, Object> values = new HashMap<>(own);
        values.putAll(Map.of(
                "prelude",
                templates.fill("host/prelude.glsl", Map.of("uniforms", uniforms, "readsInPlace", readsInPlace)),
                "common",
                composition.common(),
                "code",
                code));
        return templates.fill(template, values);
    }
}
