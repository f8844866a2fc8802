package wipeline.edit;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Rgba;
import wipeline.model.Value;

/** Edits of the project's named colours. */
public final class SwatchEdits {
    private SwatchEdits() {}

    public static String freeName(Design design, String wanted) {
        return Lists.freeName(
                wanted.replaceFirst("^#+", ""), design.project().swatches().keySet());
    }

    public static Design set(Design design, String name, Rgba color) {
        Map<String, Rgba> swatches = new LinkedHashMap<>(design.project().swatches());
        swatches.put(name, color);
        return design.withProject(design.project().withSwatches(swatches));
    }

    /** What used it keeps its colour. */
    public static Design delete(Design design, String name) {
        return replace(design, name, requireNonNull(design.project().swatches().get(name)));
    }

    public static Design rename(Design design, String name, String wanted) {
        if (wanted.equals(name)) {
            return design;
        }
        String free = freeName(design, wanted);
        return replace(
                set(design, free, requireNonNull(design.project().swatches().get(name))), name, new Value.Swatch(free));
    }

    private static Design replace(Design design, String name, Value replacement) {
        Map<String, Rgba> swatches = new LinkedHashMap<>(design.project().swatches());
        swatches.remove(name);
        return design.withProject(design.project()
                .mapValues(value -> value.equals(new Value.Swatch(name)) ? replacement : value)
                .withSwatches(swatches));
    }
}
