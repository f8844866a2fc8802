package wipeline.shader;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import wipeline.effect.Outline;
import wipeline.model.Effect;
import wipeline.model.Kind;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Property;
import wipeline.model.Stack;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** One mask, filter, band or shader under its own prefix: its code, and what that reads. */
final class PartCode {
    private final Owner.Stacked owner;
    private final Part part;
    private final String prefix;
    private final Outline outline;

    PartCode(Stack stack, int index, Part part) {
        owner = new Owner.Stacked(stack, part.id());
        this.part = part;
        prefix = "wl_" + Words.id(stack).replaceAll("s$|-", "") + index + "_";
        Effect effect = part.effect();
        effect.fault().ifPresent(fault -> {
            throw new WipelineException(fault);
        });
        outline = Outline.of(effect.source());
    }

    boolean defines(String function) {
        return outline.functions().containsKey(function);
    }

    boolean takesLevel() {
        return outline.functions().getOrDefault("mask", List.of()).stream()
                .anyMatch(
                        mask -> mask.stream().takeWhile(token -> !token.is(")")).anyMatch(token -> token.is(",")));
    }

    List<Composition.Input> inputs() {
        Map<String, String> types = declaredTypes();
        List<Composition.Input> inputs = new ArrayList<>();
        for (Parameter parameter : part.parameters()) {
            if (parameter.animatable()) {
                boolean declared = parameter.key().startsWith(Effect.PARAMS);
                String type = declared
                        ? requireNonNull(types.get(parameter.name()))
                        : parameter.kind() == Kind.Plain.COLOR ? "vec4" : "float";
                inputs.add(new Composition.Input(
                        type,
                        parameter.equals(part.amount()) ? amount() : prefix + identifier(parameter.name()),
                        new Property(owner, parameter)));
            }
        }
        return inputs;
    }

    List<Composition.TextureInput> textures() {
        return part.effect().samplers().stream()
                .map(sampler -> new Composition.TextureInput(
                        prefix + identifier(sampler.parameter().name()), owner, sampler))
                .toList();
    }

    /**
     * What the templates know about it.
     *
     * @param given the names that it may use without declaring them, with what they stand for
     */
    Map<String, Object> describe(Map<String, String> given) {
        Map<String, Object> values = new HashMap<>(Map.of(
                "prefix",
                prefix,
                "code",
                code(given),
                "takesLevel",
                takesLevel(),
                "amount",
                amount(),
                "inverted",
                part.settings().isOn(Part.INVERT),
                "warps",
                defines("warp"),
                "scatters",
                defines("scatter"),
                "shades",
                defines("shade")));
        values.put(part.settings().text(Part.COMBINE), true);
        return values;
    }

    private String amount() {
        return prefix.replaceFirst("_$", "Amount");
    }

    private String code(Map<String, String> given) {
        Map<String, String> names = new HashMap<>(given);
        outline.globalNames().forEach(name -> names.put(name, prefix + identifier(name)));
        for (Composition.TextureInput texture : textures()) {
            Stream.of("Size", "Core")
                    .forEach(suffix ->
                            names.putIfAbsent(texture.sampler().parameter().name() + suffix, texture.name() + suffix));
        }
        StringBuilder constants = new StringBuilder();
        Set<String> declared = declaredTypes().keySet();
        for (Parameter parameter : part.effect().parameters()) {
            String name = prefix + identifier(parameter.name());
            if (parameter.kind() == Kind.Plain.TOGGLE) {
                constants
                        .append("const bool ")
                        .append(name)
                        .append(" = ")
                        .append(part.settings().isOn(parameter))
                        .append(";\n");
            } else if (parameter.kind() instanceof Kind.Choice(List<String> options)
                    && declared.contains(parameter.name())) {
                constants
                        .append("const int ")
                        .append(name)
                        .append(" = ")
                        .append(options.indexOf(part.settings().text(parameter)))
                        .append(";\n");
                for (int i = 0; i < options.size(); i++) {
                    names.put(
                            (parameter.name() + "_" + options.get(i))
                                    .replace('-', '_')
                                    .toUpperCase(Locale.ROOT),
                            String.valueOf(i));
                }
            }
        }
        return constants + CompileErrors.marked(part.effect().label(), Renamer.rename(outline, names));
    }

    private Map<String, String> declaredTypes() {
        Map<String, String> types = new HashMap<>();
        outline.uniforms()
                .forEach(uniform -> Outline.declared(uniform)
                        .forEach(name -> types.put(
                                name.text(),
                                Outline.withoutQualifiers(uniform).getFirst().text())));
        return types;
    }

    /** GLSL reserves names with two underscores in a row. */
    private static String identifier(String name) {
        return name.replaceAll("^_|(?<=_)_", "u_");
    }
}
