package wipeline.export.video;

import java.util.Optional;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.FrameExport;
import wipeline.export.PngFrames;
import wipeline.export.Reel;
import wipeline.model.Design;
import wipeline.render.Shot;

/** One frame as a PNG file. */
public record StillExporter(Shot shot) implements Exporter {
    @Override
    public Card card(Design design) {
        return new VideoExporter(shot.view()).card(design);
    }

    @Override
    public Receipt write(ExportJob job) {
        return new Receipt(
                Optional.empty(),
                job.rendering(renderer -> FrameExport.run(
                        renderer, Reel.still(shot), PngFrames.single(job.output(), shot.size()), job.progress())));
    }
}
