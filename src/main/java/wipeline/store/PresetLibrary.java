package wipeline.store;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.Staging;
import wipeline.effect.Folders;
import wipeline.model.FileNames;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** The presets on this machine: the built-in ones, in a folder per category, the user's own, and imported shaders. */
public record PresetLibrary(ProjectFiles files, Path builtInFolder, Path ownFolder, Path importedFolder) {
    public static final String OWN_CATEGORY = "My presets";
    public static final String IMPORTED_CATEGORY = "gl-transitions";

    public record Entry(String id, String category, Path file) {
        /** Whether the user may rename and delete it. */
        public boolean isOwn() {
            return category.equals(OWN_CATEGORY) || category.equals(IMPORTED_CATEGORY);
        }
    }

    public List<Entry> builtIn() {
        return entriesIn(builtInFolder, file -> Words.label(FileNames.stem(file.resolveSibling(""))));
    }

    /** Those that the user has saved or imported. */
    public List<Entry> own() {
        return Lists.joined(entriesIn(ownFolder, _ -> OWN_CATEGORY), entriesIn(importedFolder, _ -> IMPORTED_CATEGORY));
    }

    public Project read(Entry entry) {
        return Presets.requireContained(files.read(entry.file(), Strictness.EDIT), entry.file());
    }

    /** Adds to the user's own presets, never replacing one. */
    public void save(Project preset, String name) {
        add(List.of(named(preset, name)), ownFolder);
    }

    /** Keeps imported shaders, except those that are there already. */
    public void keepImported(List<Project> shaders) {
        Set<Project> kept = new HashSet<>();
        for (Entry entry : entriesIn(importedFolder, _ -> IMPORTED_CATEGORY)) {
            try {
                kept.add(read(entry));
            } catch (WipelineException _) {
                // It is told of when the library is shown.
            }
        }
        add(Lists.where(shaders, kept::add), importedFolder);
    }

    public void rename(Entry entry, String name) {
        files.write(named(read(entry), name), entry.file());
    }

    public void delete(Entry entry) {
        files.gate().delete(entry.file());
    }

    private void add(List<Project> presets, Path folder) {
        Function<String, Path> fileOf = slug -> folder.resolve(slug + "." + ProjectFiles.EXTENSION);
        try (Staging staging = files.gate().begin(ProtectedFiles.NONE)) {
            for (Project preset : presets) {
                Path file = fileOf.apply(FileNames.freeSlug(
                        preset.transitions().getFirst().name(),
                        slug -> staging.canCreate(fileOf.apply(slug), _ -> false)));
                staging.create(file, _ -> false).willHold(files.contentOf(preset, file));
            }
            staging.commit();
        }
    }

    private static Project named(Project preset, String name) {
        return preset.mapTransitions(transition -> transition.withId(name).withName(name));
    }

    private static List<Entry> entriesIn(Path folder, Function<Path, String> categoryOf) {
        return Folders.filesIn(folder, ProjectFiles.EXTENSION).stream()
                .map(file -> new Entry(FileNames.stem(file), categoryOf.apply(file), file))
                .toList();
    }
}
