package wipeline.export.video;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSink;
import wipeline.export.Ledger;
import wipeline.export.PngSequence;
import wipeline.media.Cues;
import wipeline.media.sound.Soundtrack;
import wipeline.media.video.PixelLayout;
import wipeline.media.video.VideoFormat;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Footage;
import wipeline.model.FrameRate;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Parameter;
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
        return Baking.of(design, templates, export.options().choice(ExportTarget.VIEW))
                .mark(isAudible(export) ? Card.Fate.BAKED : Card.Fate.LOST, List.of(Ledger.SOUND))
                .card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Settings options = job.export().options();
        View view = options.choice(ExportTarget.VIEW);
        Optional<VideoFormat> chosen = VideoFormat.of(job.output());
        List<String> warnings = new ArrayList<>();
        if (job.design().transition().settings().asset(Blend.SOUND).isPresent() && !isAudible(job.export())) {
            warnings.add("This format has no sound. MP4, WebM and MOV have.");
        }
        job.requireDrawable(view);
        if (chosen.isEmpty()) {
            FrameSequence sequence = FrameSequence.whole(Shot.forSequence(job.design(), job.size(), view), options);
            FrameSink files = new PngSequence(staging, job.output(), job.size(), sequence.frames());
            boolean deep = job.asksForSixteenBits();
            return () -> {
                warnings.addAll(job.rendering(
                        deep, renderer -> sequence.send(renderer, PixelLayout.rgba(deep), files, job.progress())));
                return Receipt.warning(warnings);
            };
        }
        VideoFormat format = chosen.get();
        Design design = fittedTo(format, job, warnings::add);
        VideoFile file = VideoFile.of(
                job,
                format,
                staging,
                Lists.joined(new Footage(design).clips(), design.transition().artwork()));
        FrameSequence sequence = FrameSequence.whole(Shot.forVideo(design, job.size(), view, file.encoding()), options);
        Soundtrack soundtrack = format.carriesSound() ? soundtrackOf(job, view) : Soundtrack.SILENT;
        return () -> {
            warnings.addAll(file.write(sequence, design.timing().rate(), soundtrack));
            return Receipt.warning(warnings);
        };
    }

    /** The job's design as a format can hold it. A size that it cannot is refused. */
    static Design fittedTo(VideoFormat format, ExportJob job, Consumer<String> warnings) {
        format.requireSize(job.size());
        if (job.asksForSixteenBits() && format != VideoFormat.MOV) {
            warnings.accept("This format holds 8 bits. ProRes and PNG hold more.");
        }
        if (format == VideoFormat.GIF && job.design().timing().rate().perSecond() > FASTEST_GIF.perSecond()) {
            warnings.accept("A GIF holds 50 frames a second at most, so this one has 50.");
            return job.design().with(new Property(Owner.Single.CANVAS, Canvas.FPS), FASTEST_GIF);
        }
        return job.design();
    }

    private static boolean isAudible(Export export) {
        return VideoFormat.of(export.path()).map(VideoFormat::carriesSound).orElse(false);
    }

    /** Only the whole picture has its clips' sound. */
    private static Soundtrack soundtrackOf(ExportJob job, View view) {
        Design design = job.design();
        FrameRate rate = design.timing().rate();
        ToDoubleFunction<Parameter<Double>> held =
                hold -> rate.framesIn(job.export().options().number(hold)) / rate.perSecond();
        double lead = held.applyAsDouble(ExportTarget.HOLD_BEFORE) + new Footage(design).secondsBefore();
        return new Soundtrack(new Cues(job.kit().media())
                .ofAll(design, held.applyAsDouble(ExportTarget.HOLD_AFTER), view == View.RESULT).stream()
                        .map(cue -> cue.delayed(lead))
                        .toList());
    }
}
