package wipeline.model;

import java.util.List;

/**
 * Clips as masks. A matte is either played, so that each frame weighs the two sides, or read once as a field of the
 * moments at which its pixels turn.
 */
public final class Mattes {
    private Mattes() {}

    public static boolean asksToPlay(Part mask) {
        return mask.effect().samplers().stream().anyMatch(sampler -> sampler.feed() == Sampler.Feed.MATTE)
                && !mask.isSkipped()
                && !mask.settings().isOn(Sampler.AS_FIELD);
    }

    /** Pieces need an order, which only a field has. */
    public static boolean playsIn(List<Part> masks, List<Part> pieces) {
        return pieces.isEmpty() && masks.stream().anyMatch(Mattes::asksToPlay);
    }

    /** Those that {@link #asFields} would change. */
    public static List<Owner.Stacked> playedIn(Transition transition) {
        List<Part> masks = transition.parts(Stack.MASKS);
        return masks.stream()
                .filter(mask -> asksToPlay(mask) && playsIn(masks, transition.parts(Stack.PIECES)))
                .map(mask -> new Owner.Stacked(Stack.MASKS, mask.id()))
                .toList();
    }

    /** For whatever cannot play a clip. */
    public static Design asFields(Design design) {
        return design.mapTransition(transition -> transition.mapParts(part -> asksToPlay(part)
                ? part.withSettings(part.settings().with(Sampler.AS_FIELD, new Value.Flag(true)))
                : part));
    }
}
