package wipeline.ui.project;

import java.nio.file.Path;
import java.util.List;
import wipeline.edit.ItemEdits;
import wipeline.export.MediaCollector;
import wipeline.media.MediaFiles;
import wipeline.model.Asset;
import wipeline.model.Project;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Workspace;

/** Binds the commands that relink missing files and collect media beside the project. */
public record FileCare(Workspace workspace, Documents documents) {
    public void bind() {
        workspace.commands().bind(Command.RELINK, () -> {
            Project project = workspace.editor().design().project();
            workspace.jobs().run("Cannot relink", () -> MediaFiles.missingIn(project), this::relink);
        });
        workspace
                .commands()
                .bind(
                        Command.COLLECT,
                        () -> workspace
                                .editor()
                                .state()
                                .file()
                                .ifPresentOrElse(
                                        this::collect,
                                        () -> documents.save(() -> workspace
                                                .editor()
                                                .state()
                                                .file()
                                                .ifPresent(this::collect))));
    }

    private void relink(List<Asset.Linked> missing) {
        if (missing.isEmpty()) {
            workspace.notices().tell("No file is missing");
            return;
        }
        workspace
                .picker()
                .folder("Choose the folder that holds " + missing.getFirst().name())
                .ifPresent(folder -> workspace
                        .jobs()
                        .runWatched("Looking for files", _ -> MediaFiles.find(missing, folder), found -> {
                            workspace.editor().apply("Relink files", design -> ItemEdits.relink(design, found));
                            workspace.notices().tell("Relinked " + found.size() + " of " + missing.size());
                            workspace
                                    .notices()
                                    .warn(
                                            "Still missing",
                                            missing.stream()
                                                    .filter(file -> !found.containsKey(file))
                                                    .map(Asset::name)
                                                    .toList());
                        }));
    }

    private void collect(Path projectFile) {
        Project project = workspace.editor().design().project();
        workspace
                .jobs()
                .inTurnFor(List.of(Command.COLLECT))
                .runWatched(
                        "Collecting files",
                        progress -> MediaCollector.collect(
                                project,
                                projectFile,
                                workspace.library().files().gate(),
                                progress),
                        copies -> {
                            workspace.editor().apply("Collect files", design -> ItemEdits.relink(design, copies));
                            documents.save(() -> workspace
                                    .notices()
                                    .tell(
                                            copies.isEmpty()
                                                    ? "Every file is beside the project already"
                                                    : "Copied " + copies.size() + " into the media folder"));
                        });
    }
}
