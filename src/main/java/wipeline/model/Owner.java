package wipeline.model;

/** Names something that has parameters, as seen from one transition. */
public sealed interface Owner {
    enum Single implements Owner {
        CANVAS,
        CAMERA,
        TRANSITION
    }

    record SceneItem(String id) implements Owner {}

    record Artwork(String id) implements Owner {}

    record Stacked(Stack stack, String id) implements Owner {}

    /** Whether all transitions share it, so that its keys are kept apart from its constants. */
    default boolean isInScene() {
        return this == Single.CAMERA || this instanceof SceneItem;
    }
}
