package wipeline.export.all;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.RealPaths;
import wipeline.disk.Staging;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.Progress;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.Lists;
import wipeline.model.Transition;
import wipeline.problem.WipelineException;
import wipeline.render.RenderWorker;
import wipeline.render.gpu.RenderKit;
import wipeline.store.ProjectFiles;

/** Runs any number of exports as one job: all are planned before any is written, and all appear or none does. */
public record ExportRunner(
        RenderKit kit, RenderWorker worker, ProjectFiles files, Function<ExportTarget, Exporter> exporters) {
    /** The steps of progress that each entry has. */
    private static final int STEPS = 1000;

    public ExportRunner(RenderKit kit, RenderWorker worker, ProjectFiles files) {
        this(kit, worker, files, Exporters::of);
    }

    /** With one exporter, whatever the target. */
    public ExportRunner exportingBy(Exporter exporter) {
        return new ExportRunner(kit, worker, files, _ -> exporter);
    }

    /** Makes the refusals of {@link #run}, and writes nothing. */
    public void dryRun(List<Batch.Entry> entries, ProtectedFiles inputs) {
        try (Staging staging = files.gate().begin(inputs)) {
            plan(entries, inputs, staging, Progress.UNWATCHED, true);
        }
    }

    /** Returns a receipt for each entry. */
    public List<Exporter.Receipt> run(List<Batch.Entry> entries, ProtectedFiles inputs, Progress progress) {
        try (Staging staging = files.gate().begin(inputs)) {
            List<Exporter.Plan> plans = plan(entries, inputs, staging, progress, false);
            List<Exporter.Receipt> receipts = IntStream.range(0, plans.size())
                    .mapToObj(i -> {
                        progress.report(STEPS * i, STEPS * plans.size());
                        return naming(entries, i, plans.get(i)::write);
                    })
                    .toList();
            progress.report(1, 1);
            staging.commit();
            return receipts;
        }
    }

    private List<Exporter.Plan> plan(
            List<Batch.Entry> entries, ProtectedFiles inputs, Staging staging, Progress progress, boolean dryRun) {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> naming(entries, i, () -> {
                    Batch.Entry entry = entries.get(i);
                    progress.report(0, 1);
                    inputs.requireApart(entry.export().path());
                    requireFeasible(entry);
                    Progress share = (done, total) ->
                            progress.report(STEPS * i + (int) ((long) STEPS * done / total), STEPS * entries.size());
                    return exporters
                            .apply(entry.export().target())
                            .plan(
                                    new ExportJob(
                                            entry.design(),
                                            entry.size(),
                                            entry.export(),
                                            kit,
                                            worker,
                                            files,
                                            share,
                                            dryRun),
                                    staging);
                }))
                .toList();
    }

    private static <T> T naming(List<Batch.Entry> entries, int index, Supplier<T> work) {
        Batch.Entry entry = entries.get(index);
        return entries.size() == 1
                ? work.get()
                : WipelineException.at(
                        "Nothing was exported, because of \""
                                + entry.design().transition().name() + "\" as "
                                + entry.export().path().getFileName(),
                        work);
    }

    private static void requireFeasible(Batch.Entry entry) {
        Design design = entry.design();
        ExportTarget target = entry.export().target();
        Path output = entry.export().path();
        if (!target.takes(output)) {
            throw new WipelineException(Exporters.endingRule(target) + ", not " + output.getFileName());
        }
        // Two transitions may share a destination in a file from elsewhere. Only a new claim is refused here.
        Predicate<Transition> goesThere = transition -> transition.exports().stream()
                .anyMatch(export -> RealPaths.of(export.path()).equals(RealPaths.of(output)));
        Lists.without(design.project().transitions(), design.index()).stream()
                .filter(other -> goesThere.test(other) && !goesThere.test(design.transition()))
                .findFirst()
                .ifPresent(other -> {
                    throw new WipelineException(output + " is where \"" + other.name()
                            + "\" is exported. Choose another name, or forget that destination on its export card.");
                });
        if (!entry.export().isOfWholeProject()
                && design.project().exports().stream()
                        .anyMatch(export -> RealPaths.of(export.path()).equals(RealPaths.of(output)))) {
            throw new WipelineException(
                    output
                            + " is where the whole project is exported. Choose another name, or forget that destination on the export card.");
        }
        entry.export().designsOf(design).stream()
                .flatMap(each -> each.transition().allParts())
                .flatMap(part -> part.effect().fault().stream())
                .findFirst()
                .filter(_ -> target != ExportTarget.PRESET)
                .ifPresent(fault -> {
                    throw new WipelineException(fault);
                });
    }
}
