package wipeline.render.scene;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import wipeline.media.MediaLibrary;
import wipeline.media.Visual;
import wipeline.media.load.Source;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Emoji;
import wipeline.media.picture.Figure;
import wipeline.media.picture.Fonts;
import wipeline.media.picture.Lettering;
import wipeline.media.picture.Picture;
import wipeline.media.video.Clip;
import wipeline.media.video.Framing;
import wipeline.model.Flat;
import wipeline.model.FrameRate;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Owner;
import wipeline.model.Placement;
import wipeline.model.Rgba;
import wipeline.model.Size;
import wipeline.model.Snapshot;
import wipeline.model.Value;
import wipeline.render.frame.Loads;
import wipeline.render.frame.Shot;

/** Places one frame's flat items, front to back, and fetches their pixels at the size at which they are seen. */
final class QuadBuilder {
    /** In the world, a flat item as tall as the canvas is this many units tall. */
    private static final double CANVAS_HEIGHT_IN_WORLD = 4;

    private static final int LONGEST_BITMAP_SIDE = 8192;

    /** An item before it is placed: its extent in output pixels about its position, and how to fill it at a size. */
    private record Content(Rectangle2D extent, Rgba tint, Function<Size, Optional<Drawable.Paint>> paint) {}

    private final Shot shot;
    private final CameraRig camera;
    private final MediaLibrary media;
    private final Loads loads;
    private final SceneBuilder.Purpose purpose;
    private boolean covered;

    QuadBuilder(Shot shot, CameraRig camera, MediaLibrary media, Loads loads, SceneBuilder.Purpose purpose) {
        this.purpose = purpose;
        this.shot = shot;
        this.camera = camera;
        this.media = media;
        this.loads = loads;
    }

    /** Empty for an item that cannot be seen, or has nothing to show yet. */
    Optional<Drawable> build(Owner owner, Item item, Snapshot values) {
        Optional<Content> content = contentOf(owner, item, values).or(() -> placeholder(owner));
        boolean inWorld = values.is(Placement.SPACE, Placement.Space.WORLD);
        double scale = values.number(Placement.SCALE);
        if (content.isEmpty() || content.get().extent().isEmpty() || scale == 0 || (covered && !inWorld)) {
            return Optional.empty();
        }

        Rectangle2D extent = content.get().extent();
        double sharpest = item.largest(Placement.SCALE) * (inWorld ? 2 : 1);
        Optional<Drawable.Paint> paint = standInFor(owner, item, values)
                .orElse(content.get().paint())
                .apply(Size.of(extent.getWidth() * sharpest, extent.getHeight() * sharpest))
                .or(() -> placeholder(owner).map(_ -> Drawable.Paint.Plain.MISSING));
        Matrix4f toClip = (inWorld ? inWorld(values) : onScreen(values))
                .translate((float) extent.getX(), (float) extent.getY(), 0)
                .scale((float) extent.getWidth(), (float) extent.getHeight(), 1);
        Rgba tint = content.get().tint().faded(values.number(Placement.OPACITY));
        Placement.BlendMode blendMode = values.choice(Placement.BLEND_MODE);
        // A picture that is still loading is taken for opaque until it proves otherwise.
        covered |= !inWorld
                && tint.alpha() == 1
                && blendMode == Placement.BlendMode.NORMAL
                && fillsCanvas(toClip)
                && paint.map(Drawable.Paint::isOpaque).orElse(true);
        return paint.map(ready -> new Drawable.Quad(
                owner, toClip, inWorld, extent.getWidth() * scale, extent.getHeight() * scale, ready, tint, blendMode));
    }

    /** For depth, a picture on the screen is its depth map, and a clip in the world is solid and need not be decoded. */
    private Optional<Function<Size, Optional<Drawable.Paint>>> standInFor(Owner owner, Item item, Snapshot values) {
        boolean inWorld = values.is(Placement.SPACE, Placement.Space.WORLD);
        if (purpose != SceneBuilder.Purpose.DEPTH || (inWorld && item.kind() != ItemKind.VIDEO)) {
            return Optional.empty();
        }
        return Optional.of(_ -> inWorld
                ? Optional.of(Drawable.Paint.Plain.WHITE)
                : new Reliefs(shot, media, loads).paintOf(owner, item, values));
    }

