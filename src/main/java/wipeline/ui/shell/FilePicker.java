package wipeline.ui.shell;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.model.MediaType;
import wipeline.store.ProjectFiles;

/** Asks the user for files. Each answer is empty if they cancel. */
public interface FilePicker {
    record Filter(String label, List<String> extensions) {
        public static final Filter PROJECTS =
                new Filter("Wipeline projects and presets", List.of(ProjectFiles.EXTENSION));

        public static Filter of(String label, MediaType... types) {
            return new Filter(
                    label,
                    Stream.of(types).flatMap(type -> type.extensions().stream()).toList());
        }
    }

    List<Path> openMany(String title, Filter filter);

    Optional<Path> open(String title, Filter filter);

    Optional<Path> folder(String title);

    /** The answer ends in one of the filter's extensions. */
    Optional<Path> save(String title, String name, Filter filter);
}
