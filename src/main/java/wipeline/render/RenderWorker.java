package wipeline.render;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wipeline.render.gpu.BlendBuild;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.RenderKit;

/** A second renderer on a thread of its own, for work that must never hold up the viewport. */
public final class RenderWorker implements AutoCloseable {
    /** After this long without a job, the context and all that it holds are given back. */
    private static final long IDLE_SECONDS = 10;

    private static final long CLOSING_SECONDS = 1;

    private final RenderKit kit;
    private final ScheduledThreadPoolExecutor thread;
    private Future<?> idleRelease = CompletableFuture.completedFuture(true);
    private @Nullable Gpu gpu;
    private @Nullable Renderer renderer;

    private final BlendBuild build;

    public RenderWorker(RenderKit kit, String name) {
        this(kit, name, BlendBuild.QUICKEST);
    }

    public RenderWorker(RenderKit kit, String name, BlendBuild build) {
        this.kit = kit;
        this.build = build;
        thread = new ScheduledThreadPoolExecutor(
                1, Thread.ofPlatform().daemon().name(name).factory(), new ThreadPoolExecutor.DiscardPolicy());
        thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        thread.setRemoveOnCancelPolicy(true);
    }

    /** Jobs run in turn. One that is cancelled before its turn is skipped. */
    public <T> CompletableFuture<T> submit(Function<Renderer, T> job) {
        if (thread.isShutdown()) {
            return CompletableFuture.failedFuture(new CancellationException());
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    if (renderer == null) {
                        gpu = new Gpu(kit, build);
                        renderer = new Renderer(gpu);
                    }
                    try {
                        return job.apply(renderer);
                    } catch (CancellationException stopped) {
                        throw stopped;
                    } catch (IllegalStateException failure) {
                        // An error of OpenGL's may have left the context in any state.
                        release();
                        throw failure;
                    } finally {
                        idleRelease.cancel(false);
                        idleRelease = thread.schedule(this::release, IDLE_SECONDS, TimeUnit.SECONDS);
                    }
                },
                thread);
    }

    /** A job that is stuck in the driver cannot be stopped, and is left behind. */
    @Override
    public void close() {
        thread.execute(this::release);
        thread.shutdown();
        try {
            thread.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private void release() {
        if (gpu != null) {
            gpu.close();
        }
        gpu = null;
        renderer = null;
    }
}
