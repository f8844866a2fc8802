package wipeline.export;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import wipeline.disk.Staging;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.shader.Templates;

/** Writes one target. */
public interface Exporter {
    /** What would become of a design, without rendering anything. */
    Card card(Design design, Export export, Templates templates);

    /** Claims every file, and makes every refusal that can be foreseen. Nothing is written yet. */
    Plan plan(ExportJob job, Staging staging);

    /** The slow part: it fills those files whose content was not known yet. */
    @FunctionalInterface
    interface Plan {
        Plan DONE = () -> Receipt.PLAIN;

        Receipt write();
    }

    /** @param headline what the user must know to use the output, such as a stinger's transition point */
    record Receipt(Optional<String> headline, Collection<String> warnings) {
        public static final Receipt PLAIN = warning(List.of());

        public static Receipt warning(Collection<String> warnings) {
            return new Receipt(Optional.empty(), warnings);
        }
    }
}
