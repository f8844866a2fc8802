package wipeline.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wipeline.problem.WipelineException;

/**
 * Where every write begins.
 *
 * @param journals the folder in which running jobs list their hidden drafts
 */
public record WriteGate(Path journals) {
    public Staging begin(ProtectedFiles kept) {
        return new Staging(new Journal(journals), kept);
    }

    /** Replaces one file in one step: it is the old one or the new one, whatever happens. */
    public void write(Path file, Draft.Content content) {
        try (Staging staging = begin(ProtectedFiles.NONE)) {
            staging.replace(file).willHold(content);
            staging.commit();
        }
    }

    /** For the files that Wipeline keeps in the user's folder. */
    public void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException failure) {
            throw WipelineException.cannot("delete", file, failure);
        }
    }

    /** Takes back what runs that were killed left half done. */
    public void tidyUp() {
        Journal.settleOrphans(journals);
    }
}
