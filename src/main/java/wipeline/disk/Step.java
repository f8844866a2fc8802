package wipeline.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** One change to the disk, noted before it is made so that it can be taken back. */
record Step(Kind kind, Path from, Path to, String stamp) {
    enum Kind {
        /** A draft or a scratch file. */
        MADE_FILE,
        MADE_FOLDER,
        /** An old file that got a hidden name. */
        SET_ASIDE,
        /** A draft that took its destination's name. */
        PLACED,
        /** Everything is in place. */
        DONE
    }

    static Step of(Kind kind, Path path) {
        return new Step(kind, path, path, "-");
    }

    static Step moving(Kind kind, Path from, Path to) {
        return new Step(kind, from, to, stampOf(from));
    }

    /** Empty for the last line of a journal that was cut off. */
    static Optional<Step> parse(String line) {
        String[] words = line.split(" ", -1);
        try {
            return words.length < 4
                    ? Optional.empty()
                    : Optional.of(new Step(
                            Kind.valueOf(words[0]),
                            Path.of(URI.create(words[1])),
                            Path.of(URI.create(words[2])),
                            words[3]));
        } catch (IllegalArgumentException _) {
            return Optional.empty();
        }
    }

    String line() {
        return kind + " " + from.toUri() + " " + to.toUri() + " " + stamp + "\n";
    }

    /** A file that has changed since it was moved is somebody's new work, and stays. */
    void undo() throws IOException {
        if (kind == Kind.MADE_FILE || kind == Kind.MADE_FOLDER) {
            Files.deleteIfExists(to);
        } else if (stampOf(to).equals(stamp) && Files.notExists(from, NOFOLLOW_LINKS)) {
            Files.move(to, from);
        }
    }

    void makeFinal() throws IOException {
        if (kind == Kind.SET_ASIDE || kind == Kind.MADE_FILE) {
            Files.deleteIfExists(to);
        }
    }

    private static String stampOf(Path file) {
        return file.toFile().length() + "@" + file.toFile().lastModified();
    }
}
