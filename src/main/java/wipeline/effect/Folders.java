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
        return entriesOf(folder.toFile())
                .flatMap(entry -> Stream.concat(Stream.of(entry), entriesOf(entry)))
                .map(File::toPath)
                .filter(file -> FileNames.extension(file).equals(extension)
                        && Files.isRegularFile(file)
                        && !FileNames.stem(file).startsWith("."))
                .sorted()
                .toList();
    }

    /** Unlike a walk, this does not fail when another window removes a file meanwhile. */
    private static Stream<File> entriesOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of);
    }
}
