package wipeline.ui.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wipeline.disk.ProtectedFiles;
import wipeline.edit.Editor;
import wipeline.edit.TransitionEdits;
import wipeline.export.Exporter;
import wipeline.export.Inputs;
import wipeline.export.Progress;
import wipeline.export.all.Batch;
import wipeline.export.all.ExportRunner;
import wipeline.export.video.Join;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.render.RenderWorker;
import wipeline.store.ProjectFiles;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Job;
import wipeline.ui.shell.Workspace;

/** Runs exports while editing goes on, each on a renderer of its own. Only those to the same place take turns. */
public final class ExportQueue {
    @FunctionalInterface
    private interface Work {
        List<Exporter.Receipt> on(ExportRunner runner, ProtectedFiles inputs, Progress progress);
    }

    private final Workspace workspace;
    private final Supplier<List<Path>> sources;
    private final List<Job> started = new ArrayList<>();
    private Optional<Runnable> afterAll = Optional.empty();

    /** @param sources the files that the open project came from or is saved in */
    public ExportQueue(Workspace workspace, Supplier<List<Path>> sources) {
        this.workspace = workspace;
        this.sources = sources;
        Commands commands = workspace.commands();
        commands.bind(
                Command.EXPORT,
                () -> new ExportDialog(
                                workspace.editor(),
                                workspace.commands(),
                                workspace.dialogs(),
                                workspace.picker(),
                                workspace.kit(),
                                this)
                        .show());
        commands.bind(
                Command.EXPORT_BATCH,
                () -> new BatchDialog(
                                workspace.editor(), workspace.dialogs(), workspace.jobs(), workspace.picker(), this)
                        .show());
        commands.bind(
                Command.EXPORT_AGAIN,
                state -> !savedIn(state.design().project()).isEmpty(),
                () -> run(savedIn(workspace.editor().design().project())));
    }

    /** Goes on with quitting at once if nothing is being exported, and otherwise as the user says. */
    public void unlessRunning(Runnable quit) {
        afterAll = Optional.empty();
        if (running().isEmpty()) {
            quit.run();
            return;
        }
        workspace
                .dialogs()
                .ask(
                        "Quit while exporting?",
                        running().stream().map(Job::title).collect(joining(".\n", "", ".\n\n"))
                                + "An export that is stopped leaves no file, and any earlier one stays as it is.",
                        new Dialogs.Choice("Stop and quit", quit),
                        Dialogs.Choice.CANCEL,
                        new Dialogs.Choice("Quit when done", () -> {
                            afterAll = Optional.of(quit);
                            goOnIfIdle();
                        }));
    }

    /** A destination is remembered once an export to it has gone through. */
    void runAndRemember(Batch.Entry entry) {
        Editor.Requester requester = workspace.editor().requester();
        run(
                List.of(entry),
                () -> requester.apply(
                        "Remember a destination", edited -> TransitionEdits.rememberExport(edited, entry.export())));
    }

    void run(List<Batch.Entry> entries) {
        run(entries, () -> {});
    }

    /** @param entry is worked out off the window's thread, since it depends on the files */
    void join(Join join, Path output, Supplier<Batch.Entry> entry) {
        start(
                List.of(output),
                (runner, inputs, progress) ->
                        runner.exportingBy(join).run(List.of(entry.get()), join.protect(inputs), progress),
                () -> {});
    }

    private void run(List<Batch.Entry> entries, Runnable then) {
        start(
                entries.stream().map(entry -> entry.export().path()).toList(),
                (runner, inputs, progress) -> runner.run(entries, inputs, progress),
                then);
    }

    private void start(List<Path> outputs, Work work, Runnable then) {
        List<Path> projectFiles = sources.get();
        Project project = workspace.editor().design().project();
        ProjectFiles files = workspace.library().files();
        afterAll = Optional.empty();
        started.add(workspace
                .jobs()
                .forWindow()
                .inTurnFor(outputs)
                .runWatched(
                        "Exporting " + (outputs.size() == 1 ? outputs.getFirst().getFileName() : outputs.size()),
                        progress -> {
                            try (RenderWorker worker = new RenderWorker(workspace.kit(), "export")) {
                                return work.on(
                                        new ExportRunner(workspace.kit(), worker, files),
                                        Inputs.of(projectFiles, List.of(project), files.effects(), workspace.kit()),
                                        progress);
                            }
                        },
                        receipts -> {
                            then.run();
                            report(outputs, receipts);
                            goOnIfIdle();
                        }));
    }

    private List<Job> running() {
        started.retainAll(workspace.jobs().running());
        return started;
    }

    /** A failure or a remark that is on screen must be read first, so it calls off the quitting. */
    private void goOnIfIdle() {
        if (running().isEmpty()) {
            afterAll.filter(_ -> !workspace.dialogs().isVisible()).ifPresent(Runnable::run);
            afterAll = Optional.empty();
        }
    }

    private void report(List<Path> outputs, List<Exporter.Receipt> receipts) {
        workspace.notices().tell("Exported " + (outputs.size() == 1 ? outputs.getFirst() : outputs.size()));
        Set<String> remarks = new LinkedHashSet<>();
        for (int i = 0; i < outputs.size(); i++) {
            String name = outputs.get(i).getFileName() + ": ";
            Stream.concat(receipts.get(i).headline().stream(), receipts.get(i).warnings().stream())
                    .forEach(remark -> remarks.add(name + remark));
        }
        workspace.notices().warn("Exported", remarks);
    }

    private static List<Batch.Entry> savedIn(Project project) {
        return project.designs().stream()
                .flatMap(design ->
                        Lists.joined(
                                        design.index() == 0 ? project.exports() : List.of(),
                                        design.transition().exports())
                                .stream()
                                .map(export -> Batch.Entry.of(design, export)))
                .toList();
    }
}
