package wipeline.export.video;

import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSink;
import wipeline.media.picture.Png;
import wipeline.media.video.PixelLayout;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.render.frame.Shot;
import wipeline.shader.Templates;

/** One moment as a PNG file. */
public record StillExporter(double progress) implements Exporter {
    @Override
    public Card card(Design design, Export export, Templates templates) {
        return Baking.of(design, templates, export.options().choice(ExportTarget.VIEW))
                .card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Draft draft = staging.replace(job.output());
        FrameSequence still = FrameSequence.still(
                Shot.forFile(
                        job.design(),
                        progress,
                        job.size(),
                        job.export().options().choice(ExportTarget.VIEW)),
                job.export().options());
        FrameSink sink = (_, pixels) -> draft.writeUnsynced(Png.ofRgba(job.size(), pixels));
        return () -> Receipt.warning(job.rendering(
                job.asksForSixteenBits(),
                renderer -> still.send(renderer, PixelLayout.rgba(job.asksForSixteenBits()), sink, job.progress())));
    }
}
