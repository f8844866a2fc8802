package wipeline.export;

import java.util.EnumSet;
import java.util.Set;
import wipeline.model.Design;
import wipeline.store.Presets;

/** The transition alone, as a project file that carries all it needs. */
public final class PresetExporter implements Exporter {
    @Override
    public Card card(Design design) {
        return Card.of(design, EnumSet.complementOf(EnumSet.of(Trait.SCENE)), Set.of());
    }

    @Override
    public Receipt write(ExportJob job) {
        job.files().write(Presets.of(job.resized()), job.output());
        return Receipt.PLAIN;
    }
}
