package wipeline.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wipeline.disk.RealPaths;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Effect;
import wipeline.model.Part;
import wipeline.model.Project;
import wipeline.model.Rgba;
import wipeline.model.Role;
import wipeline.model.Settings;
import wipeline.model.Transition;
import wipeline.model.Value;
import wipeline.problem.WipelineException;

/** Makes presets: projects with one transition, no scene, and all they need inside. */
public final class Presets {
    private static final long LARGEST_EMBEDDED = 150L << 20;

    private Presets() {}

    public static Project of(Design design) {
        Settings settings =
                design.transition().settings().without(Blend.PLAY_BEFORE).without(Blend.PLAY_AFTER);
        for (Role role : Role.values()) {
            settings = settings.without(role.layers());
        }
        Map<String, Rgba> swatches = new LinkedHashMap<>(design.project().swatches());
        Set<String> used = new HashSet<>();
        Transition transition = design.transition()
                .withId(design.transition().name())
                .withSettings(settings)
                .withSceneTracks(Map.of())
                .withExports(List.of())
                .mapParts(Presets::withSource);
        Project preset = Project.of(transition).withCanvas(design.project().canvas());
        requireCarriable(design);
        preset = preset.mapValues(value -> {
            if (value instanceof Value.Swatch(String name)) {
                used.add(name);
            }
            return value instanceof Asset.Linked file ? embedded(file) : value;
        });
        swatches.keySet().retainAll(used);
        return preset.withSwatches(swatches);
    }

    public static boolean isPreset(Project project) {
        return project.items().isEmpty() && project.transitions().size() == 1;
    }

    /** Refuses files that are missing, or too large to go inside a preset. */
    public static void requireCarriable(Design design) {
        Project alone = Project.of(design.transition().withSceneTracks(Map.of()));
        if (alone.linkedFiles().stream().mapToLong(Presets::sizeOf).sum() > LARGEST_EMBEDDED) {
            throw new WipelineException(
                    "The transition's files are over the " + (LARGEST_EMBEDDED >> 20) + " MB that a preset can carry.");
        }
    }

    /** A preset from someone else must not be able to pull this machine's files into a project, and so into its exports. */
    public static Project requireContained(Project preset, Path file) {
        Path folder = RealPaths.of(file).resolveSibling("");
        Project.of(preset.transitions().getFirst()).linkedFiles().stream()
                .filter(linked -> !RealPaths.of(linked.path()).startsWith(folder))
                .findFirst()
                .ifPresent(outside -> {
                    throw new WipelineException(
                            file + " uses " + outside
                                    + ", outside its own folder. Export it as a preset, which carries its files, and apply that.");
                });
        return preset;
    }

    private static Part withSource(Part part) {
        return part.effect().origin() == Effect.Origin.USER
                ? new Part(part.id(), part.effect().withOrigin(Effect.Origin.EMBEDDED), part.settings())
                : part;
    }

    private static long sizeOf(Asset.Linked file) {
        try {
            return Files.size(file.path());
        } catch (IOException failure) {
            throw WipelineException.cannot("read", file, failure);
        }
    }

    private static Asset embedded(Asset.Linked file) {
        try {
            return new Asset.Embedded(file.name(), Files.readAllBytes(file.path()));
        } catch (IOException failure) {
            throw WipelineException.cannot("read", file, failure);
        }
    }
}
