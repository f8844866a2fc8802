package wipeline.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.disk.RealPaths;
import wipeline.problem.WipelineException;

/** How one project file names other files: from the folder that it really lies in, with forward slashes. */
final class ProjectPaths {
    private static final Pattern NETWORK_ADDRESS = Pattern.compile("(//|[A-Za-z][\\w+.-]+://).*", Pattern.DOTALL);

    private final Path folder;
    private final Path speltFolder;
    private final boolean trusted;
    private final Map<Path, Path> writtenFolders = new HashMap<>();

    /** @param trusted whether this machine wrote it for itself, so that it may name a network share */
    ProjectPaths(Path projectFile, boolean trusted) {
        this(
                RealPaths.of(projectFile).resolveSibling(""),
                projectFile.toAbsolutePath().normalize().resolveSibling(""),
                trusted);
    }

    private ProjectPaths(Path folder, Path speltFolder, boolean trusted) {
        this.folder = folder;
        this.speltFolder = speltFolder;
        this.trusted = trusted;
    }

    /** For paths that the user types. */
    static ProjectPaths inWorkingFolder() {
        Path here = Path.of("").toAbsolutePath();
        return new ProjectPaths(here, here, true);
    }

    Path read(String text) {
        String path = text.replace('\\', '/');
        if (!trusted && NETWORK_ADDRESS.matcher(path).matches()) {
            throw new WipelineException("a network address is never opened; give a file beside the project");
        }
        try {
            // Release 0.1.0 counted from a link to the project, and a name on Linux may hold a backslash.
            List<Path> places = Stream.of(
                            RealPaths.absolute(folder.resolve(path)),
                            speltFolder.resolve(path).normalize(),
                            folder.resolve(text).normalize())
                    .distinct()
                    .toList();
            return places.size() == 1
                    ? places.getFirst()
                    : places.stream().filter(Files::exists).findFirst().orElse(places.getFirst());
        } catch (InvalidPathException failure) {
            throw new WipelineException("not a usable file name: " + failure.getReason(), failure);
        }
    }

    String write(Path file) {
        Path written = trusted || file.getParent() == null
                ? file
                : writtenFolders
                        .computeIfAbsent(file.resolveSibling(""), this::wayTo)
                        .resolve(file.getFileName());
        String text = written.toString().replace(File.separatorChar, '/');
        if (!trusted && NETWORK_ADDRESS.matcher(text).matches()) {
            throw new WipelineException(
                    file
                            + " is on a network share, which a project from elsewhere may not open. Save the project on the same share, or use a copy of that file.");
        }
        return text;
    }

    /** Of the ways to a folder, through its links or not, the one that climbs least. Another drive has no relative path. */
    private Path wayTo(Path other) {
        if (other.startsWith(folder)) {
            return folder.relativize(other);
        }
        List<Path> spellings = new ArrayList<>();
        for (Path above = other; above != null; above = above.getParent()) {
            spellings.addFirst(RealPaths.of(above).resolve(above.relativize(other)));
        }
        return spellings.stream()
                .filter(spelling -> Objects.equals(spelling.getRoot(), folder.getRoot()))
                .map(folder::relativize)
                .min(Comparator.comparingLong(ProjectPaths::climbs))
                .orElse(other);
    }

    private static long climbs(Path way) {
        return IntStream.range(0, way.getNameCount())
                .filter(i -> way.getName(i).toString().equals(".."))
                .count();
    }
}
