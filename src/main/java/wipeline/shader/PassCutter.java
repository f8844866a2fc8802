package wipeline.shader;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wipeline.glsl.TranslationUnit;
import wipeline.model.EffectCode;
import wipeline.model.Owner;

/** Turns functions of a composition into passes, as far as the target can run them. */
final class PassCutter {
    private final Templates templates;
    private final Pass.Support support;
    private final List<Pass> passes = new ArrayList<>();
    private final Set<Owner> inlined = new HashSet<>();
    private TranslationUnit code;

    PassCutter(Templates templates, Pass.Support support, TranslationUnit code) {
        this.templates = templates;
        this.support = support;
        this.code = code;
    }

    TranslationUnit code() {
        return code;
    }

    List<Pass> passes() {
        return List.copyOf(passes);
    }

    Set<Owner> inlined() {
        return Set.copyOf(inlined);
    }

    /** For what a filter reads, which would otherwise be worked out again for each of its samples. */
    void cache(String function) {
        if (support != Pass.Support.NONE) {
            cut(function, 1, true, Optional.empty());
        }
    }

    void cutAll(PartCode part) {
        for (EffectCode.Pass declared : part.passes()) {
            String function = part.nameOf(declared.function());
            if (support == Pass.Support.ALL
                    || (support == Pass.Support.SCREEN_ONLY && declared.mesh().isEmpty())) {
                cut(
                        function,
                        declared.shrink(),
                        declared.halfFloat(),
                        declared.mesh()
                                .map(mesh -> new EffectCode.Mesh(
                                        mesh.columns(),
                                        mesh.rows(),
                                        part.nameOf(mesh.vertex()),
                                        part.nameOf(mesh.fragment()))));
            } else {
                inlined.add(part.owner());
                declared.standIn()
                        .ifPresent(standIn -> code = code.with(
                                "vec4 " + function + "(vec2 uv) { return " + part.nameOf(standIn) + "(uv); }"));
            }
        }
    }

    private void cut(String function, int shrink, boolean halfFloat, Optional<EffectCode.Mesh> mesh) {
        String number = String.valueOf(passes.size() + 1);
        Pass pass = new Pass(
                "wl_buffer" + number,
                "wl_pass" + number,
                shrink,
                halfFloat,
                mesh.map(own -> new Pass.Mesh(own.columns(), own.rows(), "wl_pass" + number + "Vertex")));
        TranslationUnit body = TranslationUnit.of(List.of(code.find(function).orElseThrow()))
                .renamed(name -> name.equals(function) ? pass.function() : name);
        code = code.with(body)
                .with(templates.fill(
                        "lib/pass.glsl",
                        Map.of(
                                "function", function,
                                "buffer", pass.buffer(),
                                "pass", pass.function(),
                                "mesh",
                                        mesh.stream()
                                                .map(own -> Map.of("place", own.vertex(), "paint", own.fragment()))
                                                .toList())));
        passes.add(pass);
    }
}
