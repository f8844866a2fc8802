package wipeline.export.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.joml.Vector2d;
import wipeline.media.MediaLibrary;
import wipeline.media.picture.Atlas;
import wipeline.media.picture.Bitmap;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Framing;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Easing;
import wipeline.model.Flat;
import wipeline.model.Instant;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Key;
import wipeline.model.Placement;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Timing;
import wipeline.model.Track;
import wipeline.model.Value;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.Renderer;
import wipeline.render.frame.Shot;
import wipeline.render.scene.Drawable;
import wipeline.render.scene.SceneFrame;

/**
 * The pixels of an item of artwork, and where they lie.
 *
 * @param values for the template
 */
record ArtworkTexture(Bitmap bitmap, Map<String, Object> values, Optional<String> warning) {

    /** Empty for an item with nothing to show, such as a text with no words. */
    static Optional<ArtworkTexture> of(
            ArtworkQuad quad, Design design, Renderer renderer, MediaLibrary media, TrackCode tracks) {
        // The renderer lays it out as the preview would, in the middle of the canvas and at its largest.
        Item item = quad.item();
        double scale = Math.max(1e-3, item.largest(Placement.SCALE));
        Settings atRest = item.settings()
                .without(Placement.POSITION)
                .without(Placement.ROTATION)
                .without(Placement.OPACITY)
                .withLink(Placement.SCALE, Optional.empty())
                .with(Placement.SCALE, Value.of(scale));
        String growth = "1.0";
        boolean shrinks = quad.changes(Placement.SCALE);
        if (item.kind() == ItemKind.TEXT && quad.changes(Flat.FONT_SIZE)) {
            double size = Math.max(1, item.largest(Flat.FONT_SIZE));
            atRest = atRest.withLink(Flat.FONT_SIZE, Optional.empty()).with(Flat.FONT_SIZE, Value.of(size));
            growth = quad.prefix() + Flat.FONT_SIZE.name() + " / " + Glsl.number(size);
            shrinks = true;
        }
        Size canvas = design.canvasSize();
        List<Item> alone = List.of(item.withSettings(atRest));
        SceneFrame frame = renderer.artworkAt(Shot.forScreen(
                design.mapTransition(transition -> transition.withArtwork(alone)), 0, canvas, View.ARTWORK));
        if (!(frame.drawables().stream().findFirst().orElse(null) instanceof Drawable.Quad drawn
                && drawn.paint() instanceof Drawable.Paint.Pixels pixels)) {
            return Optional.empty();
        }
        List<Vector2d> corners = frame.cornersOf(drawn.owner()).orElseThrow();
        Vector2d middle = corners.get(0)
                .lerp(corners.get(2), 0.5)
                .sub(0.5, 0.5)
                .mul(canvas.width() / scale, canvas.height() / scale);
        Size texels = pixels.bitmap().size();
        Optional<Clip> clip = item.file()
                .flatMap(file -> WipelineException.await(
                                media.visual(media.source(file), design.timing().rate()))
                        .asClip());
        Map<String, Object> values = new HashMap<>(Map.of(
                "middle", Glsl.literal(List.of(Decimals.rounded(middle.x, 3), Decimals.rounded(middle.y, 3))),
                "size", Glsl.literal(List.of(drawn.width() / scale, drawn.height() / scale)),
                "growth", growth,
                "cell", Glsl.literal(texels),
                "frame", "0.0",
                "lastLevel", Glsl.number(Atlas.lastLevel(texels)),
                "sharpening", Glsl.number(pixels.sharpening()),
                "shrinks", shrinks && clip.isEmpty()));
        return Optional.of(
                clip.isPresent()
                        ? spriteSheet(quad, clip.get(), design.timing(), texels, values, media, tracks)
                        : new ArtworkTexture(
                                shrinks ? Atlas.ofLevels(pixels.bitmap()) : pixels.bitmap(), values, Optional.empty()));
    }

    /** Each frame of a clip that the transition shows, and a track that says when. */
    private static ArtworkTexture spriteSheet(
            ArtworkQuad quad,
            Clip clip,
            Timing timing,
            Size wanted,
            Map<String, Object> values,
            MediaLibrary media,
            TrackCode tracks) {
        Item item = quad.item();

        List<Integer> shown = new ArrayList<>();
        List<Key> keys = new ArrayList<>();
        for (int frame = 0; frame < timing.frames(); frame++) {
            double progress = timing.progressOf(frame);
            int index = clip.frameAt(item.settings().number(Flat.START) + timing.secondsAt(progress));
            if (shown.isEmpty() || shown.getLast() != index) {
                keys.add(new Key(progress, Value.of(shown.size()), Easing.HOLD));
                shown.add(index);
            }
        }
        Size cell = Atlas.cellFor(wanted, shown.size());
        Framing framing = item.settings().is(Flat.FIT, Flat.Fit.BLURRED)
                ? new Framing(cell, Flat.Fit.BLURRED)
                : Framing.stretched(cell);
        Decoding.Colors decoding = new Decoding.Colors(clip, framing, false);
        values.put("cell", Glsl.literal(cell));
        values.put("frame", tracks.valueOf(new Track(keys, Track.Axis.PROGRESS), Flat.START, Instant.NOW));
        return new ArtworkTexture(
                Atlas.ofCells(
                        cell,
                        shown.size(),
                        i -> WipelineException.await(media.frame(decoding, shown.get(i), quad.owner()))),
                values,
                Optional.of("The " + shown.size() + " frames of " + item.name() + " fit in one texture only at " + cell
                                + " each, so they are softer than in the preview.")
                        .filter(_ -> !cell.equals(wanted)));
    }
}
