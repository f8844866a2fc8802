package wipeline.export.all;

import static java.util.stream.Collectors.joining;

import java.util.List;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.PresetExporter;
import wipeline.export.engine.GodotExporter;
import wipeline.export.engine.ShaderFileExporter;
import wipeline.export.engine.UnityExporter;
import wipeline.export.engine.WebExporter;
import wipeline.export.video.FfmpegExporter;
import wipeline.export.video.LumaMapExporter;
import wipeline.export.video.ObsExporter;
import wipeline.export.video.VideoExporter;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.Part;
import wipeline.model.Words;
import wipeline.problem.WipelineException;
import wipeline.store.Staging;

/** The way in to every export. */
public final class Exporters {
    private Exporters() {}

    public static Card card(ExportTarget target, Design design) {
        return of(target).card(design);
    }

    public static Exporter.Receipt run(ExportJob job) {
        requireFeasible(job);
        return of(job.export().target()).write(job);
    }

    /** Refuses a wrong ending, a missing effect, and an output that would replace a file that the design uses. */
    public static void requireFeasible(ExportJob job) {
        ExportTarget target = job.export().target();
        if (!target.takes(job.output())) {
            throw new WipelineException(
                    endingRule(target) + ", not " + job.output().getFileName());
        }
        job.design().project().linkedFiles().forEach(file -> Staging.requireApart(job.output(), file.path()));
        job.design().transition().stacks().values().stream()
                .flatMap(List::stream)
                .filter(Part::isMissing)
                .findFirst()
                .ifPresent(part -> {
                    if (target != ExportTarget.PRESET) {
                        throw new WipelineException(
                                "The effect \"" + part.effect().id() + "\" is not on this machine.");
                    }
                });
    }

    public static String endingRule(ExportTarget target) {
        return "The output of " + Words.id(target) + " must end in "
                + target.extensions().stream().map(extension -> "." + extension).collect(joining(" or "));
    }

    private static Exporter of(ExportTarget target) {
        return switch (target) {
            case PRESET -> new PresetExporter();
            case GODOT -> new GodotExporter();
            case UNITY -> new UnityExporter();
            case WEB -> new WebExporter();
            case GL_TRANSITION -> new ShaderFileExporter(false);
            case ISF -> new ShaderFileExporter(true);
            case OBS_STINGER -> new ObsExporter(false);
            case OBS_MATTE -> new ObsExporter(true);
            case LUMA_MAP -> new LumaMapExporter();
            case FFMPEG -> new FfmpegExporter();
            case VIDEO -> new VideoExporter();
        };
    }
}