    private Optional<Content> contentOf(Owner owner, Item item, Snapshot values) {
        return switch (item.kind()) {
            case COLOR -> Optional.of(fill(values, values.color(Flat.COLOR), Drawable.Paint.Plain.WHITE));
            case GRADIENT ->
                Optional.of(fill(
                        values,
                        Rgba.WHITE,
                        new Drawable.Paint.Gradient(
                                values.is(Flat.GRADIENT, Flat.Gradient.RADIAL),
                                values.color(Flat.START_COLOR),
                                values.color(Flat.END_COLOR),
                                values.number(Flat.ANGLE))));
            case IMAGE, VIDEO -> visual(owner, item, values);
            case TEXT -> Optional.of(text(owner, values));
            case SHAPE -> {
                List<Value> form = ItemKind.SHAPE.parameters().stream()
                        .takeWhile(parameter -> !parameter.equals(Placement.SPACE))
                        .map(values::value)
                        .toList();
                yield Optional.of(figure(owner, form, () -> Figure.shape(values), Rgba.WHITE));
            }
            case MESH, MODEL, LIGHT -> Optional.empty();
        };
    }

    private Content fill(Snapshot values, Rgba tint, Drawable.Paint paint) {
        Value.Vector share = values.vector(Flat.EXTENT);
        return new Content(
                centred(shot.size().width() * share.x(), shot.size().height() * share.y()),
                tint,
                _ -> Optional.of(paint));
    }

    private Optional<Content> placeholder(Owner owner) {
        Content stripes = new Content(canvas(), Rgba.WHITE, _ -> Optional.of(Drawable.Paint.Plain.MISSING));
        return Optional.of(stripes).filter(_ -> loads.diagnostics().broken().contains(owner));
    }

    /** Whether it moves follows from the file, whichever kind of item names it. */
    private Optional<Content> visual(Owner owner, Item item, Snapshot values) {
        Source source = media.source(item.file().orElseThrow());
        FrameRate rate = shot.design().timing().rate();
        return loads.get(owner, "visual", List.of(source, rate), () -> media.visual(source, rate))
                .map(visual -> switch (visual) {
                    case Visual.Still(Picture picture) ->
                        image(owner, picture.onLayer((int) values.number(Flat.PSD_LAYER)), values);
                    case Visual.Moving(Clip clip) -> video(owner, item, clip, values);
                });
    }

    private Content image(Owner owner, Picture picture, Snapshot values) {
        picture.warnings().forEach(loads.diagnostics()::warn);
        return new Content(fitted(picture.size(), values), Rgba.WHITE, wanted -> {
            if (values.is(Flat.FIT, Flat.Fit.BLURRED)) {
                Framing framing = new Framing(wanted.atMost(LONGEST_BITMAP_SIDE), Flat.Fit.BLURRED);
                return loads.get(owner, "bitmap", List.of(picture, framing), () -> media.framed(picture, framing))
                        .map(QuadBuilder::pixels);
            }
            Size size = (picture.isVector() ? wanted : noLarger(wanted, picture.size())).atMost(LONGEST_BITMAP_SIDE);
            return loads.get(owner, "bitmap", List.of(picture, size), () -> media.bitmap(picture, size))
                    .map(QuadBuilder::pixels);
        });
    }

    private Content video(Owner owner, Item item, Clip clip, Snapshot values) {
        ClipPaints frames = new ClipPaints(shot, media, loads);
        boolean deep = purpose == SceneBuilder.Purpose.DEEP_COLOR;
        Flat.Fit fit = values.choice(Flat.FIT);
        // The decoder then gives the canvas's own pixels, which need no further drawing.
        boolean isCanvas = (fit == Flat.Fit.COVER || fit == Flat.Fit.STRETCH)
                && owner.isInScene()
                && purpose != SceneBuilder.Purpose.DEPTH
                && Placement.isUnmoved(item.settings());
        return new Content(isCanvas ? canvas() : fitted(clip.size(), values), Rgba.WHITE, wanted -> {
            Framing framing = isCanvas || fit == Flat.Fit.BLURRED
                    ? new Framing(wanted.atMost(LONGEST_BITMAP_SIDE), fit)
                    : Framing.stretched(noLarger(wanted, clip.size()));
            return frames.paintOf(owner, item, clip, framing, deep);
        });
    }

