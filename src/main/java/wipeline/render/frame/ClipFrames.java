package wipeline.render.frame;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wipeline.media.MediaLibrary;
import wipeline.media.video.Decoding;
import wipeline.media.video.FrameStore;
import wipeline.model.Owner;

/** Fetches the frames of clips for one shot, in the way that suits its use. */
public record ClipFrames(Shot shot, MediaLibrary media, Loads loads) {
    /** A proxy gets no smaller than this share of the size; of a long stretch it then holds only a part. */
    private static final double SMALLEST_PROXY = 0.25;

    /** A frame of a clip, among those from the first to the last that the design shows. */
    public record Place(int index, int first, int last) {}

    /**
     * While the viewport rests, all that it would play is decoded ahead: as a proxy, at whatever size fits in memory.
     * Empty while the first frame loads.
     */
    public <F, V> Optional<V> fetch(Owner owner, String purpose, Decoding<F> exact, Place place, Function<F, V> use) {
        double room = Math.sqrt((double) FrameStore.Cached.capacityFor(exact) / (place.last() - place.first() + 1));
        Decoding<F> proxy = room >= 1 ? exact : exact.scaled(Math.max(SMALLEST_PROXY, 0.97 * room));
        Decoding<F> wanted = shot.use() == Shot.Use.MOVING ? proxy : exact;
        Object viewer = List.of(owner, purpose);
        Optional<V> frame = loads.get(
                owner,
                purpose,
                List.of(wanted, place.index(), shot.inSequence()),
                () -> (shot.inSequence()
                                ? media.nextFrame(wanted, place.index(), List.of(viewer, loads))
                                : media.frame(wanted, place.index(), viewer))
                        .thenApply(use));
        if (shot.use() == Shot.Use.RESTING && !loads.diagnostics().isLoading()) {
            media.decodeAhead(proxy, place.first(), place.last(), viewer);
        }
        return frame;
    }
}
