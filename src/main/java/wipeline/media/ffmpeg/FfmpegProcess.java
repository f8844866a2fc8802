package wipeline.media.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One run of FFmpeg. As a child process, it cannot crash the editor and can always be stopped. */
public final class FfmpegProcess implements AutoCloseable {
    private static final int MOST_COMPLAINTS = 20;

    /** What a pipe holds. For each longer read or write, Java would take fresh memory from the system. */
    private static final int PIPE_BYTES = 1 << 16;

    @FunctionalInterface
    public interface Reading<T> {
        T from(DataInputStream output) throws IOException;
    }

    private final DataInputStream output;
    private final OutputStream feed;

    private final Process process;

    /** A child does not die with its parent, and an encoder would go on to finish a file that nobody wants. */
    private final Thread stopOnExit = new Thread(this::stop);

    private final CompletableFuture<List<String>> complaints;

    FfmpegProcess(Process process) {
        this.process = process;
        output = new DataInputStream(new BufferedInputStream(process.getInputStream(), PIPE_BYTES));
        feed = new BufferedOutputStream(process.getOutputStream(), PIPE_BYTES);
        Runtime.getRuntime().addShutdownHook(stopOnExit);
        complaints = CompletableFuture.supplyAsync(
                () -> {
                    List<String> first = new ArrayList<>();
                    // All are read, or a full pipe would stop the process.
                    process.errorReader(UTF_8)
                            .lines()
                            .filter(_ -> first.size() < MOST_COMPLAINTS)
                            .forEach(first::add);
                    return first;
                },
                Thread.ofPlatform().daemon().name("ffmpeg errors")::start);
    }

    public InputStream output() {
        return output;
    }

    /** If the output ends too soon because FFmpeg failed, its own words say why. */
    public <T> T read(Reading<T> reading) throws IOException {
        try {
            return reading.from(output);
        } catch (EOFException ended) {
            awaitSuccess();
            throw ended;
        }
    }

    public OutputStream feed() {
        return feed;
    }

    public void awaitSuccess() throws IOException {
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            throw new IOException(FfmpegErrors.explain(status, complaints.join()));
        }
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(stopOnExit);
        } catch (IllegalStateException _) {
            // The process is ending, and the hook has nothing left to do.
        }
    }

    private void stop() {
        process.destroyForcibly().onExit().join();
    }
}