    private Content text(Owner owner, Snapshot values) {
        Lettering lettering = new Lettering(
                values.text(Flat.TEXT),
                values.text(Flat.FONT),
                values.isOn(Flat.BOLD),
                values.number(Flat.FONT_SIZE),
                values.choice(Flat.ALIGN));
        if (!Fonts.has(lettering.family())) {
            loads.diagnostics()
                    .warn("The font " + lettering.family() + " is not installed; " + Fonts.BUNDLED + " stands in.");
        }
        loads.remember(owner, "letters", lettering.text(), () -> Fonts.undrawable(lettering))
                .ifPresent(letters -> loads.diagnostics().warn("No installed font has " + letters + "."));
        Rgba color = values.color(Flat.COLOR);
        // White letters can be tinted without drawing them again, but emoji would be tinted with them.
        boolean hasEmoji = loads.remember(owner, "emoji", lettering.text(), () -> Emoji.isIn(lettering.text()));
        Rgba ink = hasEmoji ? new Rgba(color.red(), color.green(), color.blue(), 1) : Rgba.WHITE;
        return figure(
                owner,
                List.of(lettering, ink),
                () -> Figure.of(lettering, ink),
                hasEmoji ? Rgba.WHITE.faded(color.alpha()) : color);
    }

    private Content figure(Owner owner, Object form, Supplier<Figure> maker, Rgba tint) {
        Figure figure = loads.remember(owner, "figure", form, maker);
        Rectangle2D bounds = figure.bounds();
        double unit = shot.pixelScale();
        Rectangle2D extent = new Rectangle2D.Double(
                bounds.getX() * unit, bounds.getY() * unit, bounds.getWidth() * unit, bounds.getHeight() * unit);
        return new Content(extent, tint, wanted -> {
            Size size = wanted.times(2)
                    .atMost(Math.clamp(wanted.longestSide(), LONGEST_BITMAP_SIDE / 2, LONGEST_BITMAP_SIDE));
            return Optional.of(new Drawable.Paint.Pixels(
                    loads.remember(owner, "bitmap", List.of(figure, size), () -> figure.paint(size)), true));
        });
    }

    private Rectangle2D fitted(Size picture, Snapshot values) {
        double across = (double) shot.size().width() / picture.width();
        double down = (double) shot.size().height() / picture.height();
        DoubleFunction<Rectangle2D> scaled = factor -> centred(picture.width() * factor, picture.height() * factor);
        return switch (values.choice(Flat.FIT)) {
            case COVER -> scaled.apply(Math.max(across, down));
            case CONTAIN -> scaled.apply(Math.min(across, down));
            case NATURAL -> scaled.apply(shot.pixelScale());
            case STRETCH -> canvas();
            // A depth map is that of the sharp picture.
            case BLURRED -> purpose == SceneBuilder.Purpose.DEPTH ? scaled.apply(Math.min(across, down)) : canvas();
        };
    }

    private Rectangle2D canvas() {
        return centred(shot.size().width(), shot.size().height());
    }

    private Matrix4f onScreen(Snapshot values) {
        Value.Vector position = values.vector(Placement.POSITION);
        return CameraRig.screenToClip(shot.size())
                .translate(
                        (float) (position.x() * shot.size().width()),
                        (float) ((1 - position.y()) * shot.size().height()),
                        0)
                .rotateZ((float) -Math.toRadians(values.number(Placement.ROTATION)))
                .scale((float) values.number(Placement.SCALE));
    }

    private Matrix4f inWorld(Snapshot values) {
        float unit = (float) (CANVAS_HEIGHT_IN_WORLD / shot.size().height());
        return camera.worldToClip()
                .mul(CameraRig.placing(values), new Matrix4f())
                .scale(unit, -unit, unit);
    }

    private static boolean fillsCanvas(Matrix4fc toClip) {
        Vector3f min = new Vector3f();
        Vector3f max = new Vector3f();
        toClip.invert(new Matrix4f()).transformAab(-1, -1, 0, 1, 1, 0, min, max);
        return Math.min(min.x, min.y) > -1e-6 && Math.max(max.x, max.y) < 1 + 1e-6;
    }

    private static Drawable.Paint pixels(Bitmap bitmap) {
        return new Drawable.Paint.Pixels(bitmap, false);
    }

    private static Size noLarger(Size wanted, Size own) {
        return new Size(Math.min(wanted.width(), own.width()), Math.min(wanted.height(), own.height()));
    }

    private static Rectangle2D centred(double width, double height) {
        return new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    }
}
