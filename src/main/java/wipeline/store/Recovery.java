package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.disk.LockFile;
import wipeline.effect.SourceText;
import wipeline.model.Project;
import wipeline.problem.WipelineException;

/**
 * One window's copy of its unsaved work. A lock beside it tells the next start whether that window is still alive.
 */
public final class Recovery implements AutoCloseable {
    private final ProjectFiles files;
    private final LockFile lock;

    /** @param origin the file that it was opened from, if it had one */
    public record Work(Project project, Optional<Path> origin) {}

    private Recovery(ProjectFiles files, LockFile lock) {
        this.files = files;
        this.lock = lock;
    }

    public static Recovery begin(ProjectFiles files, Path folder) {
        try {
            return new Recovery(files, LockFile.create(folder));
        } catch (IOException failure) {
            throw WipelineException.cannot("keep a recovery copy in", folder, failure);
        }
    }

    /** Takes over one copy whose window is gone, and clears away what others left with nothing in it. */
    public static Optional<Recovery> adoptOrphan(ProjectFiles files, Path folder) {
        return LockFile.orphansIn(folder)
                .map(lock -> new Recovery(files, lock))
                .filter(orphan -> {
                    boolean holdsWork = Files.exists(orphan.copy());
                    if (!holdsWork) {
                        orphan.close();
                    }
                    return holdsWork;
                })
                .findFirst();
    }

    public void keep(Work work) {
        files.gate()
                .write(
                        note(),
                        out -> out.write(
                                work.origin().map(Path::toString).orElse("").getBytes(UTF_8)));
        files.writeCopy(work.project(), copy());
    }

    public Work read() {
        return new Work(
                files.readCopy(copy()),
                Optional.of(SourceText.read(note()))
                        .filter(path -> !path.isEmpty())
                        .map(Path::of));
    }

    /** For when nothing is unsaved. */
    public void clear() {
        Stream.of(copy(), note()).forEach(files.gate()::delete);
    }

    /** Lets go, and leaves the copy for the next start. */
    public void leave() {
        lock.release();
    }

    /** Throws the copy away. */
    @Override
    public void close() {
        clear();
        lock.close();
    }

    private Path copy() {
        return lock.sibling(ProjectFiles.EXTENSION);
    }

    private Path note() {
        return lock.sibling("origin");
    }
}
