package wipeline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.RealPaths;
import wipeline.export.all.Batch;
import wipeline.export.all.ExportRunner;
import wipeline.export.video.Join;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Flat;
import wipeline.model.Owner;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Words;
import wipeline.render.RenderWorker;
import wipeline.store.PresetLibrary;

@Command(
        name = "join",
        description = "Join clips and pictures into one video, with a transition between each pair.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wipeline join a.mp4 b.mov c.jpg --with light-leak -o film.mp4",
            "  wipeline join *.jpg --with dusk.wipe --still 3 --fit blurred -o show.mp4"
        })
final class JoinCommand implements Runnable {
    @Parameters(
            arity = "2..*",
            paramLabel = "FILE",
            description = "Clips and pictures, in order. The first clip gives the size and the rate.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--with",
            required = true,
            paramLabel = "SOURCE",
            description = "A .wipe file, a gl-transition .glsl file, or the id of a built-in preset.")
    private String source = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "An .mp4, .webm, .mov, .gif or .webp file.")
    private Path output = Path.of("");

    @Option(names = "--still", paramLabel = "TIME", description = "How long a picture lasts. Default: 4 seconds.")
    private @Nullable String still;

    @Option(
            names = "--fit",
            paramLabel = "FIT",
            description =
                    "For a file of another shape: cover (the default) crops it, and blurred shows all of it over a blurred copy.")
    private String fit = Words.id(Flat.Fit.COVER);

    @Mixin
    private DesignOptions options = new DesignOptions();

    @Mixin
    private EncodingOptions encoding = new EncodingOptions();

    @Spec
    private CommandSpec spec = CommandSpec.create();

    private final Services services;

    JoinCommand(Services services) {
        this.services = services;
    }

    @Override
    public void run() {
        if (!Join.EXTENSIONS.contains(FileNames.extension(output))) {
            throw mistake("OUT must end in .mp4, .webm, .mov, .gif or .webp, not " + output);
        }
        Flat.Fit chosenFit = Join.FITS.stream()
                .filter(each -> Words.id(each).equalsIgnoreCase(fit))
                .findFirst()
                .orElseThrow(() -> mistake("--fit must be cover or blurred, not " + fit));
        Export export = new Export(
                ExportTarget.VIDEO, RealPaths.absolute(output), encoding.settingsFor(ExportTarget.VIDEO, output, spec));
        PresetLibrary library = services.library();
        Path file = DesignOptions.fileOf(source, library);
        Project project = options.read(file, library);
        Design chosen = options.choose(project, source, false).getFirst();
        Canvas canvas = Join.canvasFor(files, chosen, services.kit().media());
        Design design =
                options.changed(chosen.with(new Property(Owner.Single.CANVAS, Canvas.FPS), canvas.rate()), library);
        double seconds = still == null
                ? Join.USUAL_STILL_SECONDS
                : Converters.time(
                        spec, "--still", Join.STILL, still, design.timing().rate());
        write(
                new Join(files, seconds, chosenFit),
                new Batch.Entry(design, options.sizeOr(canvas.size()), export),
                new SourceOptions.Loaded(file, project, List.of(design)).inputs(services));
    }

    private void write(Join join, Batch.Entry entry, ProtectedFiles inputs) {
        try (RenderWorker worker = new RenderWorker(services.kit(), "join")) {
            ExportRunner runner =
                    new ExportRunner(services.kit(), worker, services.library().files()).exportingBy(join);
            services.console()
                    .withProgress("Joining", progress -> runner.run(List.of(entry), join.protect(inputs), progress))
                    .forEach(receipt -> receipt.warnings().forEach(services.console()::warn));
        }
    }

    private ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
