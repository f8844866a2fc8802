package wipeline.render.scene;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import wipeline.media.MediaLibrary;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Framing;
import wipeline.model.Footage;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Unit;
import wipeline.render.frame.Loads;
import wipeline.render.frame.Shot;

/** Fetches the frames of clips that one shot shows. */
record ClipFrames(Shot shot, MediaLibrary media, Loads loads) {
    /** Empty while the first one loads. */
    Optional<Drawable.Paint> paintOf(Owner owner, Item item, Clip clip, Framing framing, boolean deep) {
        warnIfShort(item, clip);
        // Engines get artwork as pixels.
        boolean needsColors = (deep && clip.hasMoreThanEightBits()) || !owner.isInScene();
        int index = clip.frameAt(shot.secondsInto(item));
        Optional<Decoding.Samples> samples =
                Decoding.Samples.asStored(clip, framing).filter(_ -> !needsColors);
        return loads.get(
                owner,
                "frame",
                List.of(clip, framing, index, shot.inSequence()),
                () -> samples.isPresent()
                        ? frame(samples.get(), index, owner).thenApply(Drawable.Paint.Footage::new)
                        : frame(new Decoding.Colors(clip, framing, deep), index, owner)
                                .thenApply(bitmap -> new Drawable.Paint.Pixels(bitmap, false)));
    }

    <F> CompletableFuture<F> frame(Decoding<F> decoding, int index, Owner owner) {

        return shot.inSequence()
                ? media.nextFrame(decoding, index, List.of(owner, loads))
                : media.frame(decoding, index, owner);
    }

    private void warnIfShort(Item item, Clip clip) {
        Footage footage = new Footage(shot.design());
        double start = footage.startOf(item);
        double needed = shot.design().timing().secondsAt(1) + (footage.isSeenAfter(item) ? footage.secondsAfter() : 0);
        if (start + needed >= clip.seconds()) {
            loads.diagnostics()
                    .warn(clip.source().asset().name() + " runs out after "
                            + Unit.SECONDS.show(Math.max(0, clip.seconds() - start)) + ", and holds its last frame.");
        }
    }
}
