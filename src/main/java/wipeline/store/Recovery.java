package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import wipeline.effect.Folders;
import wipeline.effect.SourceText;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.problem.WipelineException;

/**
 * One window's copy of its unsaved work. A lock on it shows that the window is alive; the system lets go of that however
 * the process ends, which is how the next start knows a copy for an orphan.
 */
public final class Recovery implements AutoCloseable {
    private static final String LOCK = "lock";

    private final ProjectFiles files;
    private final Path lockFile;
    private final FileChannel lock;

    /** @param origin the file that it was opened from, if it had one */
    public record Work(Project project, Optional<Path> origin) {}

    private Recovery(ProjectFiles files, Path lockFile, FileChannel lock) {
        this.files = files;
        this.lockFile = lockFile;
        this.lock = lock;
    }

    public static Recovery begin(ProjectFiles files, Path folder) {
        try {
            return claim(
                            files,
                            Files.createFile(Files.createDirectories(folder).resolve(UUID.randomUUID() + "." + LOCK)))
                    .orElseThrow();
        } catch (IOException failure) {
            throw WipelineException.cannot("keep a recovery copy in", folder, failure);
        }
    }

    /** Takes over one copy whose window is gone, and clears away what others left with nothing in it. */
    public static Optional<Recovery> adoptOrphan(ProjectFiles files, Path folder) {
        for (Path lockFile : Folders.filesIn(folder, LOCK)) {
            Optional<Recovery> claimed = claim(files, lockFile);
            if (claimed.filter(orphan -> Files.exists(orphan.copy())).isPresent()) {
                return claimed;
            }
            claimed.ifPresent(Recovery::close);
        }
        return Optional.empty();
    }

    public void keep(Work work) {
        Staging.write(note(), work.origin().map(Path::toString).orElse("").getBytes(UTF_8));
        files.write(work.project(), copy());
    }

    public Work read() {
        return new Work(
                files.read(copy(), Strictness.EDIT),
                Optional.of(SourceText.read(note()))
                        .filter(path -> !path.isEmpty())
                        .map(Path::of));
    }

    /** For when nothing is unsaved. */
    public void clear() {
        Stream.of(copy(), note()).forEach(file -> file.toFile().delete());
    }

    /** Lets go, and leaves the copy for the next start. */
    public void leave() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw WipelineException.cannot("unlock", lockFile, failure);
        }
    }

    /** Throws the copy away. */
    @Override
    public void close() {
        clear();
        leave();
        lockFile.toFile().delete();
    }

    private Path copy() {
        return lockFile.resolveSibling(FileNames.stem(lockFile) + "." + ProjectFiles.EXTENSION);
    }

    private Path note() {
        return lockFile.resolveSibling(FileNames.stem(lockFile) + ".origin");
    }

    private static Optional<Recovery> claim(ProjectFiles files, Path lockFile) {
        try {
            FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                return Optional.of(new Recovery(files, lockFile, channel));
            }
            channel.close();
        } catch (IOException | OverlappingFileLockException _) {
            // Its window has it, or has just closed.
        }
        return Optional.empty();
    }
}
