package wipeline.model;

import java.util.List;

/** When a design's clips play, around the transition as well as in it. */
public record Footage(Design design) {
    public int framesBefore() {
        return framesOf(Blend.PLAY_BEFORE);
    }

    public int framesAfter() {
        return framesOf(Blend.PLAY_AFTER);
    }

    public double secondsBefore() {
        return framesBefore() / design.timing().rate().perSecond();
    }

    public double secondsAfter() {
        return framesAfter() / design.timing().rate().perSecond();
    }

    /** Those of the scene that either side or the overlay shows. */
    public List<Item> clips() {
        return Lists.where(
                design.project().items(),
                item -> item.kind() == ItemKind.VIDEO && (isSeenBefore(item) || isSeenAfter(item)));
    }

    /** The time in a clip at which the transition begins. One that is seen before then starts late enough to play. */
    public double startOf(Item clip) {
        double start = clip.settings().number(Flat.START);
        return start < secondsBefore() && isSeenBefore(clip) ? secondsBefore() : start;
    }

    /** The times of a clip from the first frame that is shown to the last. */
    public Range playedOf(Item clip) {
        return new Range(
                startOf(clip) - (isSeenBefore(clip) ? secondsBefore() : 0),
                startOf(clip) + design.timing().secondsAt(1) + (isSeenAfter(clip) ? secondsAfter() : 0));
    }

    /** Artwork, which has no layer, is not. */
    public boolean isSeenBefore(Item clip) {
        return isOn(Role.FROM, clip) || isOn(Role.OVERLAY, clip);
    }

    public boolean isSeenAfter(Item clip) {
        return isOn(Role.TO, clip) || isOn(Role.OVERLAY, clip);
    }

    private boolean isOn(Role role, Item item) {
        return design.transition().layers(role).orElse(List.of()).contains(item.layer());
    }

    private int framesOf(Parameter<Double> length) {
        return design.timing().rate().framesIn(design.transition().settings().number(length));
    }
}
