package wipeline.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wipeline.edit.LayerEdits;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Design;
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
            names = "--set",
            paramLabel = "PATH=VALUE",
            converter = Converters.ToAssignment.class,
            description = "Change a value inside the transition, as in masks.0.params.angle=45. Repeatable.")
    private List<Assignment> assignments = new ArrayList<>();

    Design load(PresetLibrary library) {
        Project project = read(library);
        List<String> names =
                project.transitions().stream().map(Transition::name).toList();
        if (transition != null && !names.contains(transition)) {
            throw new WipelineException(source + ": "
                    + Spelling.unknown("transition", transition, names).getMessage());
        }
        Design design = new Design(project, transition == null ? 0 : names.indexOf(transition));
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

    Size sizeFor(Design design) {
        return requireNonNullElse(size, design.canvasSize());
    }

    /** Refuses an output that would replace something that the command reads. */
    void requireApart(Path output, Design design) {
        Stream<Path> inputs = Stream.concat(
                Stream.of(Path.of(source)),
                design.project().linkedFiles().stream().map(Asset.Linked::path));
        for (Path input : inputs.toList()) {
            try {
                if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                    throw new WipelineException(
                            output + " is one of the inputs, and would be lost. Choose another name.");
                }
            } catch (IOException failure) {
                throw WipelineException.cannot("read", input, failure);
            }
        }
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
