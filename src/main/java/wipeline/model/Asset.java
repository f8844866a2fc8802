package wipeline.model;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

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
    final class Embedded implements Asset {
        private final String name;
        private final byte[] content;

        /** Worked out once, since every edit and every frame compares assets, and this one may be a whole clip. */
        private final int checksum;

        /** Takes over {@code content}. */
        public Embedded(String name, byte[] content) {
            this.name = name;
            this.content = content;
            CRC32C sum = new CRC32C();
            sum.update(content);
            checksum = (int) sum.getValue();
        }

        @Override
        public String name() {
            return name;
        }

        /** Do not write to it. */
        public byte[] content() {
            return content;
        }

        public InputStream open() {
            return new ByteArrayInputStream(content);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Embedded that
                    && checksum == that.checksum
                    && name.equals(that.name)
                    && Arrays.equals(content, that.content);
        }

        @Override
        public int hashCode() {
            return checksum;
        }

        @Override
        public String toString() {
            return name + " (embedded)";
        }
    }
}
