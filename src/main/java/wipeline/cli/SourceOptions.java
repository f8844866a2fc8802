package wipeline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.RealPaths;
import wipeline.edit.LayerEdits;
import wipeline.export.Inputs;
import wipeline.export.all.Batch;
import wipeline.media.MediaFiles;
import wipeline.media.MediaLibrary;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.model.Role;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.problem.WipelineException;
import wipeline.store.PresetLibrary;

/** The source of a command, and the options that change it before it is used. */
final class SourceOptions {

    /** @param designs the one transition, or with {@code --all} each of them, as the options have changed it */
    record Loaded(Path file, Project project, List<Design> designs) {
        ProtectedFiles inputs(Services services) {
            return Inputs.of(
                    List.of(file),
                    Lists.plus(designs.stream().map(Design::project).toList(), project),
                    services.library().files().effects(),
                    services.kit());
        }
    }

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "A .wipe file, a gl-transition .glsl file, or the id of a built-in preset.")
    private String source = "";

    @Mixin
    private DesignOptions options = new DesignOptions();

    @Option(names = "--all", description = "Every transition of the project. Each output's name gets its transition's.")
    private boolean all;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A picture, clip or model in place of the outgoing layers.")
    private @Nullable Path from;

    @Option(names = "--to", paramLabel = "FILE", description = "The same for the incoming layers.")
    private @Nullable Path to;

    @Option(
            names = "--play-before",
            paramLabel = "TIME",
            description = "Let the outgoing clips play for this long first.")
    private @Nullable String playBefore;

    @Option(names = "--play-after", paramLabel = "TIME", description = "Let the incoming clips play on for this long.")
    private @Nullable String playAfter;

    boolean wantsAll() {
        return all;
    }

    Loaded load(Services services) {
        return load(
                services.library(),
                all,
                designs -> designs.map(design -> changed(design, services)).toList());
    }

    /** One design, in whose project the options have changed every transition, or the one that is named. */
    Loaded loadWhole(Services services) {
        return load(services.library(), true, designs -> {
            List<Design> chosen = designs.toList();
            Project project = chosen.getFirst().project();
            for (Design design : chosen) {
                project = changed(design.withProject(project), services).project();
            }
            return List.of(Design.of(project));
        });
    }

    private Loaded load(PresetLibrary library, boolean every, Function<Stream<Design>, List<Design>> change) {
        Path file = DesignOptions.fileOf(source, library);
        Project project = options.read(file, library);
        return new Loaded(file, project, change.apply(options.choose(project, source, every).stream()));
    }

    /**
     * Where each design goes. With {@code --all}, out.mp4 becomes out-NAME.mp4, and a path with no ending is a folder
     * that gets NAME with the usual one.
     */
    List<Batch.Entry> entries(Loaded loaded, Path output, ExportTarget target, Settings settings) {
        List<Batch.Entry> entries = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        String file = String.valueOf(output.getFileName());
        boolean named =
                !FileNames.extension(file).isEmpty() && target.extensions().contains(FileNames.extension(file));
        for (Design design : loaded.designs()) {
            String name = FileNames.freeSlug(design.transition().name(), taken::add);
            String usual = target.extensions().getFirst();
            Path own = !all
                    ? output
                    : named
                            ? output.resolveSibling(file.replaceFirst("(-?%\\d*d)?\\.[^.]*$", "-" + name + "$0"))
                            : output.resolve(usual.isEmpty() ? name : name + "." + usual);
            entries.add(
                    new Batch.Entry(design, sizeFor(design), new Export(target, RealPaths.absolute(own), settings)));
        }
        return entries;
    }

    Size sizeFor(Design design) {
        return options.sizeOr(design.canvasSize());
    }

    private Design changed(Design loaded, Services services) {
        Design design = options.changed(loaded, services.library());
        design = options.withTime(design, Blend.PLAY_BEFORE, playBefore);
        design = options.withTime(design, Blend.PLAY_AFTER, playAfter);
        return withSide(
                withSide(design, Role.FROM, from, services.kit().media()),
                Role.TO,
                to,
                services.kit().media());
    }

    private static Design withSide(Design design, Role side, @Nullable Path file, MediaLibrary media) {
        return file == null
                ? design
                : LayerEdits.showOnSide(design, side, side.label(), List.of(itemFor(RealPaths.absolute(file), media)));
    }

    private static Item itemFor(Path file, MediaLibrary media) {
        try {
            return MediaFiles.itemFor(file, media);
        } catch (WipelineException _) {
            // Drawing it fails in the same words, which a check then lists among its findings.
            return Item.showing(file, ItemKind.IMAGE);
        }
    }
}
