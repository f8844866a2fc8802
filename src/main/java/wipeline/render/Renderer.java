package wipeline.render;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import wipeline.media.field.FieldTexture;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Part;
import wipeline.model.Role;
import wipeline.model.Size;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.model.View;
import wipeline.render.blend.BlendPass;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Box;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.render.scene.LayerPass;
import wipeline.render.scene.SceneFrame;

/** Draws frames of any design. It keeps what it drew last, so a frame that differs little costs little. */
public final class Renderer implements AutoCloseable {
    private final Gpu gpu;
    private final LayerPass from;
    private final LayerPass to;
    private final LayerPass artwork;
    private final LayerPass overlay;
    private final BlendPass blend;
    private final Target composite;
    private final Target finished;

    private final Target sum = new Target(Texture.Format.FLOAT);
    private final Target row;
    private Target result;

    /** While it is present, the result is only its matte. */
    private Optional<PlainMix> mix = Optional.empty();

    public Renderer(Gpu gpu) {
        this.gpu = gpu;
        composite = gpu.newPicture();
        finished = gpu.newPicture();
        row = gpu.newPicture();
        result = finished;
        from = new LayerPass(gpu);
        to = new LayerPass(gpu);
        artwork = new LayerPass(gpu);
        overlay = new LayerPass(gpu);
        blend = new BlendPass(gpu, from, to);
    }

    /** Draws a frame, with stripes for media that cannot be read. Only {@link RenderMode#FINAL} waits for media to load. */
    public Diagnostics draw(Shot shot, RenderMode mode) {
        return draw(shot, shot.size(), mode);
    }

    /** The same on fewer pixels. Media is fetched as for the whole shot, so that none has to load again. */
    public Diagnostics draw(Shot shot, Size drawn, RenderMode mode) {
        boolean finishes = showsArtwork(shot)
                && !shot.design().transition().parts(Stack.FINISH).isEmpty();
        boolean hasTop =
                !overlayOf(shot).isEmpty() || (!finishes && !artworkOf(shot).isEmpty());
        Shot blendShot = shot.sized(drawn).withStraightAlpha(shot.straightAlpha() && !hasTop && !finishes);
        Diagnostics diagnostics;
        Optional<BlendPass.Prepared> prepared;
        do {
            diagnostics = new Diagnostics();
            // A view of one side needs no blend.
            prepared = shot.view() == View.FROM || shot.view() == View.TO
                    ? Optional.empty()
                    : Optional.of(blend.prepare(blendShot, mode, diagnostics));
            gather(
                    shot,
                    drawn,
                    shot.view() == View.RESULT
                            || prepared.filter(BlendPass.Prepared::readsSides).isPresent(),
                    diagnostics);
            if (prepared.isPresent()) {
                blend.gatherWorld(shot, drawn, prepared.get(), side -> itemsOf(shot, side, true), diagnostics);
            }
        } while (mode == RenderMode.FINAL && diagnostics.awaitLoad());
        mix = hasTop ? Optional.empty() : PlainMix.of(shot, from, to);
        Shot blended = mix.isPresent() ? blendShot.showing(View.MATTE) : blendShot;
        if (mix.isPresent()) {
            prepared = Optional.of(blend.prepare(blended, mode, diagnostics));
        }
        result = prepared.map(ready -> blend.draw(
                        blended,
                        ready,
                        finishes ? Optional.of(this::dressed) : Optional.empty(),
                        shot.straightAlpha() && !hasTop))
                .orElseGet(() -> (shot.view() == View.FROM ? from : to).picture());
        if (hasTop) {
            moveToComposite();
            if (!finishes) {
                artwork.drawOver(composite);
            }
            overlay.drawOver(composite);
        }
        if (shot.straightAlpha() && (hasTop || prepared.isEmpty())) {
            finished.bind(drawn);
            gpu.copy(result, Box.of(drawn), true);
            result = finished;
        }
        gpu.requireNoError();
        return diagnostics;
    }

    /** Draws a frame for output, which must be what the design asks for. Returns its warnings. */
    public List<String> drawExactly(Shot shot) {
        Diagnostics diagnostics = draw(shot, RenderMode.FINAL);
        diagnostics.requireNoErrors();
        return diagnostics.warnings();
    }

    /** The same for the mean of several moments of one design. */
    public List<String> drawMean(List<Shot> shots) {
        Shot first = shots.getFirst();
        Set<String> warnings = new LinkedHashSet<>();
        sum.bind(first.size());
        Pipeline.clearColor();
        for (Shot shot : shots) {
            warnings.addAll(drawExactly(shot.asSample()));
            Target picture = unpacked();
            sum.bind(first.size());
            Pipeline.added(1.0 / shots.size(), () -> gpu.copy(picture, Box.of(first.size()), false));
        }
        result = finished.bind(first.size());
        gpu.copy(sum, Box.of(first.size()), first.straightAlpha());
        return List.copyOf(warnings);
    }

    /** Makes the frame one of several side by side. The others stay as they were placed. */
    public void placeInRow(int column, int columns) {
        Target picture = unpacked();
        Size size = picture.size();
        result = row.bind(new Size(columns * size.width(), size.height()));
        picture.copyTo(
                Box.of(size), row, new Box(column * size.width(), 0, (column + 1) * size.width(), size.height()));
    }

