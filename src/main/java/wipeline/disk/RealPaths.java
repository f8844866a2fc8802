package wipeline.disk;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Where a path really leads, however it is spelt or linked. */
public final class RealPaths {
    private static final int MOST_LINKS = 40;

    private RealPaths() {}

    /** With every link followed. The file need not exist. */
    public static Path of(Path path) {
        return of(path.toAbsolutePath(), MOST_LINKS);
    }

    /** Keeps links, except where one is followed by "..", which leads out of the folder that it points to. */
    public static Path absolute(Path path) {
        Path whole = path.toAbsolutePath();
        Path resolved = requireNonNull(whole.getRoot());
        for (Path name : whole) {
            boolean leavesLink = name.toString().equals("..") && Files.isSymbolicLink(resolved);
            resolved = (leavesLink ? of(resolved) : resolved).resolve(name).normalize();
        }
        return resolved;
    }

    /** Equal for all names of one file, hard links included where the system tells of them. */
    static Object identityOf(Path path) {
        try {
            Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            return key != null ? key : of(path);
        } catch (IOException _) {
            return of(path);
        }
    }

    private static Path of(Path absolute, int linksLeft) {
        try {
            return absolute.toRealPath();
        } catch (IOException _) {
            Path parent = absolute.getParent();
            if (parent == null) {
                return absolute;
            }
            Path place = of(parent, linksLeft).resolve(absolute.getFileName()).normalize();
            try {
                return linksLeft == 0 ? place : of(place.resolveSibling(Files.readSymbolicLink(place)), linksLeft - 1);
            } catch (IOException _) {
                // It is no dangling link, only a name that nothing has yet.
                return place;
            }
        }
    }
}
