package wipeline.export;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import wipeline.media.video.PixelLayout;
import wipeline.problem.WipelineException;
import wipeline.render.Readout;
import wipeline.render.Renderer;

/** Renders frames into a sink. Drawing a frame overlaps with reading back the one before, and with writing earlier ones. */
final class FrameExport {
    private static final int WRITERS = 2;

    private FrameExport() {}

    /** Returns the warnings that came up. */
    static Set<String> run(
            Renderer renderer, FrameSource source, PixelLayout layout, FrameSink sink, Progress progress) {
        Set<String> warnings = new LinkedHashSet<>();
        Deque<CompletableFuture<?>> writing = new ArrayDeque<>();
        // The writers are closed first, since they read the readout's memory.
        try (Readout readout = new Readout(renderer, layout, source.size(), WRITERS + 2);
                ExecutorService writers = Executors.newFixedThreadPool(sink.takesAnyOrder() ? WRITERS : 1)) {
            for (int next = 0; next <= source.frames(); next++) {
                if (next < source.frames()) {
                    progress.report(next, source.frames());
                    warnings.addAll(source.draw(renderer, next));
                    if (writing.size() > WRITERS) {
                        WipelineException.await(writing.removeFirst());
                    }
                    readout.start(next);
                }
                if (next > 0) {
                    int frame = next - 1;
                    Readout.Pixels pixels = readout.finish(frame);
                    if (pixels.lostAlpha()) {
                        warnings.add(
                                "MP4 has no alpha, so what is transparent is black. WebM, MOV, WebP and PNG keep it.");
                    }
                    writing.addLast(CompletableFuture.runAsync(() -> sink.write(frame, pixels.bytes()), writers));
                }
            }
            writing.forEach(WipelineException::await);
        }
        return warnings;
    }
}
