package wipeline.ui.project;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.effect.Folders;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.model.Words;
import wipeline.store.Locations;
import wipeline.store.ProjectFiles;
import wipeline.store.Recovery;
import wipeline.store.Strictness;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Workspace;

/** New, open and save. Unsaved work is never dropped without a question, and a failure leaves the open project alone. */
public final class Documents {
    private final Workspace workspace;
    private final Editor editor;
    private final ProjectFiles files;
    private final Locations locations;
    private final Saver saver;

    /** The file that the project was read from, also where it does not save there. */
    private Optional<Path> source = Optional.empty();

    /** Counts the requests to open, of which only the last one holds. */
    private long requests;

    private record Opened(Project project, Optional<FileTime> modified) {}

    public Documents(Workspace workspace, Locations locations) {
        this.workspace = workspace;
        this.locations = locations;
        editor = workspace.editor();
        files = workspace.library().files();
        saver = new Saver(workspace);
        Commands commands = workspace.commands();
        Map.of(
                        Command.NEW,
                        "blank",
                        Command.NEW_GAME,
                        "game",
                        Command.NEW_STINGER,
                        "stinger",
                        Command.NEW_VIDEO,
                        "video")
                .forEach((command, name) -> commands.bind(
                        command, () -> openCopy(locations.templates().resolve(name + ".wipe"))));
        commands.bind(
                Command.OPEN,
                () -> workspace
                        .picker()
                        .open("Open", new FilePicker.Filter("Projects and shaders", ProjectFiles.OPENED))
                        .ifPresent(this::open));
        commands.bind(Command.SAVE, () -> save(() -> {}));
        commands.bind(Command.SAVE_AS, () -> saver.saveAs(() -> {}));
    }

    public static String titleOf(EditorState state) {
        return state.file().map(file -> String.valueOf(file.getFileName())).orElse("Untitled");
    }

    public List<Path> sources() {
        return Stream.concat(source.stream(), editor.state().file().stream()).toList();
    }

    public void open(Path file) {
        unlessUnsaved(() -> load(file, FileNames.extension(file).equals(ProjectFiles.EXTENSION), () -> {}, () -> {}));
    }

    /** Opens what the command line names, or else the first sample. */
    public void start(Optional<Path> file, Runnable then) {
        Runnable sample = () -> load(locations.samples().resolve("lighthouse.wipe"), false, then, then);
        file.ifPresentOrElse(
                named -> load(named, FileNames.extension(named).equals(ProjectFiles.EXTENSION), then, sample), sample);
    }

    /** Recovered work opens unsaved. Its file may have changed since, so saving asks before it replaces that. */
    public void resume(Recovery.Work work) {
        requests++;
        source = Optional.empty();
        work.origin().ifPresent(file -> saver.noteSeen(file, Optional.empty()));
        editor.openUnsaved(work.project(), work.origin());
    }

    /** The recent files and the samples, for the File menu. */
    public List<MenuItem> menus() {
        Menu recent = new Menu("Open recent");
        workspace
                .preferences()
                .recentFiles()
                .forEach(file -> recent.getItems()
                        .add(Nodes.menuItem(file.getFileName() + "   " + file.getParent(), () -> open(file))));
        recent.setDisable(recent.getItems().isEmpty());
        Menu samples = new Menu("Open sample");
        workspace
                .jobs()
                .forWindow()
                .run(
                        "Cannot list the samples",
                        () -> Folders.filesIn(locations.samples(), ProjectFiles.EXTENSION),
                        found -> found.forEach(file -> samples.getItems()
                                .add(Nodes.menuItem(Words.label(FileNames.stem(file)), () -> openCopy(file)))));
        return List.of(recent, samples);
    }

    /** Goes on at once if everything is saved, and otherwise only once the user has said what to do. */
    public void unlessUnsaved(Runnable proceed) {
        if (editor.state().isUnsaved()) {
            workspace
                    .dialogs()
                    .ask(
                            "Save changes?",
                            titleOf(editor.state()) + " has changes that are not saved.",
                            new Dialogs.Choice("Don't save", proceed),
                            Dialogs.Choice.CANCEL,
                            new Dialogs.Choice("Save", () -> save(() -> unlessUnsaved(proceed))));
        } else {
            proceed.run();
        }
    }

    public void save(Runnable then) {
        saver.save(then);
    }

    /** Samples and templates open untitled, so that saving never changes them. */
    private void openCopy(Path file) {
        unlessUnsaved(() -> load(file, false, () -> {}, () -> {}));
    }

    private void load(Path named, boolean savesThere, Runnable then, Runnable otherwise) {
        Path file = named.toAbsolutePath();
        Project before = editor.design().project();
        long request = ++requests;
        workspace
                .jobs()
                .forWindow()
                .inTurnFor(List.of(file))
                .run(
                        "Cannot open " + file.getFileName(),
                        () -> {
                            // The time first, so that a change during the reading counts as a later one.
                            Optional<FileTime> modified = Saver.modifiedTime(file);
                            return new Opened(files.read(file, Strictness.EDIT), modified);
                        },
                        opened -> {
                            if (request != requests) {
                                return;
                            }
                            Runnable show = () -> {
                                show(opened, file, savesThere);
                                then.run();
                            };
                            // Edits may have been made while a large file was being read.
                            editor.interrupt();
                            if (editor.design().project().equals(before)) {
                                show.run();
                            } else {
                                unlessUnsaved(show);
                            }
                        },
                        otherwise);
    }

    private void show(Opened opened, Path file, boolean savesThere) {
        workspace.view().playing().set(false);
        workspace.view().solo().set(Optional.empty());
        source = Optional.of(file);
        editor.open(opened.project(), source.filter(_ -> savesThere));
        if (savesThere) {
            saver.noteSeen(file, opened.modified());
            saver.addToRecent(file);
        }
    }
}
