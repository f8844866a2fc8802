package wipeline.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wipeline.model.FileNames;
import wipeline.problem.WipelineException;

/**
 * One job's output, which appears whole or not at all. The job first claims every file, then fills hidden drafts beside
 * them, and these take their places on {@link #commit}. Closing, or the end of the process, takes back anything less.
 */
public final class Staging implements AutoCloseable {
    private final Journal journal;
    private final ProtectedFiles kept;
    private final Map<String, Draft> claims = new LinkedHashMap<>();
    private final List<Path> leftovers = new ArrayList<>();
    private final Thread closeOnExit = new Thread(this::settle);
    private boolean closed;

    Staging(Journal journal, ProtectedFiles kept) {
        this.journal = journal;
        this.kept = kept;
        Runtime.getRuntime().addShutdownHook(closeOnExit);
    }

    /** Claims a file that the user has named, and so means to replace. */
    public Draft replace(Path destination) {
        return claim(new Draft(this, destination, _ -> true));
    }

    /**
     * Claims a file whose name the job has made up.
     *
     * @param isEarlier whether the file that is there came from an earlier run of the same export
     */
    public Draft create(Path destination, Predicate<Path> isEarlier) {
        return claim(new Draft(this, destination, plainFile(isEarlier)));
    }

    public synchronized boolean canCreate(Path destination, Predicate<Path> isEarlier) {
        Draft draft = new Draft(this, destination, plainFile(isEarlier));
        return kept.reasonFor(destination).isEmpty() && !claims.containsKey(keyOf(draft.target())) && draft.hasRoom();
    }

    /** Has a file of an earlier run deleted on commit, unless it is claimed again or something has come to use it. */
    public synchronized void removeLeftover(Path file) {
        if (Files.isRegularFile(file, NOFOLLOW_LINKS) && kept.reasonFor(file).isEmpty()) {
            leftovers.add(RealPaths.of(file));
        }
    }

    /** A file for the job's own use, which goes when the job ends. */
    public Path scratchFile(Draft.Content content) throws IOException {
        Path file;
        synchronized (this) {
            requireOpen();
            file = Files.createTempFile("wipeline-", "").toAbsolutePath();
            journal.note(Step.of(Step.Kind.MADE_FILE, file));
        }
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.WRITE)) {
            content.writeTo(out);
        }
        return file;
    }

    public void commit() {
        claims.values().forEach(Draft::writePending);
        swapIn();
    }

    private synchronized void swapIn() {
        // A long job has given others the time to put a file in its way.
        claims.values().forEach(Staging::requireRoom);
        List<Path> dropped = leftovers.stream()
                .filter(file -> !claims.containsKey(keyOf(file)))
                .toList();
        if (claims.size() == 1 && dropped.isEmpty()) {
            // One rename is whole by itself, and leaves no moment without the file.
            claims.values().forEach(draft -> rename(draft.file(), draft.target(), draft.destination()));
        } else {
            dropped.forEach(this::setAside);
            for (Draft draft : claims.values()) {
                setAside(draft.target());
                move(Step.Kind.PLACED, draft.file(), draft.target(), draft.destination());
            }
        }
        journal.note(Step.of(Step.Kind.DONE, Path.of("")));
        journal.settle();
    }

    @Override
    public void close() {
        settle();
        try {
            Runtime.getRuntime().removeShutdownHook(closeOnExit);
        } catch (IllegalStateException _) {
            // The process is ending, and the hook has nothing left to do.
        }
    }

    Path makeDraftOf(Path target) throws IOException {
        requireOpen();
        makeFolder(target.resolveSibling(""));
        Path draft = hiddenBeside(target);
        journal.note(Step.of(Step.Kind.MADE_FILE, draft));
        Files.createFile(draft);
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        return draft;
    }

    private synchronized Draft claim(Draft draft) {
        kept.requireApart(draft.destination());
        if (claims.putIfAbsent(keyOf(draft.target()), draft) != null) {
            throw new WipelineException(
                    "Two exports would write " + draft.destination() + ". Give one of them another name.");
        }
        requireRoom(draft);
        return draft;
    }

    private static void requireRoom(Draft draft) {
        if (!draft.hasRoom()) {
            throw new WipelineException(
                    draft.destination()
                            + " is not from an earlier export to this place, and would be lost. Move it, or export somewhere else.");
        }
        Path target = draft.target();
        Path existing = Stream.iterate(target, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(target);
        try {
            if (!Files.exists(existing)) {
                throw new NoSuchFileException(target.toString());
            }
            if (existing.equals(target) && !Files.isRegularFile(target)) {
                throw new IOException("it is a folder or a device, not a file");
            }
            if (!existing.equals(target) && !Files.isDirectory(existing)) {
                throw new FileAlreadyExistsException(existing.toString());
            }
            if (!Files.isWritable(existing)) {
                throw new AccessDeniedException(target.toString());
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("write", draft.destination(), failure);
        }
    }

    private void setAside(Path file) {
        if (Files.exists(file)) {
            move(Step.Kind.SET_ASIDE, file, hiddenBeside(file), file);
        }
    }

    private void move(Step.Kind kind, Path from, Path to, Path shown) {
        journal.note(Step.moving(kind, from, to));
        rename(from, to, shown);
    }

    private static void rename(Path from, Path to, Path shown) {
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            // Windows renames no file that a program has open, and OBS keeps its stingers open.
            throw new WipelineException(
                    WipelineException.cannot("replace", shown, failure).getMessage()
                            + "\nNothing was changed. If another program has it open, close it there, or choose another name.",
                    failure);
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(folder.resolveSibling(""));
            journal.note(Step.of(Step.Kind.MADE_FOLDER, folder));
            Files.createDirectories(folder);
        }
    }

    private void requireOpen() throws IOException {
        if (closed) {
            throw new InterruptedIOException("stopped");
        }
    }

    private synchronized void settle() {
        closed = true;
        journal.settle();
    }

    /** A link is never an export's own file, and writing through it could reach anything. */
    private static Predicate<Path> plainFile(Predicate<Path> test) {
        return file -> Files.isRegularFile(file, NOFOLLOW_LINKS) && test.test(file);
    }

    private static Path hiddenBeside(Path file) {
        return file.resolveSibling(".wipeline-" + FileNames.random() + "." + FileNames.extension(file));
    }

    /** Most designers' disks tell neither case nor the two forms of an accent apart. */
    private static String keyOf(Path real) {
        return FileNames.folded(real.toString());
    }
}
