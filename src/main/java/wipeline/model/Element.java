package wipeline.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * An owner with what it declares and what it is set to.
 *
 * @param leadsStack whether it is the first part of a stack
 */
public record Element(Owner owner, String label, List<Parameter<?>> parameters, Settings settings, boolean leadsStack) {
    Element(Owner owner, String label, List<Parameter<?>> parameters, Settings settings) {
        this(owner, label, parameters, settings, false);
    }
    /** The parameters that have an effect as things are set now. */
    public List<Parameter<?>> applicable() {
        return parameters.stream().filter(this::applies).toList();
    }

    /** The place in the world that a part starts from, if it has one. */
    public Stream<Property> origins() {
        return applicable().stream()
                .filter(parameter -> parameter.key().equals(Effect.PARAMS + "origin")
                        && parameter.kind().equals(Placement.LOCATION.kind()))
                .map(parameter -> new Property(owner, parameter));
    }

    public Stream<Property> animated() {
        return parameters.stream()
                .filter(parameter -> settings.get(parameter) instanceof Track)
                .map(parameter -> new Property(owner, parameter));
    }

    private boolean applies(Parameter<?> parameter) {
        // The first mask has nothing to combine with.
        if (leadsStack && (parameter.equals(Part.COMBINE) || parameter.key().equals("amount"))) {
            return false;
        }

        return parameter.appliesTo(parameters, settings);
    }
}
