package wipeline.render.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector4f;
import wipeline.media.video.Planes;
import wipeline.model.Instant;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Placement;
import wipeline.model.Range;
import wipeline.model.Size;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Box;
import wipeline.render.gl.MultisampleTarget;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.BlendBuild;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.TextureCache;

/** One layer mask, or the artwork, with the framebuffer that it is drawn into. */
public final class LayerPass implements AutoCloseable {
    private final Gpu gpu;
    private final SceneBuilder builder;
    private final TextureCache textureCache = new TextureCache();
    private final QuadPainter quads;
    private final BodyPainter bodies;
    private final FootagePainter footage;
    private final Target target;
    private final Target sum = new Target(Texture.Format.DEEP);
    private final MultisampleTarget multisampled;
    private SceneFrame frame = SceneFrame.empty(new Size(1, 1));
    /** The frames whose mean is its picture: several, if something moves while the shutter is open. */
    private List<SceneFrame> exposure = List.of(frame);

    private List<SceneFrame> drawn = List.of();
    private int revision;

    public LayerPass(Gpu gpu) {
        this.gpu = gpu;
        multisampled = gpu.multisampled();
        target = gpu.newPicture();
        builder = new SceneBuilder(
                gpu.kit().media(),
                gpu.build() == BlendBuild.DEEP ? SceneBuilder.Purpose.DEEP_COLOR : SceneBuilder.Purpose.COLOR);
        quads = new QuadPainter(gpu, textureCache);
        bodies = new BodyPainter(gpu, textureCache);
        footage = new FootagePainter(gpu);
    }

    public void update(
            Shot shot, Size drawn, List<Item> items, Function<String, Owner> ownerOf, Diagnostics diagnostics) {
        builder.begin(diagnostics);
        DoubleFunction<SceneFrame> placedAt =
                progress -> builder.build(shot, items, ownerOf, progress).sized(drawn);
        frame = placedAt.apply(shot.progress());
        Range open = new Range(
                Instant.EARLY.around(shot.design(), shot.progress()),
                Instant.LATE.around(shot.design(), shot.progress()));
        double travel = open.span() == 0 ? 0 : placedAt.apply(open.min()).travelTo(placedAt.apply(open.max()));
        int samples = (int) Math.min(Math.ceil(travel), Instant.MOST_SAMPLES);
        List<SceneFrame> before = exposure;
        exposure = samples < 2
                ? List.of(frame)
                : IntStream.range(0, samples)
                        .mapToObj(i -> placedAt.apply(open.at((i + 0.5) / samples)))
                        .toList();
        revision += exposure.equals(before) ? 0 : 1;
    }

    public SceneFrame frame() {
        return frame;
    }

    /** Its picture, which is drawn only if the frame has changed. */
    public Target picture() {
        if (!drawn.equals(exposure)) {
            drawn = List.of();
            if (exposure.size() == 1) {
                paintAlone(frame);
            } else {
                paintMean();
            }
            drawn = exposure;
        }
        return target;
    }

    /** The frame of a clip, if its picture is just that. */
    public Optional<Planes> asFootage() {
        return frame.asFootage().filter(_ -> exposure.size() == 1);
    }

    /** Counts the times that the picture has changed. */
    public int revision() {
        return revision;
    }

    /** Lays it over a finished picture. */
    public void drawOver(Target below) {
        if (isEmpty()) {
            return;
        }
        if (frame.drawables().stream()
                .anyMatch(drawable -> drawable instanceof Drawable.Quad quad && !quad.isNormal())) {
            // A blend mode has to meet the real background, which its own framebuffer lacks.
            paint(frame, below);
            return;
        }
        Target own = picture();
        below.bind(frame.size());
        Pipeline.blended(
                Placement.BlendMode.NORMAL,
                () -> gpu.copy(
                        own, exposure.size() == 1 ? frame.boundsOf(frame.drawables()) : Box.of(frame.size()), false));
    }

    public boolean isEmpty() {
        return exposure.stream().allMatch(sample -> sample.drawables().isEmpty());
    }

    @Override
    public void close() {
        textureCache.close();
        bodies.close();
        quads.close();
        footage.close();
        target.close();
        sum.close();
    }

    private void paintAlone(SceneFrame scene) {
        scene.asFootage().ifPresentOrElse(planes -> footage.paint(planes, target), () -> {
            target.bind(scene.size());
            Pipeline.clearColor();
            paint(scene, target);
        });
    }

    private void paintMean() {
        sum.bind(frame.size());
        Pipeline.clearColor();
        for (SceneFrame sample : exposure) {
            paintAlone(sample);
            sum.bind(frame.size());
            Pipeline.added(1.0 / exposure.size(), () -> gpu.copy(target, sample.boundsOf(sample.drawables()), false));
        }
        sum.copyTo(Box.of(frame.size()), target, frame.size());
    }

    private void paint(SceneFrame scene, Target canvas) {
        quads.prepare(scene);
        bodies.prepareShadow(scene);
        if (scene.world().isPresent()) {
            multisampled.bind(scene.size());
            Pipeline.clearDepth();
        }
        canvas.bind(scene.size());
        List<Drawable> rest = scene.drawables();
        while (!rest.isEmpty()) {
            boolean inWorld = rest.getFirst().inWorld();
            List<Drawable> run = rest.stream()
                    .takeWhile(drawable -> drawable.inWorld() == inWorld)
                    .toList();
            if (inWorld) {
                paintWorld(scene, run, canvas);
            } else {
                run.forEach(drawable -> paint(scene, drawable));
            }
            rest = rest.subList(run.size(), rest.size());
        }
        textureCache.sweep();
    }

    /** Multisampling is slow in software, so only the rectangle that holds 3D items goes through it. */
    private void paintWorld(SceneFrame scene, List<Drawable> run, Target canvas) {
        Box part = scene.boundsOf(run);
        if (part.isEmpty()) {
            return;
        }
        multisampled.bind(scene.size());
        gpu.copy(canvas, part, false);
        // Near ones first spares shading what they hide; far ones first is what blending needs.
        Comparator<Drawable> nearestFirst = Comparator.comparingDouble(drawable -> depthOf(scene, drawable));
        Predicate<Drawable> solid = drawable -> drawable instanceof Drawable.Body body && !body.isTranslucent();
        Pipeline.depthTested(
                true,
                () -> run.stream().filter(solid).sorted(nearestFirst).forEach(drawable -> paint(scene, drawable)));
        run.stream()
                .filter(solid.negate())
                .sorted(nearestFirst.reversed())
                .forEach(drawable ->
                        Pipeline.depthTested(drawable instanceof Drawable.Quad, () -> paint(scene, drawable)));
        multisampled.resolve(part, canvas);
    }

    private void paint(SceneFrame scene, Drawable drawable) {
        switch (drawable) {
            case Drawable.Quad quad -> quads.draw(quad);
            case Drawable.Body body -> bodies.draw(body, scene.world().orElseThrow());
        }
    }

    private static double depthOf(SceneFrame scene, Drawable drawable) {
        Vector3f middle = drawable instanceof Drawable.Body body
                ? body.geometry().bounds().center()
                : new Vector3f(0.5f, 0.5f, 0);
        return scene.toClip(drawable).transform(new Vector4f(middle, 1)).z;
    }
}
