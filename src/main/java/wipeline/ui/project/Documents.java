package wipeline.ui.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** The file as it was when it was last read or written here. */
    private Optional<FileTime> lastSeen = Optional.empty();

    private record Opened(Project project, Optional<FileTime> modified) {}

    public Documents(Workspace workspace, Locations locations) {
        this.workspace = workspace;
        this.locations = locations;
        editor = workspace.editor();
        files = workspace.library().files();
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
                        .open("Open", new FilePicker.Filter("Projects and gl-transitions", List.of("wipe", "glsl")))
                        .ifPresent(this::open));
        commands.bind(Command.SAVE, () -> save(() -> {}));
        commands.bind(Command.SAVE_AS, () -> saveAs(() -> {}));
    }

    public static String titleOf(EditorState state) {
        return state.file().map(file -> String.valueOf(file.getFileName())).orElse("Untitled");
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
        lastSeen = Optional.empty();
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
                            new Dialogs.Choice("Save", () -> save(proceed)));
        } else {
            proceed.run();
        }
    }

    public void save(Runnable then) {
        editor.state().file().ifPresentOrElse(file -> saveOver(file, then), () -> saveAs(then));
    }

    /** Samples and templates open untitled, so that saving never changes them. */
    private void openCopy(Path file) {
        unlessUnsaved(() -> load(file, false, () -> {}, () -> {}));
    }

    private void load(Path file, boolean savesThere, Runnable then, Runnable otherwise) {
        Project before = editor.design().project();
        workspace
                .jobs()
                .run(
                        "Cannot open " + file.getFileName(),
                        () -> new Opened(files.read(file, Strictness.EDIT), modifiedTime(file)),
                        opened -> {
                            Runnable show = () -> {
                                workspace.view().playing().set(false);
                                workspace.view().solo().set(Optional.empty());
                                lastSeen = opened.modified();
                                editor.open(
                                        opened.project(),
                                        Optional.of(file.toAbsolutePath()).filter(_ -> savesThere));
                                if (savesThere) {
                                    remember(file);
                                }
                                then.run();
                            };
                            // Edits may have been made while a large file was being read.
                            if (editor.design().project().equals(before)) {
                                show.run();
                            } else {
                                unlessUnsaved(show);
                            }
                        },
                        otherwise);
    }

    private void saveAs(Runnable then) {
        String name = editor.state()
                .file()
                .map(FileNames::stem)
                .orElseGet(() -> FileNames.slug(editor.design().transition().name()));
        workspace.picker().save("Save as", name, FilePicker.Filter.PROJECTS).ifPresent(file -> write(file, then));
    }

    private void saveOver(Path file, Runnable then) {
        workspace.jobs().run("Cannot save", () -> modifiedTime(file), modified -> {
            if (modified.isEmpty() || modified.equals(lastSeen)) {
                write(file, then);
            } else {
                workspace
                        .dialogs()
                        .ask(
                                "The file has changed on disk",
                                file
                                        + " was changed by something else since you opened it. Saving would replace those changes.",
                                new Dialogs.Choice("Replace", () -> write(file, then)),
                                Dialogs.Choice.CANCEL,
                                new Dialogs.Choice("Save as…", () -> saveAs(then)));
            }
        });
    }

    private void write(Path file, Runnable then) {
        Project project = editor.design().project();
        workspace
                .jobs()
                .run(
                        "Cannot save",
                        () -> {
                            files.write(project, file);
                            return modifiedTime(file);
                        },
                        modified -> {
                            lastSeen = modified;
                            editor.markSaved(project, file.toAbsolutePath());
                            remember(file);
                            workspace.notices().tell("Saved " + file.getFileName());
                            then.run();
                        });
    }

    private void remember(Path file) {
        workspace.preferences().addRecentFile(file);
        workspace.jobs().inBackground(workspace.preferences()::save);
    }

    private static Optional<FileTime> modifiedTime(Path file) {
        try {
            return Optional.of(Files.getLastModifiedTime(file));
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
