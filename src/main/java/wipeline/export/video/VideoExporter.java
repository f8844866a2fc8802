package wipeline.export.video;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.FrameExport;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSink;
import wipeline.export.Ledger;
import wipeline.export.PngSequence;
import wipeline.media.video.PixelLayout;
import wipeline.media.video.VideoFormat;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FrameRate;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.shader.Templates;

/** The whole picture, or one view of it, as video or numbered PNG files. */
public final class VideoExporter implements Exporter {
    private static final FrameRate FASTEST_GIF = new FrameRate(50, 1);

    @Override
    public Card card(Design design, Export export, Templates templates) {
        boolean audible =
                VideoFormat.of(export.path()).map(VideoFormat::carriesSound).orElse(false);
        return Baking.of(design, templates, export.options().choice(ExportTarget.VIEW))
                .mark(audible ? Card.Fate.BAKED : Card.Fate.LOST, List.of(Ledger.SOUND))
                .card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Settings options = job.export().options();
        View view = options.choice(ExportTarget.VIEW);
        Optional<VideoFormat> chosen = VideoFormat.of(job.output());
        List<String> warnings = new ArrayList<>();
        if (job.design().transition().settings().asset(Blend.SOUND).isPresent()
                && !chosen.map(VideoFormat::carriesSound).orElse(false)) {
            warnings.add("This format has no sound. MP4, WebM and MOV have.");
        }
        job.requireDrawable(view);
        if (chosen.isEmpty()) {
            FrameSequence sequence =
                    FrameSequence.whole(Shot.forSequence(job.design(), job.size(), view, PixelLayout.RGBA), options);
            FrameSink files = new PngSequence(staging, job.output(), job.size(), sequence.frames());
            return () -> {
                warnings.addAll(job.rendering(
                        job.asksForSixteenBits(),
                        renderer -> FrameExport.run(
                                renderer,
                                sequence,
                                PixelLayout.rgba(job.asksForSixteenBits()),
                                files,
                                job.progress())));
                return Receipt.warning(warnings);
            };
        }

        VideoFormat format = chosen.get();
        if (job.asksForSixteenBits() && format != VideoFormat.MOV) {
            warnings.add("This format holds 8 bits. ProRes and PNG hold more.");
        }
        Design design = job.design();
        if (format == VideoFormat.GIF && design.timing().rate().perSecond() > FASTEST_GIF.perSecond()) {
            warnings.add("A GIF holds 50 frames a second at most, so this one has 50.");
            design = design.with(new Property(Owner.Single.CANVAS, Canvas.FPS), FASTEST_GIF);
        }
        FrameRate rate = design.timing().rate();

        FrameSequence sequence =
                FrameSequence.whole(Shot.forSequence(design, job.size(), view, format.layout(false)), options);
        format.requireSize(job.size());
        VideoFile clip = new VideoFile(job, format, staging, staging.replace(job.output())).withSoundChecked();
        double delay = Math.rint(options.number(ExportTarget.HOLD_BEFORE) * rate.perSecond()) / rate.perSecond();
        return () -> {
            warnings.addAll(clip.write(sequence, rate, OptionalDouble.of(delay)));
            return Receipt.warning(warnings);
        };
    }
}
