package wipeline.export.all;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Words;

/**
 * Transitions by sizes by swatch sets by targets.
 *
 * @param swatchSets empty for the project's present colours alone
 */
public record Batch(
        Project project,
        List<Integer> transitions,
        List<Size> sizes,
        List<String> swatchSets,
        List<ExportTarget> targets) {
    public record Entry(Design design, Size size, Export export) {
        /** At the size that the export asks for. */
        public static Entry of(Design design, Export export) {
            return new Entry(design, export.sizeFor(design.canvasSize()), export);
        }
    }

    /** Every combination, each under a name of its own in {@code folder}. */
    public List<Entry> into(Path folder) {
        List<Entry> entries = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int index : transitions) {
            for (String set : swatchSets.isEmpty() ? List.of("") : swatchSets) {
                Design design = new Design(swatchSets.isEmpty() ? project : project.inColorsOf(set), index);
                for (Size size : sizes) {
                    for (ExportTarget target : targets) {
                        String variant = (" " + set + (sizes.size() > 1 ? " " + size : "")).stripTrailing();
                        String name = FileNames.freeSlug(
                                design.transition().name()
                                        + variant
                                        + (targets.size() > 1 ? " " + Words.id(target) : ""),
                                taken::add);
                        String extension = target.extensions().getFirst();
                        // An engine knows an export by its transition's name, so each variant needs its own.
                        boolean named =
                                (target == ExportTarget.GODOT || target == ExportTarget.UNITY) && !variant.isBlank();
                        entries.add(new Entry(
                                named ? design.mapTransition(own -> own.withName(own.name() + variant)) : design,
                                size,
                                new Export(
                                        target,
                                        folder.resolve(extension.isEmpty() ? name : name + "." + extension),
                                        Settings.NONE)));
                    }
                }
            }
        }
        return entries;
    }
}
