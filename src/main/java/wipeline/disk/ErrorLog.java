package wipeline.disk;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import wipeline.problem.WipelineException;

/** Where errors go that nobody expected, with their stack traces. It never grows past a megabyte. */
public record ErrorLog(Path file) {
    private static final long LARGEST = 1 << 20;

    /** Failures with a message of their own are not faults of Wipeline's, and are left out. */
    public void note(Throwable failure) {
        if (WipelineException.unwrapped(failure) instanceof WipelineException) {
            return;
        }
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(
                    file,
                    Instant.now() + " " + trace + "\n",
                    StandardOpenOption.CREATE,
                    file.toFile().length() > LARGEST
                            ? StandardOpenOption.TRUNCATE_EXISTING
                            : StandardOpenOption.APPEND);
        } catch (IOException _) {
            // The user has been told of the error itself, and a second message about the log would not help.
        }
    }

    public String read() {
        try {
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (IOException failure) {
            throw WipelineException.cannot("read", file, failure);
        }
    }
}
