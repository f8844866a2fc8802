package wipeline.export.video;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.OwnedFolder;
import wipeline.export.Reel;
import wipeline.media.VideoFormat;
import wipeline.model.Design;
import wipeline.model.Settings;
import wipeline.model.Timing;
import wipeline.model.Words;
import wipeline.render.Shot;
import wipeline.render.View;

/** A matte, the artwork, and a script that joins any two clips with them in stock FFmpeg. */
public final class FfmpegExporter implements Exporter {
    @Override
    public Card card(Design design) {
        return Card.of(design, Set.of(), SideBySide.bakedTraits());
    }

    @Override
    public Receipt write(ExportJob job) {
        Timing timing = job.design().timing();
        Map<String, Object> values = Map.of(
                "width",
                job.size().width(),
                "height",
                job.size().height(),
                "frames",
                timing.frames(),
                "numerator",
                timing.rate().numerator(),
                "denominator",
                timing.rate().denominator());
        Set<String> warnings = new LinkedHashSet<>();
        try (OwnedFolder folder = new OwnedFolder(job.output())) {
            folder.add("join.sh", job.fill("ffmpeg/join.sh", values));
            folder.add("README.md", job.fill("ffmpeg/README.md", values));
            for (View view : List.of(View.MATTE, View.ARTWORK)) {
                Reel reel = Reel.of(Shot.forFile(job.design(), 0, job.size(), view), Settings.NONE);
                warnings.addAll(new VideoFile(job, VideoFormat.MKV, folder.draftFor(Words.id(view) + ".mkv"))
                        .write(reel, timing.rate(), OptionalDouble.empty()));
            }
            folder.commit();
        }
        job.output().resolve("join.sh").toFile().setExecutable(true, false);
        return new Receipt(Optional.empty(), warnings);
    }
}
