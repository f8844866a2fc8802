package wipeline.model;

import java.util.List;
import java.util.Optional;

/**
 * A mask, filter, band or whole-frame shader: what it declares, and its GLSL.
 *
 * @param source the effect's file; for a missing effect, the JSON of its parameters, kept for saving
 */
public record Effect(
        String id,
        Category category,
        String label,
        String help,
        List<Parameter> parameters,
        List<Sampler> samplers,
        String source,
        Origin origin) {
    /** Where the keys of an effect's own parameters start, in a file. */
    public static final String PARAMS = "params.";

    public enum Category {
        MASK,
        FILTER,
        BAND,
        SHADER
    }

    public enum Origin {
        BUILT_IN,
        /** From the user's effects folder. */
        USER,
        /** Its source travels in the document. */
        EMBEDDED,
        /** Named by the document, but not on this machine. */
        MISSING
    }

    public Effect {
        parameters = List.copyOf(parameters);
        samplers = List.copyOf(samplers);
    }

    public static Effect missing(String id, Category category, String parametersJson) {
        return new Effect(
                id,
                category,
                id,
                "This effect is not on this machine. It is skipped, and kept when you save.",
                List.of(),
                List.of(),
                parametersJson,
                Origin.MISSING);
    }

    public Effect withOrigin(Origin newOrigin) {
        return new Effect(id, category, label, help, parameters, samplers, source, newOrigin);
    }

    /** Whether its code looks at the two pictures. */
    public boolean readsSides() {
        return source.contains("getFromColor") || source.contains("getToColor");
    }

    public Optional<Parameter> parameter(String name) {
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst();
    }
}
