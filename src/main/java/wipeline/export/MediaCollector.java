package wipeline.export;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.RealPaths;
import wipeline.disk.Staging;
import wipeline.disk.WriteGate;
import wipeline.media.MediaFiles;
import wipeline.media.load.Sequence;
import wipeline.model.Asset;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.problem.WipelineException;

/** Copies a project's media into a folder beside it, so that the two can be moved together. */
public final class MediaCollector {
    private MediaCollector() {}

    /** Returns where each file went. Nothing is replaced, and a failure leaves nothing behind. */
    public static Map<Asset.Linked, Path> collect(
            Project project, Path projectFile, WriteGate gate, Progress progress) {
        Path home = RealPaths.of(projectFile).resolveSibling("");
        List<Asset.Linked> outside = project.linkedFiles().stream()
                .filter(file -> !RealPaths.of(file.path()).startsWith(home))
                .toList();
        Map<Asset.Linked, Path> copies = new HashMap<>();
        Set<String> taken = new HashSet<>();
        try (Staging staging = gate.begin(ProtectedFiles.NONE)) {
            for (Asset.Linked file : outside) {
                progress.report(copies.size(), outside.size());
                List<String> companions = MediaFiles.companionsOf(file);
                if (companions.stream()
                        .anyMatch(companion -> Path.of(companion).normalize().startsWith(".."))) {
                    throw new WipelineException(
                            file + " uses files above its own folder. Export it as one GLB file, and collect that.");
                }
                // A sequence, or a model with files of its own, gets a folder, where their names cannot clash.
                Path place = freePath(
                        home.resolve("media"),
                        companions.isEmpty()
                                ? file.name()
                                : FileNames.stem(file.name()).replaceFirst("%\\d*d", "frames"),
                        taken);
                Path copy = companions.isEmpty() ? place : place.resolve(file.name());
                if (Sequence.of(file).isEmpty()) {
                    copy(file.path(), copy, staging);
                }
                companions.stream()
                        .distinct()
                        .forEach(companion ->
                                copy(file.path().resolveSibling(companion), copy.resolveSibling(companion), staging));
                copies.put(file, copy);
            }
            staging.commit();
        }
        return copies;
    }

    private static Path freePath(Path folder, String name, Set<String> taken) {
        String stem = FileNames.stem(name);
        return Stream.iterate(1, number -> number + 1)
                .map(number -> folder.resolve(number == 1 ? name : stem + "-" + number + name.substring(stem.length())))
                .filter(path ->
                        !Files.exists(path, LinkOption.NOFOLLOW_LINKS) && taken.add(FileNames.folded(path.toString())))
                .findFirst()
                .orElseThrow();
    }

    private static void copy(Path from, Path to, Staging staging) {
        try (InputStream original = Files.newInputStream(from)) {
            staging.create(to, _ -> false).write(original::transferTo);
        } catch (IOException failure) {
            throw WipelineException.cannot("copy", from, failure);
        }
    }
}
