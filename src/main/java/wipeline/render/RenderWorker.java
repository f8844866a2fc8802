package wipeline.render;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A second renderer on a thread of its own, for work that must never hold up the viewport. */
public final class RenderWorker implements AutoCloseable {
    private final RenderKit kit;
    private final ExecutorService thread;
    private @Nullable Gpu gpu;
    private @Nullable Renderer renderer;

    public RenderWorker(RenderKit kit, String name) {
        this.kit = kit;
        thread = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().daemon().name(name).factory());
    }

    /** Jobs run in turn. One that is cancelled before its turn is skipped. */
    public <T> CompletableFuture<T> submit(Function<Renderer, T> job) {
        if (thread.isShutdown()) {
            return CompletableFuture.failedFuture(new CancellationException());
        }
        return CompletableFuture.supplyAsync(
                () -> {
                    if (renderer == null) {
                        gpu = new Gpu(kit);
                        renderer = new Renderer(gpu);
                    }
                    try {
                        return job.apply(renderer);
                    } catch (IllegalStateException failure) {
                        release();
                        throw failure;
                    }
                },
                thread);
    }

    /** Opens the context while the caller gets on with something else. A failure is met again by the first job. */
    public void warmUp() {
        var _ = submit(renderer -> renderer);
    }

    @Override
    public void close() {
        thread.execute(this::release);
        thread.close();
    }

    private void release() {
        if (gpu != null) {
            gpu.close();
        }
        gpu = null;
        renderer = null;
    }
}
