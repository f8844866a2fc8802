package wipeline.render.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector4f;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Placement;
import wipeline.model.Size;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Box;
import wipeline.render.gl.MultisampleTarget;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.TextureCache;

/** One layer mask, or the artwork, with the framebuffer that it is drawn into. */
public final class LayerPass implements AutoCloseable {
    private final Gpu gpu;
    private final SceneBuilder builder;
    private final TextureCache textureCache = new TextureCache();
    private final QuadPainter quads;
    private final BodyPainter bodies;
    private final Target target = new Target(Texture.Format.COLOR);
    private final MultisampleTarget multisampled;
    private SceneFrame frame = SceneFrame.empty(new Size(1, 1));
    private Optional<SceneFrame> drawn = Optional.empty();
    private int revision;

    public LayerPass(Gpu gpu) {
        this.gpu = gpu;
        multisampled = gpu.multisampled();
        builder = new SceneBuilder(gpu.kit().media());
        quads = new QuadPainter(gpu, textureCache);
        bodies = new BodyPainter(gpu, textureCache);
    }

    public void update(
            Shot shot, Size drawn, List<Item> items, Function<String, Owner> ownerOf, Diagnostics diagnostics) {
        frame = builder.build(shot, items, ownerOf, diagnostics).sized(drawn);
    }

    public SceneFrame frame() {
        return frame;
    }

    /** Its picture, which is drawn only if the frame has changed. */
    public Target picture() {
        if (!drawn.equals(Optional.of(frame))) {
            drawn = Optional.empty();
            target.bind(frame.size());
            Pipeline.clearColor();
            paint(target);
            drawn = Optional.of(frame);
            revision++;
        }
        return target;
    }

    /** Counts the times that the picture has been drawn. */
    public int revision() {
        return revision;
    }

    /** Lays it over a finished picture. */
    public void drawOver(Target below) {
        if (frame.drawables().isEmpty()) {
            return;
        }
        if (frame.drawables().stream()
                .anyMatch(drawable -> drawable instanceof Drawable.Quad quad && !quad.isNormal())) {
            // A blend mode has to meet the real background, which its own framebuffer lacks.
            paint(below);
            return;
        }
        Target own = picture();
        below.bind(frame.size());
        Pipeline.blended(Placement.BlendMode.NORMAL, () -> gpu.copy(own, frame.boundsOf(frame.drawables()), false));
    }

    @Override
    public void close() {
        textureCache.close();
        bodies.close();
        target.close();
    }

    private void paint(Target canvas) {
        bodies.prepareShadow(frame);
        if (frame.world().isPresent()) {
            multisampled.bind(frame.size());
            Pipeline.clearDepth();
        }
        canvas.bind(frame.size());
        List<Drawable> rest = frame.drawables();
        while (!rest.isEmpty()) {
            boolean inWorld = rest.getFirst().inWorld();
            List<Drawable> run = rest.stream()
                    .takeWhile(drawable -> drawable.inWorld() == inWorld)
                    .toList();
            if (inWorld) {
                paintWorld(run, canvas);
            } else {
                run.forEach(this::paint);
            }
            rest = rest.subList(run.size(), rest.size());
        }
        textureCache.sweep();
    }

    /** Multisampling is slow in software, so only the rectangle that holds 3D items goes through it. */
    private void paintWorld(List<Drawable> run, Target canvas) {
        Box part = frame.boundsOf(run);
        if (part.isEmpty()) {
            return;
        }
        multisampled.bind(frame.size());
        gpu.copy(canvas, part, false);
        // Near ones first spares shading what they hide; far ones first is what blending needs.
        List<Drawable> nearestFirst =
                run.stream().sorted(Comparator.comparingDouble(this::depthOf)).toList();
        Predicate<Drawable> solid = drawable -> drawable instanceof Drawable.Body body && !body.isTranslucent();
        Pipeline.depthTested(true, () -> nearestFirst.stream().filter(solid).forEach(this::paint));
        run.stream()
                .filter(solid.negate())
                .sorted(Comparator.comparingDouble(this::depthOf).reversed())
                .forEach(drawable -> Pipeline.depthTested(drawable instanceof Drawable.Quad, () -> paint(drawable)));
        multisampled.resolve(part, canvas);
    }

    private void paint(Drawable drawable) {
        switch (drawable) {
            case Drawable.Quad quad -> quads.draw(quad);
            case Drawable.Body body -> bodies.draw(body, frame.world().orElseThrow());
        }
    }

    private double depthOf(Drawable drawable) {
        Vector3f middle = drawable instanceof Drawable.Body body
                ? body.geometry().bounds().center()
                : new Vector3f(0.5f, 0.5f, 0);
        return frame.toClip(drawable).transform(new Vector4f(middle, 1)).z;
    }
}
