package wipeline.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import wipeline.effect.SourceText;
import wipeline.problem.WipelineException;
import wipeline.store.Staging;

/** Writes an export's files into a folder, replacing only those that an earlier export made. */
public final class OwnedFolder implements AutoCloseable {
    /** Engines skip names that start with a dot. */
    private static final String MANIFEST = ".wipeline-export";

    private final Path folder;
    private final Set<String> earlier;
    private final Set<String> written = new TreeSet<>();
    private final Staging staging;

    public OwnedFolder(Path folder) {
        this.folder = folder;
        Path manifest = folder.resolve(MANIFEST);
        earlier = Files.exists(manifest)
                ? SourceText.read(manifest)
                        .lines()
                        .filter(OwnedFolder::isPlainName)
                        .collect(Collectors.toSet())
                : Set.of();
        staging = new Staging();
    }

    public static void write(Path folder, Map<String, byte[]> files) {
        try (OwnedFolder owned = new OwnedFolder(folder)) {
            files.forEach(owned::add);
            owned.commit();
        }
    }

    public void add(String name, byte[] content) {
        staging.add(claim(name), content);
    }

    /** An empty file to fill. */
    public Path draftFor(String name) {
        return staging.draftFor(claim(name));
    }

    public void commit() {
        staging.add(
                folder.resolve(MANIFEST),
                written.stream().collect(joining("\n", "", "\n")).getBytes(UTF_8));
        staging.commit();
        // A leftover that cannot be deleted does no harm, and the export itself is whole.
        earlier.stream()
                .filter(name -> !written.contains(name))
                .forEach(name -> folder.resolve(name).toFile().delete());
    }

    @Override
    public void close() {
        staging.close();
    }

    private Path claim(String name) {
        Path file = folder.resolve(name);
        if (!earlier.contains(name) && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new WipelineException(
                    file + " is not from an earlier export, and would be lost. Choose a new or empty folder.");
        }
        written.add(name);
        return file;
    }

    /** The manifest is only text, so it must not be able to name anything outside the folder. */
    private static boolean isPlainName(String name) {
        return name.matches("(\\w+/)?\\w[\\w.-]*");
    }
}
