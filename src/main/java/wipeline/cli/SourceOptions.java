package wipeline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wipeline.edit.LayerEdits;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.FrameRate;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Role;
import wipeline.model.Size;
import wipeline.model.Transition;
import wipeline.model.Value;
import wipeline.problem.Spelling;
import wipeline.problem.WipelineException;
import wipeline.store.PresetLibrary;
import wipeline.store.Staging;
import wipeline.store.Strictness;

/** The source of a command, and the options that change it before it is used. */
final class SourceOptions {
    record Assignment(String path, String value) {}

    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "A .wipe file, a gl-transition .glsl file, or the id of a built-in preset.")
    private String source = "";

    @Option(names = "--transition", paramLabel = "NAME", description = "The transition to use. Default: the first.")
    private @Nullable String transition;

    @Option(names = "--all", description = "Every transition of the project. Each output's name gets its transition's.")
    private boolean all;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Converters.ToSize.class,
            description = "The size in pixels. Default: the canvas.")
    private @Nullable Size size;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            converter = Converters.ToRate.class,
            description = "Frames a second: 30, 29.97 or 30000/1001.")
    private @Nullable FrameRate rate;

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            converter = Converters.ToDuration.class,
            description = "How long the transition takes.")
    private @Nullable Double duration;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "A picture, clip or model in place of the outgoing layers.")
    private @Nullable Path from;

    @Option(names = "--to", paramLabel = "FILE", description = "The same for the incoming layers.")
    private @Nullable Path to;

    @Option(
            names = "--swatches",
            paramLabel = "SET",
            description = "Use the colours of one of the project's swatch sets.")
    private @Nullable String swatches;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            converter = Converters.ToAssignment.class,
            description = "Change a value inside the transition, as in masks.0.params.angle=45. Repeatable.")
    private List<Assignment> assignments = new ArrayList<>();

    boolean wantsAll() {
        return all;
    }

    /** The one transition, or with {@code --all} each of them. */
    List<Design> load(PresetLibrary library) {
        Project project = swatches == null ? read(library) : read(library).inColorsOf(swatches);
        List<String> names =
                project.transitions().stream().map(Transition::name).toList();
        if (transition != null && !names.contains(transition)) {
            throw new WipelineException(source + ": "
                    + Spelling.unknown("transition", transition, names).getMessage());
        }
        IntStream indices = transition != null
                ? IntStream.of(names.indexOf(transition))
                : IntStream.range(0, all ? names.size() : 1);
        return indices.mapToObj(index -> changed(new Design(project, index), library))
                .toList();
    }

    /**
     * Where each design goes. With {@code --all}, out.mp4 becomes out-NAME.mp4, and a path with no ending is a folder
     * that gets NAME with the usual one.
     */
    Map<Design, Path> outputs(PresetLibrary library, Path output, ExportTarget target) {
        Map<Design, Path> outputs = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        String file = String.valueOf(output.getFileName());
        boolean named =
                !FileNames.extension(file).isEmpty() && target.extensions().contains(FileNames.extension(file));
        for (Design design : load(library)) {
            String name = FileNames.freeSlug(design.transition().name(), taken::add);
            String usual = target.extensions().getFirst();
            Path own = !all
                    ? output
                    : named
                            ? output.resolveSibling(file.replaceFirst("(-?%\\d*d)?\\.[^.]*$", "-" + name + "$0"))
                            : output.resolve(usual.isEmpty() ? name : name + "." + usual);
            Staging.requireApart(own, Path.of(source));
            outputs.put(design, own);
        }
        return outputs;
    }

    Size sizeFor(Design design) {
        return requireNonNullElse(size, design.canvasSize());
    }

    private Design changed(Design loaded, PresetLibrary library) {
        Design design = loaded;
        for (Assignment assignment : assignments) {
            Design before = design;
            design = WipelineException.at(
                    "--set " + assignment.path(),
                    () -> library.files().set(before, assignment.path(), assignment.value()));
        }
        if (rate != null) {
            design = design.with(new Property(Owner.Single.CANVAS, Canvas.FPS), rate);
        }
        if (duration != null) {
            design = design.with(Property.of(Blend.DURATION), Value.of(duration));
        }
        return withSide(withSide(design, Role.FROM, from), Role.TO, to);
    }

    private Project read(PresetLibrary library) {
        if (Files.isRegularFile(Path.of(source)) || !source.matches("[\\w-]+")) {
            return library.files().read(Path.of(source), Strictness.RENDER);
        }
        List<PresetLibrary.Entry> presets = library.builtIn();
        return library.read(presets.stream()
                .filter(entry -> entry.id().equals(source))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "file or preset",
                        source,
                        presets.stream().map(PresetLibrary.Entry::id).toList())));
    }

    private static Design withSide(Design design, Role side, @Nullable Path file) {
        return file == null ? design : LayerEdits.showOnSide(design, side, side.label(), List.of(Item.showing(file)));
    }
}
