package wipeline.model;

import java.nio.file.Path;
import java.util.Base64;

/** A file that the document uses: a picture, a clip, a model or a sound. */
public sealed interface Asset extends Value {
    /** The file's name, without folders. */
    String name();

    /** A file on disk. The path is absolute in memory, and relative only inside a saved project. */
    record Linked(Path path) implements Asset {
        public Linked {
            path = path.toAbsolutePath().normalize();
        }

        @Override
        public String name() {
            return String.valueOf(path.getFileName());
        }

        @Override
        public String toString() {
            return path.toString();
        }
    }

    /** A file carried inside the document, as presets do. */
    record Embedded(String name, String base64) implements Asset {
        public static Embedded of(String name, byte[] content) {
            return new Embedded(name, Base64.getEncoder().encodeToString(content));
        }

        public byte[] content() {
            return Base64.getDecoder().decode(base64);
        }

        @Override
        public String toString() {
            return name + " (embedded)";
        }
    }
}
