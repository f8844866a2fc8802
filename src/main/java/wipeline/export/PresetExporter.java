package wipeline.export;

import java.nio.file.Files;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.problem.WipelineException;
import wipeline.shader.Templates;
import wipeline.store.Presets;
import wipeline.store.Strictness;

/** The transition alone, as a project file that carries all it needs. */
public final class PresetExporter implements Exporter {
    @Override
    public Card card(Design design, Export export, Templates templates) {
        return new Ledger(design)
                .mark(Card.Fate.CARRIED, thing -> !thing.equals(Ledger.SCENE))
                .card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Draft draft = staging.replace(job.output());
        if (holdsProject(job)) {
            throw new WipelineException(job.output() + " is a whole project, and would be lost. Choose another name.");
        }
        Design design = job.resized();
        Presets.requireCarriable(design);
        // Its files are read only when it is written, or a batch would hold every preset's at once.
        draft.willHold(
                out -> job.files().contentOf(Presets.of(design), job.output()).writeTo(out));
        return Plan.DONE;
    }

    private static boolean holdsProject(ExportJob job) {
        try {
            return Files.exists(job.output()) && !Presets.isPreset(job.files().read(job.output(), Strictness.EDIT));
        } catch (WipelineException _) {
            return false;
        }
    }
}
