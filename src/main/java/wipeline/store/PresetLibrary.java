package wipeline.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import wipeline.effect.Folders;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.model.Words;

/** The presets on this machine: the built-in ones, in a folder per category, and the user's own. */
public record PresetLibrary(ProjectFiles files, Path builtInFolder, Path ownFolder) {
    public static final String OWN_CATEGORY = "My presets";

    public record Entry(String id, String category, Path file) {
        public boolean isOwn() {
            return category.equals(OWN_CATEGORY);
        }
    }

    public List<Entry> builtIn() {
        return Folders.filesIn(builtInFolder, ProjectFiles.EXTENSION).stream()
                .map(file ->
                        new Entry(FileNames.stem(file), Words.label(FileNames.stem(file.resolveSibling(""))), file))
                .toList();
    }

    public List<Entry> own() {
        return Folders.filesIn(ownFolder, ProjectFiles.EXTENSION).stream()
                .map(file -> new Entry(FileNames.stem(file), OWN_CATEGORY, file))
                .toList();
    }

    public Project read(Entry entry) {
        return Presets.requireContained(files.read(entry.file(), Strictness.RENDER), entry.file());
    }

    /** Adds to the user's own presets, never replacing one. */
    public void save(Project preset, String name) {
        Function<String, Path> fileOf = slug -> ownFolder.resolve(slug + "." + ProjectFiles.EXTENSION);
        Path file = fileOf.apply(FileNames.freeSlug(name, slug -> Files.notExists(fileOf.apply(slug))));
        files.write(preset.mapTransitions(transition -> transition.withId(name).withName(name)), file);
    }

    public void rename(Entry entry, String name) {
        files.write(
                read(entry).mapTransitions(transition -> transition.withId(name).withName(name)), entry.file());
    }

    public void delete(Entry entry) {
        files.gate().delete(entry.file());
    }
}
