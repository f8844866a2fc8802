package wipeline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wipeline.export.Exporter;
import wipeline.export.FrameSequence;
import wipeline.export.PngSequence;
import wipeline.export.Progress;
import wipeline.export.all.ExportRunner;
import wipeline.export.video.StillExporter;
import wipeline.export.video.VideoExporter;
import wipeline.media.video.PixelLayout;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.RenderWorker;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.BlendBuild;

@Command(
        name = "render",
        description = "Render one frame or all of them.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wipeline render dusk.wipe --at 0.5 -o half.png",
            "  wipeline render iris --from a.jpg --to b.mp4 -o iris.mp4",
            "  wipeline render dusk.wipe --all -o frames/f-%%04d.png"
        })
final class RenderCommand implements Runnable {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description =
                    "NAME.png with --at; NAME-%%04d.png, counted from 0; .mp4, .webm, .mov, .gif or .webp; or - for raw RGBA on standard output.")
    private String output = "";

    @Option(
            names = "--at",
            paramLabel = "PROGRESS",
            converter = Converters.ToProgress.class,
            description = "Render only this moment, from 0 to 1.")
    private @Nullable Double at;

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Mixin
    private OutputOptions options = new OutputOptions();

    private final Services services;

    RenderCommand(Services services) {
        this.services = services;
    }

    @Override
    public void run() {
        requireSensibleOutput();
        Settings settings = options.settingsFor(ExportTarget.VIDEO, Path.of(output));
        SourceOptions.Loaded loaded = source.load(services);
        Console console = services.console();
        try (RenderWorker worker = new RenderWorker(
                services.kit(),
                "render",
                output.equals("-") && settings.isOn(ExportTarget.SIXTEEN_BITS)
                        ? BlendBuild.DEEP
                        : BlendBuild.QUICKEST)) {
            console.withProgress(
                            "Rendering",
                            progress -> output.equals("-")
                                    ? toStandardOutput(loaded, settings, worker, progress)
                                    : toFiles(loaded, settings, worker, progress))
                    .forEach(console::warn);
        }
    }

    private List<String> toFiles(
            SourceOptions.Loaded loaded, Settings settings, RenderWorker worker, Progress progress) {
        Exporter exporter = at == null ? new VideoExporter() : new StillExporter(at);
        return new ExportRunner(services.kit(), worker, services.library().files())
                        .exportingBy(exporter)
                        .run(
                                source.entries(loaded, Path.of(output), ExportTarget.VIDEO, settings),
                                loaded.inputs(services),
                                progress)
                        .stream()
                        .flatMap(receipt -> receipt.warnings().stream())
                        .toList();
    }

    private List<String> toStandardOutput(
            SourceOptions.Loaded loaded, Settings settings, RenderWorker worker, Progress progress) {
        List<String> warnings = new ArrayList<>();
        PixelLayout layout = PixelLayout.rgba(settings.isOn(ExportTarget.SIXTEEN_BITS));
        for (Design design : loaded.designs()) {
            Size size = source.sizeFor(design);
            View view = settings.choice(ExportTarget.VIEW);
            FrameSequence sequence = at == null
                    ? FrameSequence.whole(Shot.forSequence(design, size, view), settings)
                    : FrameSequence.still(Shot.forFile(design, at, size, view), settings);
            warnings.addAll(WipelineException.await(worker.submit(
                    renderer -> sequence.send(renderer, layout, services.console()::writeFrame, progress))));
        }
        return warnings;
    }

    private void requireSensibleOutput() {
        Path file = Path.of(output);
        boolean png = FileNames.extension(file).equals("png");
        if (output.equals("-")) {
            return;
        }
        if (!ExportTarget.VIDEO.takes(file)
                && !(source.wantsAll()
                        && at == null
                        && FileNames.extension(file).isEmpty())) {
            throw options.mistake("OUT must be - or end in .png, .mp4, .webm, .mov, .gif or .webp, not " + output);
        }
        if (at != null && !png) {
            throw options.mistake("--at gives one frame, so OUT must be a .png or -");
        }
        if (at == null && png && !PngSequence.isNumbered(file)) {
            throw options.mistake(
                    "one PNG holds one frame: add --at PROGRESS, or name a numbered sequence as --help shows");
        }
    }
}
