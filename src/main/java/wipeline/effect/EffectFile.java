package wipeline.effect;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wipeline.model.Effect;
import wipeline.model.Parameter;
import wipeline.model.Sampler;
import wipeline.problem.WipelineException;

/** Reads a mask or filter: GLSL whose comments name it and declare its parameters. See docs/writing-effects.md. */
public final class EffectFile {
    private static final Pattern TITLE =
            Pattern.compile("\\A\\s*//\\s*(Mask|Filter):[ \\t]*(\\S.*)\\n((?:[ \\t]*//.*\\n)++)");
    private static final Pattern UNIFORM = Pattern.compile("\\s*uniform\\s+(\\w+)\\s+(\\w+)\\s*;\\s*//(.*)");
    private static final Pattern CAPTION = Pattern.compile("\\s*//\\s*([^:]+):\\s*(\\S.*)");
    private static final Set<String> FILTER_FUNCTIONS = Set.of("warp", "scatter", "shade");

    private EffectFile() {}

    public static Effect parse(String id, String text, Effect.Origin origin) {
        String source = SourceText.normalised(text);
        Matcher title = TITLE.matcher(source);
        if (!title.find()) {
            throw new WipelineException(
                    "line 1: an effect starts with \"// Mask: Name\" or \"// Filter: Name\", and a line of help");
        }
        Effect.Category category = title.group(1).equals("Mask") ? Effect.Category.MASK : Effect.Category.FILTER;
        Outline outline = Outline.of(source);
        if (origin != Effect.Origin.BUILT_IN) {
            WorkLimit.check(outline);
        }
        requireEntryPoint(category, outline.functions().keySet());

        List<String> lines = source.lines().toList();
        List<Parameter> parameters = new ArrayList<>();
        List<Sampler> samplers = new ArrayList<>();
        for (List<Token> uniform : outline.uniforms()) {
            int line = uniform.getFirst().line();
            Annotation annotation = WipelineException.at(
                    "line " + line, () -> read(lines.get(line - 2), lines.get(line - 1), parameters));
            annotation.sampler().ifPresent(samplers::add);
            parameters.addAll(annotation.parameters());
        }
        String help = title.group(3)
                .lines()
                .map(line -> line.strip().substring(2).strip())
                .collect(joining(" "));
        return new Effect(id, category, title.group(2).strip(), help, parameters, samplers, source, origin);
    }

    private static Annotation read(String captionLine, String uniformLine, List<Parameter> earlier) {
        Matcher uniform = UNIFORM.matcher(uniformLine);
        Matcher caption = CAPTION.matcher(captionLine);
        if (!uniform.matches() || !caption.matches()) {
            throw new WipelineException(
                    "a parameter takes two lines, \"// Label: Help.\" and \"uniform float name; // number = 1\"");
        }
        Annotation annotation = Annotation.parse(
                uniform.group(1),
                uniform.group(2),
                caption.group(1).strip(),
                caption.group(2).strip(),
                uniform.group(3),
                earlier);
        for (Parameter parameter : annotation.parameters()) {
            if (earlier.stream().anyMatch(other -> other.key().equals(parameter.key()))) {
                throw new WipelineException(parameter.name() + " is declared twice");
            }
        }
        return annotation;
    }

    private static void requireEntryPoint(Effect.Category category, Set<String> functions) {
        if (category == Effect.Category.MASK && !functions.contains("mask")) {
            throw new WipelineException("a mask must define float mask(vec2 uv)");
        }
        if (category == Effect.Category.FILTER && Collections.disjoint(functions, FILTER_FUNCTIONS)) {
            throw new WipelineException("a filter must define warp, scatter or shade");
        }
    }
}
