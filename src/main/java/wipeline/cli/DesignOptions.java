package wipeline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.FrameRate;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Size;
import wipeline.model.Transition;
import wipeline.model.Value;
import wipeline.problem.Spelling;
import wipeline.problem.WipelineException;
import wipeline.store.PresetLibrary;
import wipeline.store.Strictness;

/** The options that choose a transition of a source, and change it before it is used. */
final class DesignOptions {
    record Assignment(String path, String value) {}

    @Option(names = "--transition", paramLabel = "NAME", description = "The transition to use. Default: the first.")
    private @Nullable String transition;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Converters.ToSize.class,
            description = "The size in pixels.")
    private @Nullable Size size;

    @Option(
            names = "--fps",
            paramLabel = "RATE",
            converter = Converters.ToRate.class,
            description = "Frames a second: 30, 29.97 or 30000/1001.")
    private @Nullable FrameRate rate;

    @Option(
            names = "--duration",
            paramLabel = "TIME",
            description = "How long the transition takes: seconds, frames as in 18f, or timecode.")
    private @Nullable String duration;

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

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec = CommandSpec.create();

    /** The file that a source names, which may be a built-in preset's id. */
    static Path fileOf(String source, PresetLibrary library) {
        if (Files.isRegularFile(Path.of(source)) || !source.matches("[\\w-]+")) {
            return Path.of(source);
        }
        List<PresetLibrary.Entry> presets = library.builtIn();
        return presets.stream()
                .filter(entry -> entry.id().equals(source))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "file or preset",
                        source,
                        presets.stream().map(PresetLibrary.Entry::id).toList()))
                .file();
    }

    Project read(Path file, PresetLibrary library) {
        Project read = library.files().read(file, Strictness.RENDER);
        return swatches == null ? read : read.inColorsOf(swatches);
    }

    /** The transition that is named; or else the first, or every one. */
    List<Design> choose(Project project, String source, boolean every) {
        List<String> names =
                project.transitions().stream().map(Transition::name).toList();
        if (transition == null) {
            return every ? project.designs() : List.of(Design.of(project));
        }
        if (!names.contains(transition)) {
            throw new WipelineException(source + ": "
                    + Spelling.unknown("transition", transition, names).getMessage());
        }
        return List.of(new Design(project, names.indexOf(transition)));
    }

    Design changed(Design chosen, PresetLibrary library) {
        Design design = chosen;
        for (Assignment assignment : assignments) {
            Design before = design;
            design = WipelineException.at(
                    "--set " + assignment.path(),
                    () -> library.files().set(before, assignment.path(), assignment.value()));
        }
        if (rate != null) {
            design = design.with(new Property(Owner.Single.CANVAS, Canvas.FPS), rate);
        }
        return withTime(design, Blend.DURATION, duration);
    }

    Design withTime(Design design, Parameter<Double> parameter, @Nullable String typed) {
        return typed == null
                ? design
                : design.with(
                        Property.of(parameter),
                        Value.of(Converters.time(
                                spec,
                                parameter.label(),
                                parameter.kind().numbers().orElseThrow(),
                                typed,
                                design.timing().rate())));
    }

    Size sizeOr(Size usual) {
        return requireNonNullElse(size, usual);
    }
}
