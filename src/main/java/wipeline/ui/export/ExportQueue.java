package wipeline.ui.export;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.edit.EditorState;
import wipeline.edit.TransitionEdits;
import wipeline.export.Exporter;
import wipeline.export.Inputs;
import wipeline.export.all.Batch;
import wipeline.export.all.ExportRunner;
import wipeline.model.Design;
import wipeline.model.Project;
import wipeline.render.RenderWorker;
import wipeline.store.ProjectFiles;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Workspace;

/** Runs exports one after another on a renderer of their own, while editing goes on. */
public final class ExportQueue implements AutoCloseable {
    private final Workspace workspace;
    private final RenderWorker worker;

    public ExportQueue(Workspace workspace) {
        this.workspace = workspace;
        worker = new RenderWorker(workspace.kit(), "exports");
        Commands commands = workspace.commands();
        commands.bind(Command.EXPORT, () -> new ExportSheet(workspace, this).show());
        commands.bind(Command.EXPORT_BATCH, () -> new BatchSheet(workspace, this).show());
        commands.bind(
                Command.EXPORT_AGAIN,
                state -> !savedIn(state.design().project()).isEmpty(),
                () -> run(savedIn(workspace.editor().design().project())));
    }

    /** A destination is remembered once the export to it has gone through. */
    void runAndRemember(Batch.Entry entry) {
        run(
                List.of(entry),
                () -> workspace
                        .editor()
                        .apply(
                                "Remember a destination",
                                edited -> TransitionEdits.rememberExport(edited, entry.export())));
    }

    void run(List<Batch.Entry> entries) {
        run(entries, () -> {});
    }

    private void run(List<Batch.Entry> entries, Runnable then) {
        EditorState state = workspace.editor().state();
        ProjectFiles files = workspace.library().files();
        workspace
                .jobs()
                .runWatched(
                        "Exporting "
                                + (entries.size() == 1
                                        ? entries.getFirst().export().path().getFileName()
                                        : entries.size()),
                        progress -> new ExportRunner(workspace.kit(), worker, files)
                                .run(
                                        entries,
                                        Inputs.of(
                                                state.file().stream().toList(),
                                                List.of(state.design().project()),
                                                files.effects(),
                                                workspace.kit()),
                                        progress),
                        receipts -> {
                            then.run();
                            report(entries, receipts);
                        });
    }

    private void report(List<Batch.Entry> entries, List<Exporter.Receipt> receipts) {
        workspace
                .notices()
                .tell("Exported "
                        + (entries.size() == 1 ? entries.getFirst().export().path() : entries.size()));
        Set<String> remarks = new LinkedHashSet<>();
        for (int i = 0; i < entries.size(); i++) {
            String name = entries.get(i).export().path().getFileName() + ": ";
            Stream.concat(receipts.get(i).headline().stream(), receipts.get(i).warnings().stream())
                    .forEach(remark -> remarks.add(name + remark));
        }
        workspace.notices().warn("Exported", remarks);
    }

    @Override
    public void close() {
        worker.close();
    }

    private static List<Batch.Entry> savedIn(Project project) {
        return IntStream.range(0, project.transitions().size())
                .mapToObj(index -> new Design(project, index))
                .flatMap(design -> design.transition().exports().stream()
                        .map(export -> new Batch.Entry(design, design.canvasSize(), export)))
                .toList();
    }
}
