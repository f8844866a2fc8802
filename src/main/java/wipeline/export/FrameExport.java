package wipeline.export;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import wipeline.model.Timing;
import wipeline.render.Renderer;
import wipeline.render.Shot;

/** Renders frames into a sink. Drawing the next frame overlaps with writing those before, in a fixed few buffers. */
public final class FrameExport {
    private static final int WRITERS = 2;

    private record InFlight(ByteBuffer pixels, CompletableFuture<Void> written) {}

    private FrameExport() {}

    /** Every frame of the transition that {@code first} is a shot of. */
    public static List<Shot> everyFrame(Shot first) {
        Timing timing = first.design().timing();
        return IntStream.range(0, timing.frames())
                .mapToObj(frame -> first.at(timing.progressOf(frame)))
                .toList();
    }

    /** Finishes and closes the sink. Returns the warnings that came up. */
    public static Set<String> run(Renderer renderer, List<Shot> shots, FrameSink sink, Progress progress) {
        Set<String> warnings = new LinkedHashSet<>();
        Deque<InFlight> inFlight = new ArrayDeque<>();
        try (sink;
                ExecutorService writers = Executors.newFixedThreadPool(sink.takesAnyOrder() ? WRITERS : 1)) {
            for (int i = 0; i < shots.size(); i++) {
                int frame = i;
                progress.report(frame, shots.size());
                warnings.addAll(renderer.drawExactly(shots.get(frame)));
                ByteBuffer pixels = inFlight.size() > WRITERS
                        ? await(inFlight.removeFirst())
                        : ByteBuffer.allocateDirect(4 * shots.get(frame).size().area());
                renderer.readRgba(pixels.clear());
                inFlight.addLast(
                        new InFlight(pixels, CompletableFuture.runAsync(() -> sink.write(frame, pixels), writers)));
            }
            inFlight.forEach(FrameExport::await);
            sink.finish();
        }
        progress.report(shots.size(), shots.size());
        return warnings;
    }

    private static ByteBuffer await(InFlight frame) {
        frame.written().join();
        return frame.pixels();
    }
}
