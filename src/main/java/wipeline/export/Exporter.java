package wipeline.export;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import wipeline.model.Design;

/** Writes one target. */
public interface Exporter {
    /** What would become of a design, without rendering anything. */
    Card card(Design design);

    Receipt write(ExportJob job);

    /** @param headline what the user must know to use the output, such as a stinger's transition point */
    record Receipt(Optional<String> headline, Collection<String> warnings) {
        public static final Receipt PLAIN = new Receipt(Optional.empty(), List.of());
    }
}
