package wipeline.ui.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Workspace;

/** Saves the project as it is when the user asks, whatever is edited or opened before the disk has it. */
final class Saver {
    private record Request(long number, Editor.Requester requester, Project project, String name, Runnable then) {}

    private final Workspace workspace;

    /** Each file's time when it was last read or written here. */
    private final Map<Path, FileTime> lastSeen = new ConcurrentHashMap<>();

    private long requests;

    Saver(Workspace workspace) {
        this.workspace = workspace;
    }

    /** @param then runs once it is saved, if it is still the open project */
    void save(Runnable then) {
        Request request = request(then);
        workspace
                .editor()
                .state()
                .file()
                .ifPresentOrElse(file -> write(request, file, false), () -> pickAndWrite(request));
    }

    void saveAs(Runnable then) {
        pickAndWrite(request(then));
    }

    void noteSeen(Path file, Optional<FileTime> modified) {
        modified.ifPresentOrElse(time -> lastSeen.put(file, time), () -> lastSeen.remove(file));
    }

    void addToRecent(Path file) {
        workspace.preferences().addRecentFile(file);
        workspace.jobs().inBackground(workspace.preferences(), workspace.preferences()::save);
    }

    static Optional<FileTime> modifiedTime(Path file) {
        try {
            return Optional.of(Files.getLastModifiedTime(file));
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    private Request request(Runnable then) {
        EditorState state = workspace.editor().state();
        String name = state.file()
                .map(FileNames::stem)
                .orElseGet(() -> FileNames.slug(state.design().transition().name()));
        return new Request(
                ++requests, workspace.editor().requester(), state.design().project(), name, then);
    }

    private void pickAndWrite(Request request) {
        workspace
                .picker()
                .save("Save as", request.name(), FilePicker.Filter.PROJECTS)
                .ifPresent(file -> write(request, file.toAbsolutePath(), true));
    }

    /** @param confirmed whether the user has agreed to replace whatever is there */
    private void write(Request request, Path file, boolean confirmed) {
        Supplier<Boolean> writeUnlessChanged = () -> {
            if (!confirmed
                    && modifiedTime(file)
                            .filter(time -> !time.equals(lastSeen.get(file)))
                            .isPresent()) {
                return false;
            }
            workspace.library().files().write(request.project(), file);
            noteSeen(file, modifiedTime(file));
            return true;
        };
        workspace.jobs().forWindow().inTurnFor(List.of(file)).run("Cannot save", writeUnlessChanged, written -> {
            if (written) {
                finish(request, file);
            } else {
                askBeforeReplacing(request, file);
            }
        });
    }

    private void finish(Request request, Path file) {
        addToRecent(file);
        workspace.notices().tell("Saved " + file.getFileName());
        if (request.requester().isOpen()) {
            // A later save to a quicker disk may have landed first.
            if (request.number() == requests) {
                workspace.editor().markSaved(request.project(), file);
            }
            request.then().run();
        }
    }

    private void askBeforeReplacing(Request request, Path file) {
        workspace
                .dialogs()
                .ask(
                        "The file has changed on disk",
                        file
                                + " was changed by something else since you opened it. Saving would replace those changes.",
                        new Dialogs.Choice("Replace", () -> write(request, file, true)),
                        Dialogs.Choice.CANCEL,
                        new Dialogs.Choice("Save as…", () -> pickAndWrite(request)));
    }
}
