package wipeline.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Tells an export's own files by how they begin. */
public final class FileStarts {
    private FileStarts() {}

    /** False for a file that cannot be read, which is then nobody's to replace. */
    public static boolean holds(Path file, int offset, byte[] expected) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offset);
            return Arrays.equals(in.readNBytes(expected.length), expected);
        } catch (IOException _) {
            return false;
        }
    }
}
