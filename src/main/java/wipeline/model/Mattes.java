package wipeline.model;

import java.util.List;

/**
 * Clips as masks. A matte is either played, so that each frame weighs the two sides, or read once as a field of the
 * moments at which its pixels turn.
 */
public final class Mattes {
    private Mattes() {}

    /** None where there are pieces, which need an order. */
    public static List<Owner.Stacked> playedIn(Transition transition) {
        return transition.parts(Stack.MASKS).stream()
                .filter(mask ->
                        asksToPlay(mask) && transition.parts(Stack.PIECES).isEmpty())
                .map(mask -> new Owner.Stacked(Stack.MASKS, mask.id()))
                .toList();
    }

    /** For whatever cannot play a clip. */
    public static Design asFields(Design design) {
        return design.mapTransition(transition -> transition.mapParts(part -> asksToPlay(part)
                ? part.withSettings(part.settings().with(Sampler.AS_FIELD, new Value.Flag(true)))
                : part));
    }

    private static boolean asksToPlay(Part mask) {
        return !mask.isSkipped()
                && !mask.settings().isOn(Sampler.AS_FIELD)
                && mask.effect().samplers().stream()
                        .anyMatch(sampler -> sampler.feed() == Sampler.Feed.MATTE
                                && mask.settings().get(sampler.parameter()) instanceof Asset);
    }
}
