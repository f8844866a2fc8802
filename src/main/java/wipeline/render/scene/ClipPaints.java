package wipeline.render.scene;

import java.util.Optional;
import wipeline.media.MediaLibrary;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Framing;
import wipeline.model.Footage;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Range;
import wipeline.model.Unit;
import wipeline.render.frame.ClipFrames;
import wipeline.render.frame.Loads;
import wipeline.render.frame.Shot;

/** Chooses the frame of a clip that one shot shows, and the form to take it in. */
record ClipPaints(Shot shot, MediaLibrary media, Loads loads) {
    /** Empty while the first one loads. */
    Optional<Drawable.Paint> paintOf(Owner owner, Item item, Clip clip, Framing framing, boolean deep) {
        Footage footage = new Footage(shot.design());
        Range played = footage.playedOf(item);
        if (played.max() >= clip.seconds() && !clip.loops()) {
            loads.diagnostics()
                    .warn(clip.source().asset().name() + " runs out after "
                            + Unit.SECONDS.show(Math.max(0, clip.seconds() - footage.startOf(item)))
                            + ", and holds its last frame.");
        }
        // Engines get artwork as pixels.
        boolean needsColors = (deep && clip.hasMoreThanEightBits()) || !owner.isInScene();
        Optional<Decoding.Samples> samples =
                Decoding.Samples.asStored(clip, framing).filter(_ -> !needsColors);
        ClipFrames frames = new ClipFrames(shot, media, loads);
        ClipFrames.Place place = new ClipFrames.Place(
                clip.frameAt(shot.secondsInto(item)),
                clip.loops() ? 0 : clip.frameAt(played.min()),
                clip.loops() ? clip.frames() - 1 : clip.frameAt(played.max()));
        return samples.isPresent()
                ? frames.fetch(owner, "frame", samples.get(), place, Drawable.Paint.Footage::new)
                : frames.fetch(
                        owner,
                        "frame",
                        new Decoding.Colors(clip, framing, deep),
                        place,
                        bitmap -> new Drawable.Paint.Pixels(bitmap, false));
    }
}
