package wipeline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wipeline.export.ExportJob;
import wipeline.export.FrameExport;
import wipeline.export.PngFrames;
import wipeline.export.Reel;
import wipeline.export.all.Exporters;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Settings;
import wipeline.render.RenderWorker;
import wipeline.render.Shot;
import wipeline.render.View;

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
        Settings settings = options.settingsFor(ExportTarget.VIDEO);
        try (RenderWorker worker = new RenderWorker(services.kit(), "render")) {
            source.outputs(services.library(), Path.of(output), ExportTarget.VIDEO)
                    .forEach((design, file) -> services.export(
                                    "Rendering",
                                    design,
                                    source.sizeFor(design),
                                    new Export(ExportTarget.VIDEO, file, settings),
                                    worker,
                                    this::render)
                            .forEach(services.console()::warn));
        }
    }

    private Collection<String> render(ExportJob job) {
        Shot shot = Shot.forFile(
                job.design(),
                requireNonNullElse(at, 0.0),
                job.size(),
                View.of(job.export().options()));
        if (output.equals("-")) {
            Reel reel = at == null ? Reel.of(shot, job.export().options()) : Reel.still(shot);
            return job.rendering(
                    renderer -> FrameExport.run(renderer, reel, services.console()::writeFrame, job.progress()));
        }
        if (at == null) {
            return Exporters.run(job).warnings();
        }
        Exporters.requireFeasible(job);
        return job.rendering(renderer -> FrameExport.run(
                renderer, Reel.still(shot), PngFrames.single(job.output(), shot.size()), job.progress()));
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
        if (at == null && png && !PngFrames.isNumbered(file)) {
            throw options.mistake(
                    "one PNG holds one frame: add --at PROGRESS, or name a numbered sequence as --help shows");
        }
    }
}
