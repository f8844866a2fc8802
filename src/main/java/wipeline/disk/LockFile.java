package wipeline.disk;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import wipeline.model.FileNames;
import wipeline.problem.WipelineException;

/** A file that shows a process to be alive. The system lets go of the lock however the process ends. */
public final class LockFile implements AutoCloseable {
    private static final String EXTENSION = ".lock";

    private static final int ATTEMPTS = 5;

    /** On Unix, even looking at a file that this process has locked would give the lock away. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private LockFile(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    public static LockFile create(Path folder) throws IOException {
        // Until a new file is locked, another process can take it for an orphan and delete it.
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Path file = Files.createDirectories(folder).resolve(FileNames.random() + EXTENSION);
            Optional<LockFile> lock = acquire(file, StandardOpenOption.CREATE_NEW);
            if (lock.isPresent() && Files.exists(file)) {
                return lock.get();
            }
            lock.ifPresent(LockFile::release);
        }
        throw new IOException("it cannot be locked");
    }

    /** The lock files in a folder whose processes are gone. Each is taken over as the stream reaches it. */
    public static Stream<LockFile> orphansIn(Path folder) {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Stream::of)
                .filter(name -> name.endsWith(EXTENSION))
                .sorted()
                .flatMap(name -> acquire(folder.resolve(name), StandardOpenOption.READ).stream());
    }

    /** A file of the same name with another extension. */
    public Path sibling(String extension) {
        return file.resolveSibling(FileNames.stem(file) + "." + extension);
    }

    /** Lets go, and leaves the file as an orphan. */
    public void release() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw WipelineException.cannot("unlock", file, failure);
        } finally {
            HELD.remove(file);
        }
    }

    /** Deletes the file while it is still locked, so that no process gets a lock on one that is about to go. */
    @Override
    public void close() {
        file.toFile().delete();
        release();
    }

    private static Optional<LockFile> acquire(Path file, OpenOption option) {
        if (!HELD.add(file)) {
            return Optional.empty();
        }
        try {
            FileChannel channel = FileChannel.open(file, option, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                return Optional.of(new LockFile(file, channel));
            }
            channel.close();
        } catch (IOException _) {
            // Its process has just deleted it.
        }
        HELD.remove(file);
        return Optional.empty();
    }
}
