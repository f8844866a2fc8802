package wipeline.export;

import java.util.function.Predicate;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Flat;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Placement;
import wipeline.model.Property;
import wipeline.model.Sampler;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Track;

/** The things that a design can have, which a target carries, bakes or loses. */
public enum Trait {
    TIMING("the cut and its easing", _ -> true),
    MASKS("masks", design -> has(design, Stack.MASKS)),
    SOFTNESS("softness", design -> changed(design, Blend.SOFTNESS)),
    MOVING_MASKS(
            "masks that change shape on the way",
            design -> design.elements().stream()
                            .anyMatch(element -> element.owner() instanceof Owner.Stacked part
                                    && part.stack() == Stack.MASKS
                                    && element.animated().findAny().isPresent())
                    || design.track(Property.of(Blend.SOFTNESS)).isPresent()
                    || design.transition().parts(Stack.MASKS).stream()
                            .anyMatch(mask -> mask.effect().samplers().stream()
                                    .anyMatch(sampler -> sampler.feed() == Sampler.Feed.LOGO))),
    PICTURE_MASKS(
            "masks that follow the pictures",
            design -> design.transition().parts(Stack.MASKS).stream()
                    .anyMatch(mask -> mask.effect().readsSides())),
    BANDS("bands", design -> has(design, Stack.BANDS)),
    OUTLINE("the outline", design -> changed(design, Blend.OUTLINE_WIDTH) || changed(design, Blend.GLOW)),
    FILTERS("filters", design -> has(design, Stack.FROM_FILTERS) || has(design, Stack.TO_FILTERS)),
    SHADER("the shader", design -> has(design, Stack.SHADER)),
    FINISH(
            "tint, backdrop and compositing",
            design -> Lists.plus(Blend.COMPOSITING, Blend.TINT).stream()
                    .anyMatch(parameter -> changed(design, parameter))),
    ARTWORK("artwork", design -> !design.transition().artwork().isEmpty()),
    ARTWORK_BLEND(
            "blend modes of artwork",
            design -> anyArtwork(
                    design, item -> !item.settings().text(Placement.BLEND_MODE).equals("normal"))),
    MOVING_ARTWORK(
            "footage and keyed shapes in the artwork",
            design -> anyArtwork(
                    design,
                    item -> item.kind() == ItemKind.VIDEO
                            || item.kind().parameters().stream()
                                    .anyMatch(parameter -> item.settings().get(parameter) instanceof Track
                                            && isDrawnIn(item, parameter)))),
    WORLD_ARTWORK(
            "artwork placed in the world",
            design -> anyArtwork(
                    design, item -> item.settings().text(Placement.SPACE).equals("world"))),
    FREEZE("frozen sides", design -> changed(design, Blend.FREEZE_FROM) || changed(design, Blend.FREEZE_TO)),
    EXPOSED(
            "exposed parameters",
            design -> design.elements().stream()
                    .anyMatch(element ->
                            element.settings().names(Settings.EXPOSED).isPresent())),
    SOUND("sound", design -> design.transition().settings().asset(Blend.SOUND).isPresent()),
    SCENE(
            "the scene, its overlay and its camera moves",
            design -> !design.project().items().isEmpty());

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // These functions capture nothing.
    private final Predicate<Design> present;

    Trait(String label, Predicate<Design> present) {
        this.label = label;
        this.present = present;
    }

    /** Whether a parameter goes into an item's texture, instead of being applied to it. */
    public static boolean isDrawnIn(Item item, Parameter parameter) {
        return (item.kind() == ItemKind.SHAPE || item.kind() == ItemKind.TEXT)
                && !Placement.declares(parameter)
                && !parameter.equals(Flat.COLOR);
    }

    String label() {
        return label;
    }

    boolean isIn(Design design) {
        return present.test(design);
    }

    private static boolean has(Design design, Stack stack) {
        return !design.transition().parts(stack).isEmpty();
    }

    private static boolean changed(Design design, Parameter parameter) {
        return !design.transition().settings().get(parameter).equals(parameter.fallback());
    }

    private static boolean anyArtwork(Design design, Predicate<Item> test) {
        return design.transition().artwork().stream().anyMatch(test);
    }
}
