package wipeline.model;

import java.nio.file.Path;

/** Where and how a transition is exported. Kept in the project, so that one key can do it again. */
public record Export(ExportTarget target, Path path, Settings options) {
    public Export {
        path = path.toAbsolutePath().normalize();
    }
}
