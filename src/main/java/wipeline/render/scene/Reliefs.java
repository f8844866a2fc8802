package wipeline.render.scene;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import wipeline.media.MediaLibrary;
import wipeline.media.field.FieldTexture;
import wipeline.media.load.Source;
import wipeline.media.picture.Bitmap;
import wipeline.media.video.Decoding;
import wipeline.media.video.Framing;
import wipeline.media.video.Trim;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Owner;
import wipeline.model.Relief;
import wipeline.model.Sampler;
import wipeline.model.Snapshot;
import wipeline.render.frame.Loads;
import wipeline.render.frame.Shot;

/** Fetches the depth maps of pictures and clips. */
record Reliefs(Shot shot, MediaLibrary media, Loads loads) {
    /** Empty while it loads. */
    Optional<Drawable.Paint> paintOf(Owner owner, Item item, Snapshot values) {
        Source source = media.source(Relief.mapOf(item).orElseThrow());
        boolean moves = item.kind() == ItemKind.VIDEO;
        // A map has its high byte in red and its low byte in green.
        Vector3f weights = moves ? new Vector3f(1, 0, 0) : new Vector3f(256, 1, 0).div(257);
        if (values.is(Relief.WHITE, Relief.White.FAR)) {
            weights.negate().add(0, 0, 1);
        }
        return (moves ? frameOf(owner, source, shot.secondsInto(item)) : mapOf(owner, source))
                .map(map ->
                        new Drawable.Paint.Relief(map, weights, values.number(Relief.NEAR), values.number(Relief.FAR)));
    }

    private Optional<Bitmap> mapOf(Owner owner, Source source) {
        return loads.get(owner, "depth map", source, () -> media.map(source, Sampler.Channel.LUMA, Trim.NONE))
                .map(FieldTexture::packed);
    }

    private Optional<Bitmap> frameOf(Owner owner, Source source, double seconds) {
        return loads.get(owner, "depth clip", source, () -> media.clip(source)).flatMap(clip -> {
            int index = clip.frameAt(seconds);
            Decoding.Colors decoding = new Decoding.Colors(
                    clip, Framing.stretched(clip.size().atMost(shot.size().longestSide())), true);
            return loads.get(owner, "depth frame", List.of(decoding, index), () -> media.frame(decoding, index, loads));
        });
    }
}
