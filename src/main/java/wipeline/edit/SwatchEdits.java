package wipeline.edit;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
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

    /** Keeps the swatches as they are now under a name, as one colourway of a batch. */
    public static Design keepSet(Design design, String name) {
        return mapSets(design, sets -> sets.put(name, design.project().swatches()));
    }

    public static Design deleteSet(Design design, String name) {
        return mapSets(design, sets -> sets.remove(name));
    }

    private static Design mapSets(Design design, Consumer<Map<String, Map<String, Rgba>>> change) {
        Map<String, Map<String, Rgba>> sets =
                new LinkedHashMap<>(design.project().swatchSets());
        change.accept(sets);
        return design.withProject(design.project().withSwatchSets(sets));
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
        Map<String, Map<String, Rgba>> sets =
                new LinkedHashMap<>(design.project().swatchSets());
        sets.replaceAll((_, set) -> {
            Map<String, Rgba> colors = new LinkedHashMap<>(set);
            Rgba color = colors.remove(name);
            if (color != null && replacement instanceof Value.Swatch(String renamed)) {
                colors.put(renamed, color);
            }
            return Collections.unmodifiableMap(colors);
        });
        return design.withProject(design.project()
                .withSwatchSets(sets)
                .mapValues(value -> value.equals(new Value.Swatch(name)) ? replacement : value)
                .withSwatches(swatches));
    }
}
