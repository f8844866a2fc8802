package wipeline.render.blend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import wipeline.glsl.Dialect;
import wipeline.glsl.Printed;
import wipeline.glsl.TranslationUnit;
import wipeline.glsl.Work;
import wipeline.model.Role;
import wipeline.model.View;
import wipeline.model.Words;
import wipeline.problem.WipelineException;
import wipeline.render.gpu.ProgramSource;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Pass;
import wipeline.shader.Structure;
import wipeline.shader.Templates;

/** A composition as the complete programs that this renderer runs. */
final class BlendCode {
    /** All that those programs depend on. */
    record Recipe(Structure structure, Set<Feature> features, View view, boolean straightAlpha) {}

    private final Templates templates;
    private final Recipe recipe;
    private final Composition composition;
    private final List<String> fieldNames;
    private final List<Pass> passes;
    private final Map<Object, ProgramSource> variants = new HashMap<>();

    BlendCode(Templates templates, Recipe recipe) {
        this.templates = templates;
        this.recipe = recipe;
        composition = Composer.compose(
                templates, recipe.structure(), recipe.features(), recipe.view() == View.MATTE, Pass.Support.ALL);
        fieldNames = composition.fields().stream().map(Composition.Field::name).toList();
        passes = composition.passesBefore(composition.code(), Composition.entryOf(recipe.view()));
    }

    Composition composition() {
        return composition;
    }

    /** What is drawn after the fields and before the blend, in order. */
    List<Pass> passes() {
        return passes;
    }

    ProgramSource blend() {
        return blendWith(Map.of(Words.id(recipe.view()), true));
    }

    /** @param probed whether it reads what {@link #probes} wrote */
    ProgramSource packedBlend(boolean probed) {
        return blendWith(
                Map.of(Words.id(recipe.view()), true, "packed", true, "probed", probed ? fieldNames : List.of()));
    }

    /** One side through its filters, for where no edge touches it. */
    ProgramSource packedSide(Role role) {
        return blendWith(Map.of("side", List.of(Words.id(role)), "packed", true));
    }

    /** What writes each field and each slope that the blend reads, by the name of its packed texture. */
    Map<String, ProgramSource> probes() {
        Set<Feature> features = recipe.features();
        boolean sloped = features.contains(Feature.HARD_EDGE) || features.contains(Feature.OUTLINE);
        int numbers = features.contains(Feature.GLOW) ? 3 : sloped ? 2 : 1;
        Map<String, ProgramSource> probes = new HashMap<>();
        for (String field : fieldNames) {
            for (int number = 0; number < numbers; number++) {
                probes.put(
                        "wl_" + field + "Probed" + number,
                        blendWith(Map.of("probe", List.of(Map.of("name", field, "number", number)), "packed", true)));
            }
        }
        return probes;
    }

    /** @param raw the bare stack, without pixel art, even speed or reversal */
    ProgramSource field(Composition.Field field, boolean raw) {
        return variants.computeIfAbsent(List.of(field, raw), _ -> {
            TranslationUnit used = composition.code().reachableFrom(field.function());
            Map<String, Object> values = Map.of(
                    "baked", List.of(),
                    "readsInPlace", false,
                    "field", field.name(),
                    "raw", raw,
                    "constants",
                            composition.frameConstants().stream()
                                    .flatMap(name -> used.routine(name).stream())
                                    .map(function ->
                                            Map.of("type", function.result().name(), "name", function.name()))
                                    .toList());
            return new ProgramSource(print("host/field.vert", values), print("host/field.frag", values));
        });
    }

    ProgramSource pass(Pass pass) {
        return variants.computeIfAbsent(pass, _ -> {
            Map<String, Object> values = Map.of(
                    "function",
                    pass.function(),
                    "vertex",
                    pass.mesh().map(Pass.Mesh::vertex).stream().toList());
            return new ProgramSource(print("host/pass.vert", values), print("host/pass.frag", values));
        });
    }

    private ProgramSource blendWith(Map<String, Object> choices) {
        return variants.computeIfAbsent(choices, _ -> {
            Map<String, Object> values = new HashMap<>(Map.of(
                    "side", List.of(),
                    "probe", List.of(),
                    "probed", List.of(),
                    "masked", !fieldNames.isEmpty(),
                    "scatters", composition.scatters(),
                    "straight", recipe.straightAlpha()));
            Stream.of(View.values()).forEach(view -> values.put(Words.id(view), false));
            values.putAll(choices);
            return new ProgramSource(
                    Printed.verbatim(templates.text("host/screen.vert")), print("host/blend.frag", values));
        });
    }

    /** Only what the template needs is printed, so a change elsewhere leaves this text, and its program, alone. */
    private Printed print(String template, Map<String, Object> own) {
        Map<String, Object> values =
                new HashMap<>(Map.of("packed", false, "baked", fieldNames, "readsInPlace", !composition.movesSides()));
        values.putAll(own);
        // The template's own functions take the place of the prelude's, whose macros it does not need.
        TranslationUnit unit = composition
                .code()
                .with(templates.fill("host/prelude.glsl", values))
                .with(templates.fill(template, values))
                .reachableFrom("main");
        // Each effect is bounded by itself, but one may call a whole stack of others many times.
        if (recipe.structure().hasForeignCode() && !Work.of(unit).compilesInTime()) {
            throw new WipelineException(
                    "Together, these effects would take too long to compile. Remove some, or read the sides less often in your own.");
        }
        return Dialect.OPENGL.print(unit, "main");
    }
}
