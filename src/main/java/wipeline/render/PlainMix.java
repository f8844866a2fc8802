package wipeline.render;

import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import wipeline.media.video.Planes;
import wipeline.model.Blend;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.render.scene.LayerPass;
import wipeline.shader.Feature;

/**
 * Two frames of footage that a design does no more than mix. Mixing their luma and chroma by its matte gives the same
 * picture, with no trip through colour, and leaves what is not mixed exactly as it was.
 */
record PlainMix(Planes from, Planes to) {
    private static final Set<Stack> WEIGHING = Set.of(Stack.MASKS, Stack.REVEAL);

    /** For a shot with no artwork and no overlay. */
    static Optional<PlainMix> of(Shot shot, LayerPass from, LayerPass to) {
        Function<LayerPass, Optional<Planes>> planesOf =
                side -> side.asFootage().filter(planes -> planes.coding().equals(Planes.Coding.DELIVERY));
        return shot.use() == Shot.Use.AS_PLANES
                        && shot.view() == View.RESULT
                        && onlyMixes(shot.design().transition())
                ? planesOf.apply(from).flatMap(first -> planesOf.apply(to).map(second -> new PlainMix(first, second)))
                : Optional.empty();
    }

    private static boolean onlyMixes(Transition transition) {
        return transition.settings().is(Blend.BLEND_SPACE, Blend.ColorSpace.SRGB)
                && transition.settings().is(Blend.COMPOSITE, Blend.Composite.MIX)
                && Collections.disjoint(Feature.usedBy(transition), Set.of(Feature.OUTLINE, Feature.TINT))
                && Stream.of(Stack.values())
                        .allMatch(stack -> WEIGHING.contains(stack)
                                || transition.parts(stack).isEmpty());
    }
}
