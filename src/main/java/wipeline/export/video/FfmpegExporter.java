package wipeline.export.video;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.FrameSequence;
import wipeline.export.OwnedFolder;
import wipeline.export.Players;
import wipeline.media.sound.Soundtrack;
import wipeline.media.video.Encoding;
import wipeline.media.video.VideoFormat;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.Settings;
import wipeline.model.Timing;
import wipeline.model.View;
import wipeline.model.Words;
import wipeline.render.frame.Shot;
import wipeline.shader.Templates;

/** A matte, the artwork, and a script that joins any two clips with them in stock FFmpeg. */
public final class FfmpegExporter implements Exporter {
    @Override
    public Card card(Design design, Export export, Templates templates) {
        return Baking.of(design, templates, View.MATTE, View.ARTWORK).card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        job.requireDrawable(View.ARTWORK);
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
        Map<String, Draft> drafts = OwnedFolder.claim(
                staging, job.output(), "join.sh", Set.of("join.sh", "README.md", "matte.mkv", "artwork.mkv"));
        Function<String, Draft> draftOf = name -> requireNonNull(drafts.get(name));
        Stream.of("join.sh", "README.md")
                .forEach(name -> draftOf.apply(name).willHold(Players.file("ffmpeg/" + name, values)));
        return () -> {
            draftOf.apply("join.sh").makeExecutable();
            Set<String> warnings = new LinkedHashSet<>();
            for (View view : List.of(View.MATTE, View.ARTWORK)) {
                FrameSequence sequence =
                        FrameSequence.of(Shot.forSequence(job.design(), job.size(), view), Settings.NONE);
                warnings.addAll(new VideoFile(
                                job,
                                new Encoding(VideoFormat.MKV, Settings.NONE, false),
                                staging,
                                draftOf.apply(Words.id(view) + ".mkv"))
                        .write(sequence, timing.rate(), Soundtrack.SILENT));
            }
            return Receipt.warning(warnings);
        };
    }
}
