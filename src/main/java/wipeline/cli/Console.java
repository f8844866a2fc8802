package wipeline.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.Charset;
import java.util.function.Function;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import wipeline.export.Progress;
import wipeline.problem.WipelineException;

/**
 * The standard streams.
 *
 * @param watched whether a person is looking at standard error, and would like a progress bar
 */
public record Console(OutputStream bytes, PrintWriter out, PrintWriter err, boolean watched) {
    public static Console of(OutputStream output, OutputStream errors, Charset charset, boolean watched) {
        return new Console(
                output, new PrintWriter(output, true, charset), new PrintWriter(errors, true, charset), watched);
    }

    /** For a file descriptor, the channel writes straight from the frame's own memory. */
    void writeFrame(int frame, ByteBuffer pixels) {
        WritableByteChannel channel = Channels.newChannel(bytes);
        try {
            while (pixels.hasRemaining()) {
                channel.write(pixels);
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("write", "frame " + frame + " to standard output", failure);
        }
    }

    void error(String message) {
        err.println("wipeline: " + message);
    }

    void warn(String message) {
        err.println("wipeline: warning: " + message);
    }

    <T> T withProgress(String task, Function<Progress, T> job) {
        if (!watched) {
            return job.apply(Progress.UNWATCHED);
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setUpdateIntervalMillis(200)
                .clearDisplayOnFinish()
                .setConsumer(new ConsoleProgressBarConsumer(System.err, 78))
                .setStyle(ProgressBarStyle.ASCII)
                .build()) {
            return job.apply((done, total) -> bar.maxHint(total).stepTo(done));
        }
    }
}
