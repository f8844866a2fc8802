package wipeline.ui.export;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.Progress;
import wipeline.export.all.Batch;
import wipeline.export.all.Exporters;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.problem.WipelineException;
import wipeline.render.RenderWorker;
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

    /** One job for all, which goes on past an entry that fails. */
    void run(List<Batch.Entry> entries) {
        List<String> failures = new ArrayList<>();
        Set<String> remarks = new LinkedHashSet<>();
        workspace
                .jobs()
                .runWatched(
                        entries.size() == 1
                                ? "Exporting "
                                        + entries.getFirst().export().path().getFileName()
                                : "Exporting " + entries.size(),
                        progress -> {
                            for (int i = 0; i < entries.size(); i++) {
                                Batch.Entry entry = entries.get(i);
                                int before = i;
                                Progress share = (done, total) ->
                                        progress.report(1000 * before + 1000 * done / total, 1000 * entries.size());
                                String name = entry.export().path().getFileName() + ": ";
                                share.report(0, 1);
                                try {
                                    Exporter.Receipt receipt = Exporters.run(new ExportJob(
                                            entry.design(),
                                            entry.size(),
                                            entry.export(),
                                            workspace.kit(),
                                            worker,
                                            workspace.library().files(),
                                            share));
                                    Stream.concat(receipt.headline().stream(), receipt.warnings().stream())
                                            .forEach(remark -> remarks.add(name + remark));
                                } catch (WipelineException failure) {
                                    failures.add(name + failure.getMessage());
                                }
                            }
                            return entries.size() - failures.size();
                        },
                        written -> {
                            workspace
                                    .notices()
                                    .tell("Exported "
                                            + (entries.size() == 1 && written == 1
                                                    ? entries.getFirst()
                                                            .export()
                                                            .path()
                                                    : written + " of " + entries.size()));
                            workspace
                                    .notices()
                                    .warn(
                                            failures.isEmpty() ? "Exported" : "Not everything could be exported",
                                            Lists.joined(failures, List.copyOf(remarks)));
                        });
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
