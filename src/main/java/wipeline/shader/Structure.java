package wipeline.shader;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import wipeline.model.Blend;
import wipeline.model.Effect;
import wipeline.model.Kind;
import wipeline.model.Lists;
import wipeline.model.Mattes;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Transition;

/** All that decides a transition's code. Dragging a value changes none of it. */
public record Structure(Map<Stack, List<Part>> stacks, Settings choices, boolean playsMatte) {
    public static Structure of(Transition transition) {
        boolean hasShader = !transition.parts(Stack.SHADER).isEmpty();
        Map<Stack, List<Part>> stacks = new EnumMap<>(Stack.class);
        for (Stack stack : Stack.values()) {
            // A shader stands in for the masks, and so for their bands.
            boolean replaced = hasShader && (stack.category() == Effect.Category.MASK || stack == Stack.BANDS);
            stacks.put(
                    stack,
                    replaced
                            ? List.of()
                            : transition.parts(stack).stream()
                                    .map(part -> part.withSettings(choicesIn(part.parameters(), part.settings())))
                                    .toList());
        }
        boolean playsMatte = !hasShader && !Mattes.playedIn(transition).isEmpty();
        Settings choices = choicesIn(
                Lists.joined(Blend.COMPOSITING, List.of(Blend.REVEAL, Blend.EVEN_SPEED)), transition.settings());
        return new Structure(stacks, playsMatte ? choices.without(Blend.EVEN_SPEED) : choices, playsMatte);
    }

    /** Whether any of its code is a user's or a stranger's. */
    public boolean hasForeignCode() {
        return stacks.values().stream()
                .flatMap(List::stream)
                .anyMatch(part -> part.effect().origin() != Effect.Origin.BUILT_IN);
    }

    List<Part> parts(Stack stack) {
        return stacks.getOrDefault(stack, List.of());
    }

    static boolean isChoice(Parameter<?> parameter) {
        return parameter.kind() instanceof Kind.Choice || parameter.kind() == Kind.Plain.TOGGLE;
    }

    private static Settings choicesIn(List<Parameter<?>> parameters, Settings settings) {
        return new Settings(parameters.stream()
                .filter(Structure::isChoice)
                .collect(Collectors.toMap(Parameter::key, settings::get)));
    }
}
