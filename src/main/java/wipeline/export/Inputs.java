package wipeline.export;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import wipeline.disk.ProtectedFiles;
import wipeline.effect.Effects;
import wipeline.media.MediaFiles;
import wipeline.model.Asset;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.model.Role;
import wipeline.problem.WipelineException;
import wipeline.render.gpu.RenderKit;

/** Everything that a project is made from, which no export of it may replace. */
public final class Inputs {
    private Inputs() {}

    /**
     * @param sources the files that the project was read from or is saved in
     * @param versions the project, and whatever options have made of it
     */
    public static ProtectedFiles of(List<Path> sources, List<Project> versions, Effects effects, RenderKit kit) {
        List<Path> media = Stream.concat(
                        versions.stream().flatMap(project -> project.linkedFiles().stream()),
                        Stream.of(Role.FROM, Role.TO)
                                .flatMap(side -> kit.standIn(side).file().stream())
                                .map(Asset.Linked.class::cast))
                .distinct()
                .flatMap(Inputs::withCompanions)
                .toList();
        return ProtectedFiles.NONE
                .and(sources, "is the project itself, and would be lost. Choose another name.")
                .and(
                        Lists.joined(media, effects.files()),
                        "is one of the inputs, and would be lost. Choose another name.");
    }

    private static Stream<Path> withCompanions(Asset.Linked file) {
        try {
            return Stream.concat(
                    Stream.of(file.path()),
                    MediaFiles.companionsOf(file).stream().map(file.path()::resolveSibling));
        } catch (WipelineException _) {
            // A model that cannot be read is reported by the export that needs it.
            return Stream.of(file.path());
        }
    }
}