    /** Replaces the frame by a part of it, stretched to {@code size}. */
    public void magnify(Box part, Size size) {
        unpacked().copyTo(part, finished, size);
        result = finished;
    }

    /** The frame, top row first. */
    public void readRgba(ByteBuffer pixels) {
        rgba().readRgba(pixels);
    }

    public void readBgra(ByteBuffer pixels) {
        unpacked().readBgra(pixels);
    }

    /** The masks' field in the last frame, if it had one, top row first. */
    public Optional<float[]> field() {
        return blend.field();
    }

    /** Where in the world each pixel of the last frame lay, if it read that. */
    public Optional<WorldSample> world() {
        return blend.places(result.size()).map(places -> new WorldSample(result.size(), places));
    }

    /** The textures that a design's code reads, even-speed tables included, by their names there. */
    public Map<String, FieldTexture> texturesOf(Design design) {
        Shot shot = Shot.forScreen(design, 0.5, design.canvasSize().atMost(64), View.MATTE);
        drawExactly(shot);
        BlendPass.Prepared prepared = blend.prepare(shot, RenderMode.FINAL, new Diagnostics());
        Map<String, FieldTexture> textures = new TreeMap<>(prepared.textures());
        textures.putAll(blend.tables(design, prepared));
        return textures;
    }

    /** The artwork of a shot, without drawing anything. */
    public SceneFrame artworkAt(Shot shot) {
        Diagnostics diagnostics;
        do {
            diagnostics = new Diagnostics();
            artwork.update(shot, shot.size(), shot.design().transition().artwork(), Owner.Artwork::new, diagnostics);
        } while (diagnostics.awaitLoad());
        diagnostics.requireNoErrors();
        return artwork.frame();
    }

    /** What the last frame showed, front to back. */
    public List<SceneFrame> scenes() {
        return Stream.of(overlay, artwork, to, from).map(LayerPass::frame).toList();
    }

    @Override
    public void close() {
        Stream.of(from, to, artwork, overlay).forEach(LayerPass::close);
        blend.close();
        Stream.of(composite, finished, sum, row).forEach(Target::close);
    }

    Gpu gpu() {
        return gpu;
    }

    Optional<PlainMix> mix() {
        return mix;
    }

    /** The frame, which may be packed. */
    Target result() {
        return result;
    }

    /** The frame in a target whose bytes are RGBA with no padding. */
    Target rgba() {
        return result.size().width() % Target.LANES == 0 ? result : unpacked();
    }

    private Target dressed(Target blended) {
        result = blended;
        if (!artwork.isEmpty()) {
            moveToComposite();
            artwork.drawOver(composite);
        }
        return unpacked();
    }

    private Target unpacked() {
        if (result.isPacked()) {
            moveToComposite();
        }
        return result;
    }

    private void moveToComposite() {
        if (result.isPacked()) {
            gpu.repack(result, composite);
        } else {
            result.copyTo(Box.of(result.size()), composite, result.size());
        }
        result = composite;
    }

    /** Brings every layer up to the shot, without drawing. */
    private void gather(Shot shot, Size drawn, boolean readsSides, Diagnostics diagnostics) {
        Transition transition = shot.design().transition();
        from.update(
                shot.of(Role.FROM),
                drawn,
                itemsOf(shot, Role.FROM, readsSides || shot.view() == View.FROM),
                Owner.SceneItem::new,
                diagnostics);
        to.update(
                shot.of(Role.TO),
                drawn,
                itemsOf(shot, Role.TO, readsSides || shot.view() == View.TO),
                Owner.SceneItem::new,
                diagnostics);
        overlay.update(shot, drawn, overlayOf(shot), Owner.SceneItem::new, diagnostics);
        artwork.update(shot.overrunning(0), drawn, artworkOf(shot), Owner.Artwork::new, diagnostics);
        transition
                .stacks()
                .forEach((stack, parts) -> parts.stream()
                        .filter(Part::isSkipped)
                        .forEach(part -> diagnostics.error(
                                new Owner.Stacked(stack, part.id()),
                                part.effect().fault().orElseThrow() + " It is skipped.")));
    }

    private List<Item> overlayOf(Shot shot) {
        return itemsOf(shot, Role.OVERLAY, shot.view() == View.RESULT);
    }

    private List<Item> itemsOf(Shot shot, Role role, boolean seen) {
        Design design = shot.design();
        if (!seen) {
            return List.of();
        }
        return design.transition()
                .layers(role)
                .map(layers -> design.project().itemsOn(layers).stream()
                        .map(design::animated)
                        .toList())
                .orElseGet(() ->
                        role == Role.OVERLAY ? List.of() : List.of(gpu.kit().standIn(role)));
    }

    private static List<Item> artworkOf(Shot shot) {
        return showsArtwork(shot) ? shot.design().transition().artwork() : List.of();
    }

    private static boolean showsArtwork(Shot shot) {
        return shot.view() == View.RESULT || shot.view() == View.ARTWORK;
    }
}
