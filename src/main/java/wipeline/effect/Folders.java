package wipeline.effect;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import wipeline.model.FileNames;

/** Lists folders of effects and presets. */
public final class Folders {
    private Folders() {}

    /** The files with an extension in a folder and its direct subfolders, in order; none if there is no such folder. */
    public static List<Path> filesIn(Path folder, String extension) {
        return entriesOf(folder).stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry), entriesOf(entry).stream()))
                .filter(file -> FileNames.extension(file).equals(extension)
                        && Files.isRegularFile(file)
                        && !FileNames.stem(file).startsWith("."))
                .sorted()
                .toList();
    }

    /** Unlike a walk, this does not fail when another window removes a file meanwhile. */
    public static List<Path> entriesOf(Path folder) {
        return Stream.ofNullable(folder.toFile().listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .toList();
    }
}
