package wipeline.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import wipeline.model.Effect;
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

    /** In a built-in mask, a function with no parameters gives the same for every pixel. */
    private static final Pattern FRAME_CONSTANT =
            Pattern.compile("(?m)^(float|vec[234]) (wl_(?:mask|reveal)\\d+_\\w+)\\(\\) \\{");

    private final Templates templates;
    private final Recipe recipe;
    private final Composition composition;
    private final Map<Object, Stages> variants = new HashMap<>();

    BlendCode(Templates templates, Recipe recipe) {
        this.templates = templates;
        this.recipe = recipe;
        composition =
                new Composer(templates).compose(recipe.structure(), recipe.features(), recipe.view() == View.MATTE);
    }

    Composition composition() {
        return composition;
    }

    Stages blend() {
        return blendWith(Map.of(Words.id(recipe.view()), true));
    }

    /** @param probed whether it reads what {@link #probes} wrote */
    Stages packedBlend(boolean probed) {
        return blendWith(Map.of(Words.id(recipe.view()), true, "packed", true, "probed", probed));
    }

    /** One side through its filters, for where no edge touches it. */
    Stages packedSide(Role role) {
        return blendWith(Map.of("side", Words.id(role), "packed", true));
    }

    /** What writes each field and each slope that the blend reads, by the name of its packed texture. */
    Map<String, Stages> probes() {
        Set<Feature> features = recipe.features();
        boolean sloped = features.contains(Feature.HARD_EDGE) || features.contains(Feature.OUTLINE);
        int numbers = features.contains(Feature.GLOW) ? 3 : sloped ? 2 : 1;
        Map<String, Stages> probes = new HashMap<>();
        for (Composition.Field field : composition.fields()) {
            for (int number = 0; number < numbers; number++) {
                probes.put(
                        "wl_" + field.name() + "Probed" + number,
                        blendWith(Map.of("probe", field.name(), "number", number, "packed", true)));
            }
        }
        return probes;
    }

    /** @param raw the bare stack, without pixel art, even speed or reversal */
    Stages field(Composition.Field field, boolean raw) {
        return variants.computeIfAbsent(List.of(field, raw), _ -> {
            String code = composition.fieldCode();
            boolean builtIn = recipe.structure().stacks().values().stream()
                    .flatMap(List::stream)
                    .allMatch(part -> part.effect().origin() == Effect.Origin.BUILT_IN);
            List<Map<String, String>> constants = FRAME_CONSTANT
                    .matcher(code)
                    .results()
                    .filter(_ -> builtIn)
                    .map(function -> Map.of("type", function.group(1), "name", function.group(2)))
                    .toList();
            Map<String, Object> values = Map.of("field", field.name(), "raw", raw, "constants", constants);
            return constants.isEmpty()
                    ? onScreen(fill("host/field.frag", code, values))
                    : new Stages(
                            fill("host/field.vert", code, Map.of("constants", constants, "vertex", true)),
                            fill(
                                    "host/field.frag",
                                    FRAME_CONSTANT.matcher(code).replaceAll("$0 return $2Once;"),
                                    values));
        });
    }

    private Stages blendWith(Map<String, Object> choices) {
        return variants.computeIfAbsent(choices, _ -> {
            Map<String, Object> values = new HashMap<>(choices);
            values.putAll(Map.of(
                    "fields",
                    composition.fields().stream()
                            .map(field -> Map.of("name", field.name()))
                            .toList(),
                    "masked",
                    !composition.fields().isEmpty(),
                    "slopes",
                    composition.slopeCode(),
                    "scatters",
                    composition.scatters(),
                    "readsInPlace",
                    !composition.movesSides(),
                    "straight",
                    recipe.straightAlpha()));
            return onScreen(fill("host/blend.frag", composition.blendCode(), values));
        });
    }

    private Stages onScreen(String fragment) {
        return new Stages(templates.text("host/screen.vert"), fragment);
    }

    private String fill(String template, String code, Map<String, Object> own) {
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
        values.putAll(Map.of("uniforms", uniforms, "common", composition.common(), "code", code));
        values.put("prelude", templates.fill("host/prelude.glsl", values));
        return templates.fill(template, values);
    }
}
