package wipeline.export.video;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import wipeline.disk.ProtectedFiles;
import wipeline.disk.RealPaths;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.media.Cues;
import wipeline.media.MediaFiles;
import wipeline.media.MediaLibrary;
import wipeline.media.sound.Soundtrack;
import wipeline.media.video.VideoFormat;
import wipeline.model.Asset;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.Flat;
import wipeline.model.Item;
import wipeline.model.Kind;
import wipeline.model.Range;
import wipeline.model.Unit;
import wipeline.model.Value;
import wipeline.problem.WipelineException;
import wipeline.shader.Templates;

/**
 * Clips and pictures to put one after the other in a video, with the same transition between each pair.
 *
 * @param fit how one of another shape fills the picture: {@code COVER} or {@code BLURRED}
 */
public record Join(List<Path> files, double stillSeconds, Flat.Fit fit) implements Exporter {
    public static final List<String> EXTENSIONS = List.of("mp4", "webm", "mov", "gif", "webp");
    public static final List<Flat.Fit> FITS = List.of(Flat.Fit.COVER, Flat.Fit.BLURRED);
    public static final Kind.Scalar STILL = new Kind.Scalar(Unit.SECONDS, new Range(1, 10), new Range(0.001, 600));
    public static final double USUAL_STILL_SECONDS = 4;

    public Join {
        files = files.stream().map(RealPaths::absolute).toList();
    }

    /** The first clip's size and rate; with pictures alone, the design's. */
    public static Canvas canvasFor(List<Path> files, Design design, MediaLibrary media) {
        Canvas own = design.project().canvas();
        return files.stream()
                .map(file -> media.source(new Asset.Linked(RealPaths.absolute(file))))
                .flatMap(source -> WipelineException.await(media.visual(source, own.rate())).asClip().stream())
                .findFirst()
                .map(clip -> own.withSize(clip.size().even()).withRate(clip.rate()))
                .orElse(own);
    }

    public ProtectedFiles protect(ProtectedFiles others) {
        return others.and(files, "is one of the files to join, and would be lost. Choose another name.");
    }

    @Override
    public Card card(Design design, Export export, Templates templates) {
        return new VideoExporter().card(design, export, templates);
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        MediaLibrary media = job.kit().media();
        VideoFormat format = VideoFormat.of(job.output()).orElseThrow();
        List<String> warnings = new ArrayList<>();
        Design design = VideoExporter.fittedTo(format, job, warnings::add);
        List<Item> items = items(media);
        Reel reel = Reel.of(design, items, stillSeconds, media);
        VideoFile file = VideoFile.of(job, format, staging, items);
        Soundtrack soundtrack = format.carriesSound() ? reel.soundtrack(new Cues(media)) : Soundtrack.SILENT;
        return () -> {
            warnings.addAll(file.write(
                    new ReelFeed(reel, job.size(), file.encoding(), media),
                    design.timing().rate(),
                    soundtrack));
            return Receipt.warning(warnings);
        };
    }

    private List<Item> items(MediaLibrary media) {
        return files.stream()
                .map(file -> {
                    Item item = MediaFiles.itemFor(file, media);
                    if (!item.kind().isFlat()) {
                        throw new WipelineException(file + " is a model. Only clips and pictures can be joined.");
                    }
                    return item.with(Flat.FIT, Value.of(fit));
                })
                .toList();
    }
}
