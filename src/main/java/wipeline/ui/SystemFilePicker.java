package wipeline.ui;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import wipeline.model.FileNames;
import wipeline.ui.shell.FilePicker;

/** The system's own file dialogs, which start where the last one ended. */
final class SystemFilePicker implements FilePicker {
    private final Window owner;
    private File lastFolder = new File(System.getProperty("user.home", ""));

    SystemFilePicker(Window owner) {
        this.owner = owner;
    }

    @Override
    public List<Path> openMany(String title, Filter filter) {
        return requireNonNullElse(chooser(title, filter).showOpenMultipleDialog(owner), List.<File>of()).stream()
                .map(this::remembered)
                .toList();
    }

    @Override
    public Optional<Path> open(String title, Filter filter) {
        return Optional.ofNullable(chooser(title, filter).showOpenDialog(owner)).map(this::remembered);
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        startingFolder().ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(chooser.showDialog(owner)).map(this::remembered);
    }

    @Override
    public Optional<Path> save(String title, String name, Filter filter) {
        FileChooser chooser = chooser(title, filter);
        String extension = "." + filter.extensions().getFirst();
        chooser.setInitialFileName(name + extension);
        Optional<Path> typed =
                Optional.ofNullable(chooser.showSaveDialog(owner)).map(this::remembered);
        if (typed.isEmpty() || filter.extensions().contains(FileNames.extension(typed.get()))) {
            return typed;
        }
        // The dialog has not asked about replacing the name with its extension, so it is shown again for that.
        Path completed = typed.get().resolveSibling(typed.get().getFileName() + extension);
        return Files.exists(completed) ? save(title, FileNames.stem(completed), filter) : Optional.of(completed);
    }

    private FileChooser chooser(String title, Filter filter) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        startingFolder().ifPresent(chooser::setInitialDirectory);
        // GTK's patterns mind case, and cameras write .JPG.
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter(
                        filter.label(),
                        filter.extensions().stream()
                                .flatMap(extension ->
                                        Stream.of("*." + extension, "*." + extension.toUpperCase(Locale.ROOT)))
                                .toList()));
        return chooser;
    }

    private Optional<File> startingFolder() {
        return Optional.of(lastFolder).filter(File::isDirectory);
    }

    private Path remembered(File file) {
        lastFolder = requireNonNullElse(file.getParentFile(), file);
        return file.toPath();
    }
}
