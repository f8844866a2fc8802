package wipeline.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.function.Predicate;
import wipeline.problem.WipelineException;

/** A file that a job has claimed. Nothing is on disk until it is first written. */
public final class Draft {
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Staging staging;
    private final Path destination;
    private final Path target;
    private final Predicate<Path> mayReplace;
    private Optional<Path> file = Optional.empty();
    private Optional<Content> pending = Optional.empty();

    Draft(Staging staging, Path destination, Predicate<Path> mayReplace) {
        this.staging = staging;
        this.destination = destination;
        // Through a link, so that the link stays one.
        target = RealPaths.of(destination);
        this.mayReplace = mayReplace;
    }

    /** The hidden file to fill, which has the destination's extension. */
    public Path file() {
        synchronized (staging) {
            try {
                file = Optional.of(file.isPresent() ? file.get() : staging.makeDraftOf(target));
                return file.get();
            } catch (IOException failure) {
                throw WipelineException.cannot("write", destination, failure);
            }
        }
    }

    /** What to write on commit. */
    public Draft willHold(Content content) {
        pending = Optional.of(content);
        return this;
    }

    public Draft willHold(byte[] content) {
        return willHold(out -> out.write(content));
    }

    /** Writes it now, and waits for the disk, so that a power cut cannot leave an empty file in the old one's place. */
    public void write(Content content) {
        write(content, true);
    }

    /** Does not wait for the disk, for files that come by the thousand and can be made again. */
    public void writeUnsynced(byte[] content) {
        write(out -> out.write(content), false);
    }

    public void makeExecutable() {
        file().toFile().setExecutable(true, false);
    }

    void writePending() {
        pending.ifPresent(this::write);
    }

    Path destination() {
        return destination;
    }

    Path target() {
        return target;
    }

    /** Whether its place is empty, or holds a file that is this job's to replace. */
    boolean hasRoom() {
        return !Files.exists(destination, NOFOLLOW_LINKS) || mayReplace.test(destination);
    }

    private void write(Content content, boolean synced) {
        try (FileChannel channel = FileChannel.open(file(), StandardOpenOption.WRITE)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
            if (synced) {
                channel.force(false);
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("write", destination, failure);
        }
    }
}
