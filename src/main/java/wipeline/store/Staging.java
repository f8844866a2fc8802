package wipeline.store;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import wipeline.model.FileNames;
import wipeline.problem.WipelineException;

/**
 * Output that appears whole or not at all. Files are written beside their destinations under hidden names, and take
 * their places on {@link #commit}. Closing, or the end of the process, removes whatever has not.
 */
public final class Staging implements AutoCloseable {
    private final Map<Path, Path> drafts = new LinkedHashMap<>();
    private final Deque<Path> madeFolders = new ArrayDeque<>();
    private final Thread cleanUpOnExit = new Thread(this::discard);
    private boolean discarded;

    public Staging() {
        Runtime.getRuntime().addShutdownHook(cleanUpOnExit);
    }

    public static void write(Path file, byte[] content) {
        try (Staging staging = new Staging()) {
            staging.add(file, content);
            staging.commit();
        }
    }

    /** Refuses an output that would replace something that is being read. */
    public static void requireApart(Path output, Path input) {
        try {
            if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                throw new WipelineException(output + " is one of the inputs, and would be lost. Choose another name.");
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("read", input, failure);
        }
    }

    public void add(Path destination, byte[] content) {
        try {
            Files.write(draftFor(destination), content, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
        } catch (IOException failure) {
            throw WipelineException.cannot("write", destination, failure);
        }
    }

    /** An empty file to fill, with the destination's extension. */
    public synchronized Path draftFor(Path destination) {
        try {
            if (discarded) {
                throw new InterruptedIOException("stopped");
            }
            boolean replaces = Files.exists(destination);
            // Through a link, so that the link stays one.
            Path target = replaces ? destination.toRealPath() : destination.toAbsolutePath();
            if (replaces && !Files.isRegularFile(target)) {
                throw new IOException("it is a folder or a device, not a file");
            }
            if (replaces && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            makeFolder(target.resolveSibling(""));
            Path draft = Files.createFile(
                    target.resolveSibling(".wipeline-" + UUID.randomUUID() + "." + FileNames.extension(target)));
            drafts.put(draft, target);
            if (replaces && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            return draft;
        } catch (IOException failure) {
            throw WipelineException.cannot("write", destination, failure);
        }
    }

    public synchronized void commit() {
        drafts.forEach((draft, target) -> {
            try {
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException failure) {
                throw WipelineException.cannot("write", target, failure);
            }
        });
        drafts.clear();
        madeFolders.clear();
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(cleanUpOnExit);
        } catch (IllegalStateException _) {
            // The process is ending, and the hook has nothing left to do.
        }
    }

    private void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            makeFolder(folder.resolveSibling(""));
            madeFolders.push(Files.createDirectory(folder));
        }
    }

    private synchronized void discard() {
        discarded = true;
        // A draft that cannot be deleted must not hide the failure that led here.
        Stream.concat(drafts.keySet().stream(), madeFolders.stream())
                .forEach(path -> path.toFile().delete());
    }
}
