package wipeline.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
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
    private final Map<List<Object>, String> fields = new HashMap<>();

    BlendCode(Templates templates, Recipe recipe) {
        this.templates = templates;
        composition =
                new Composer(templates).compose(recipe.structure(), recipe.features(), recipe.view() == View.MATTE);
        blend = fill(
                "host/blend.frag",
                composition.blendCode(),
                !composition.movesSides(),
                Map.of(
                        "fields",
                        composition.fields().stream()
                                .map(field -> Map.of("name", field.name()))
                                .toList(),
                        "masked",
                        !composition.fields().isEmpty(),
                        Words.id(recipe.view()),
                        true,
                        "straight",
                        recipe.straightAlpha(),
                        // Filters and shaders can give more colour than alpha, which JavaFX cannot show.
                        "unruly",
                        composition.movesSides()));
    }

    Composition composition() {
        return composition;
    }

    String blend() {
        return blend;
    }

    /** @param raw the bare stack, without pixel art, even speed or reversal */
    String field(Composition.Field field, boolean raw) {
        return fields.computeIfAbsent(
                List.of(field, raw),
                _ -> fill(
                        "host/field.frag", composition.fieldCode(), false, Map.of("field", field.name(), "raw", raw)));
    }

    private String fill(String template, String code, boolean readsInPlace, Map<String, Object> own) {
        List<Map<String, String>> uniforms = new ArrayList<>();
        // Only what the code names is declared, so that a change elsewhere leaves this text, and its program, alone.
        BiConsumer<String, String> declare = (type, name) -> {
            if (code.contains(name) || composition.common().contains(name) || name.equals("wl_cut")) {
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
