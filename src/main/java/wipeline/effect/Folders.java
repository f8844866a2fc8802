package wipeline.effect;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import wipeline.model.FileNames;
import wipeline.problem.WipelineException;

/** Lists folders of effects and presets. */
public final class Folders {
    private Folders() {}

    /** The files with an extension in a folder and its direct subfolders, in order; none if there is no such folder. */
    public static List<Path> filesIn(Path folder, String extension) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            return entries.filter(file -> FileNames.extension(file).equals(extension) && Files.isRegularFile(file))
                    .filter(file -> !FileNames.stem(file).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException failure) {
            throw WipelineException.cannot("list", folder, failure);
        } catch (UncheckedIOException failure) {
            throw WipelineException.cannot("list", folder, requireNonNull(failure.getCause()));
        }
    }
}
