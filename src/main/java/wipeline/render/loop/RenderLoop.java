package wipeline.render.loop;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import wipeline.media.picture.Alpha;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.problem.WipelineException;
import wipeline.render.Renderer;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Box;
import wipeline.render.gl.Pipeline;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.RenderKit;
import wipeline.render.scene.SceneFrame;

/**
 * The thread that draws the viewport. Requests go into a one-slot mailbox where the newest wins, so it may skip
 * positions but always ends on the last one. With no request it sleeps.
 */
public final class RenderLoop implements AutoCloseable {
    /** After this long without a request, the last one is drawn once more, at rest and with all its pixels. */
    private static final long REST_MILLIS = 200;

    /** One picture of the viewport: {@code part} of a shot, stretched to {@code size}. */
    public record Pane(Shot shot, Box part, Size size) {
        public static Pane whole(Shot shot) {
            return new Pane(shot, Box.of(shot.size()), shot.size());
        }

        /** The pixels to draw. A zoomed pane is there to show its own, and keeps them. */
        private Size coarser(int factor) {
            return equals(whole(shot))
                    ? new Size(Math.ceilDiv(size.width(), factor), Math.ceilDiv(size.height(), factor))
                    : shot.size();
        }
    }

    public record Request(List<Pane> panes, RenderMode mode) {}

    /** Premultiplied BGRA, top row first. */
    public record Picture(
            Pane pane, ByteBuffer pixels, boolean opaque, List<SceneFrame> scenes, Diagnostics diagnostics) {}

    /** Called on the render thread. */
    public interface Listener {
        void started(String gpuName);

        /** Each picture's pixels must go back through {@link #release}. */
        void rendered(List<Picture> pictures);

        void failed(Throwable failure);
    }

    private final RenderKit kit;
    private final Listener listener;
    private final FramePool pool = new FramePool();
    private final Semaphore wakeUps = new Semaphore(0);
    private final Thread thread = Thread.ofPlatform().daemon().name("render").unstarted(this::run);
    private volatile Request request = new Request(List.of(), RenderMode.AT_REST);
    private volatile boolean closed;
    /** What the panes of the frame in hand took, without the work that is the same however coarse they are. */
    private long shadingNanos;

    public RenderLoop(RenderKit kit, Listener listener) {
        this.kit = kit;
        this.listener = listener;
    }

    public void start() {
        kit.media().onFileChange(wakeUps::release);
        thread.start();
    }

    public void show(Request newest) {
        request = newest;
        wakeUps.release();
    }

    public void release(Picture picture) {
        pool.giveBack(picture.pixels());
    }

    @Override
    public void close() {
        closed = true;
        wakeUps.release();
        try {
            thread.join(Duration.ofSeconds(2));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** An unexpected error may have left the context in any state, so the next request gets a new one. */
    private void run() {
        Request retried = request;
        while (!closed) {
            try (Gpu gpu = new Gpu(kit)) {
                listener.started(gpu.name());
                serve(gpu);
            } catch (InterruptedException _) {
                return;
            } catch (RuntimeException | OutOfMemoryError failure) {
                listener.failed(failure);
                // Each request gets one more try, on the new context, before the loop waits for another.
                if (request.equals(retried)) {
                    wakeUps.acquireUninterruptibly();
                }
                retried = request;
            }
        }
    }

    private void serve(Gpu gpu) throws InterruptedException {
        List<Renderer> renderers = new ArrayList<>();
        Coarseness coarseness = new Coarseness();
        List<Design> designs = List.of();
        boolean moving = false;
        boolean secondLook = false;
        while (!closed) {
            Request current = request;
            List<Design> shown =
                    current.panes().stream().map(pane -> pane.shot().design()).toList();
            if (!moving && !shown.equals(designs)) {
                coarseness = new Coarseness();
            }
            designs = shown;
            int factor = moving ? coarseness.factor() : 1;
            int compiled = gpu.compilations();
            shadingNanos = 0;
            boolean moved = moving;
            draw(current, factor, moved, gpu, renderers);
            if (moving && compiled == gpu.compilations()) {
                coarseness.note(shadingNanos / 1e6);
            }

            boolean askedSoon = wakeUps.tryAcquire(REST_MILLIS, TimeUnit.MILLISECONDS);
            // Media that arrives in mid-play is no reason to draw all the pixels.
            moving = askedSoon && (moving || !request.equals(current));
            secondLook = !askedSoon && !secondLook && (moved || current.mode() == RenderMode.AT_REST);
            if (!askedSoon && !secondLook) {
                wakeUps.acquire();
            }
            wakeUps.drainPermits();
        }
    }

    private void draw(Request current, int factor, boolean moving, Gpu gpu, List<Renderer> renderers) {
        // Footage is decoded ahead for one pane only, since each would need its own copy.
        Shot.Use use = current.panes().size() > 1 ? Shot.Use.ALONE : moving ? Shot.Use.MOVING : Shot.Use.RESTING;
        while (renderers.size() < current.panes().size()) {
            renderers.add(new Renderer(gpu));
        }
        while (renderers.size() > Math.max(1, current.panes().size())) {
            renderers.removeLast().close();
        }
        try {
            listener.rendered(IntStream.range(0, current.panes().size())
                    .mapToObj(i -> draw(current.panes().get(i), factor, use, current.mode(), renderers.get(i)))
                    .toList());
        } catch (WipelineException failure) {
            listener.failed(failure);
        }
    }

    private Picture draw(Pane pane, int factor, Shot.Use use, RenderMode mode, Renderer renderer) {
        Size drawn = pane.coarser(factor);
        long start = System.nanoTime();
        Diagnostics diagnostics = renderer.draw(pane.shot().usedAs(use), drawn, mode);
        Pipeline.finish();
        shadingNanos += System.nanoTime() - start;
        if (diagnostics.isLoading()) {
            var _ = diagnostics.nextLoad().thenRun(wakeUps::release);
        }
        Box part = pane.part().within(Box.of(drawn));
        if (!drawn.equals(pane.size()) || !part.equals(Box.of(drawn))) {
            renderer.magnify(part, pane.size());
        }
        ByteBuffer pixels = pool.take(pane.size());
        renderer.readBgra(pixels);
        return new Picture(pane, pixels, Alpha.isOpaque(pixels), renderer.scenes(), diagnostics);
    }
}
