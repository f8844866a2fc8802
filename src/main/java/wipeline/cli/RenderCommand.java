package wipeline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import wipeline.export.FrameExport;
import wipeline.export.FrameSink;
import wipeline.export.PngFrames;
import wipeline.export.Progress;
import wipeline.export.RawFrames;
import wipeline.model.Design;
import wipeline.model.FileNames;
import wipeline.render.Gpu;
import wipeline.render.RenderKit;
import wipeline.render.Renderer;
import wipeline.render.Shot;
import wipeline.render.View;
import wipeline.store.PresetLibrary;

@Command(
        name = "render",
        description = "Render one frame or all of them.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wipeline render dusk.wipe --at 0.5 -o half.png",
            "  wipeline render iris --from a.jpg --to b.jpg -o frames/iris-%%04d.png"
        })
final class RenderCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description =
                    "NAME.png with --at; NAME-%%04d.png for every frame, counted from 0; or - for raw RGBA on standard output.")
    private String output = "";

    @Option(
            names = "--at",
            paramLabel = "PROGRESS",
            converter = Converters.ToProgress.class,
            description = "Render only this moment, from 0 to 1.")
    private @Nullable Double at;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            converter = Converters.ToView.class,
            description = "result (the default), from, to, matte, artwork or field.")
    private View view = View.RESULT;

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Spec
    private CommandSpec spec = CommandSpec.create();

    private final PresetLibrary library;
    private final RenderKit kit;
    private final Console console;

    RenderCommand(PresetLibrary library, RenderKit kit, Console console) {
        this.library = library;
        this.kit = kit;
        this.console = console;
    }

    @Override
    public void run() {
        Function<Shot, FrameSink> sink = sinkForOutput();
        Design design = source.load(library);
        source.requireApart(Path.of(output), design);
        Shot first = Shot.forFile(design, requireNonNullElse(at, 0.0), source.sizeFor(design), view);
        List<Shot> shots = at == null ? FrameExport.everyFrame(first) : List.of(first);
        try (Gpu gpu = new Gpu(kit)) {
            Function<Progress, Set<String>> job =
                    progress -> FrameExport.run(new Renderer(gpu), shots, sink.apply(first), progress);
            (at == null ? console.withProgress("Rendering", job) : job.apply(Progress.UNWATCHED))
                    .forEach(console::warn);
        }
    }

    private Function<Shot, FrameSink> sinkForOutput() {
        if (output.equals("-")) {
            return _ -> new RawFrames(Channels.newChannel(console.bytes()));
        }
        Path file = Path.of(output);
        if (!FileNames.extension(file).equals("png")) {
            throw new ParameterException(spec.commandLine(), "OUT must be NAME.png, NAME-%04d.png or -, not " + output);
        }
        if (PngFrames.isNumbered(file)) {
            return shot -> PngFrames.numbered(file, shot.size());
        }
        if (at == null) {
            throw new ParameterException(
                    spec.commandLine(),
                    "one PNG holds one frame: add --at PROGRESS, or name a sequence such as frame-%04d.png");
        }
        return shot -> PngFrames.single(file, shot.size());
    }
}
