package wipeline.export.video;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import wipeline.check.Cover;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.FileStarts;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSource;
import wipeline.export.Ledger;
import wipeline.export.Players;
import wipeline.media.Cues;
import wipeline.media.sound.Soundtrack;
import wipeline.media.video.VideoFormat;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.FrameRate;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.Renderer;
import wipeline.render.frame.Shot;
import wipeline.shader.Templates;

/** A stinger for OBS, alone or with a track matte beside it, and a note of the settings to give OBS. */
public record ObsExporter(boolean withMatte) implements Exporter {
    @Override
    public Card card(Design design, Export export, Templates templates) {
        Ledger ledger = withMatte
                ? Baking.of(design, templates, View.MATTE, View.ARTWORK)
                : Baking.of(design, templates, View.ARTWORK);
        return ledger.mark(Card.Fate.BAKED, List.of(Ledger.SOUND)).card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Design design = job.design();
        FrameRate rate = design.timing().rate();
        VideoFormat format = VideoFormat.of(job.output()).orElseThrow();
        job.requireDrawable(View.ARTWORK);
        FrameSequence artwork = FrameSequence.of(
                Shot.forSequence(design, job.size(), View.ARTWORK), job.export().options());
        Optional<String> point =
                withMatte ? Optional.empty() : Optional.of(coverOf(job).middleMillis(rate) + " ms");
        FrameSource source = withMatte
                ? new SideBySide(
                        artwork,
                        FrameSequence.of(
                                Shot.forSequence(design, job.size(), View.MATTE),
                                job.export().options()))
                : artwork;
        format.requireSize(source.size());
        VideoFile clip = VideoFile.of(job, format, staging, List.of());
        Soundtrack soundtrack = new Soundtrack(new Cues(job.kit().media())
                .ownSound(design, design.timing().seconds()).stream().toList());
        String name = String.valueOf(job.output().getFileName());
        byte[] note =
                Players.file("obs/settings.txt", Map.of("file", name, "matte", withMatte, "point", point.orElse("")));
        byte[] opening =
                new String(note, UTF_8).lines().findFirst().orElseThrow().getBytes(UTF_8);
        staging.create(job.output().resolveSibling(name + ".txt"), file -> FileStarts.holds(file, 0, opening))
                .willHold(note);
        return () -> {
            Set<String> warnings = clip.write(source, rate, soundtrack);
            if (job.rendering(renderer -> endsShowing(renderer, artwork))) {
                warnings.add("The artwork is not clear on the first and the last frame, so it will pop in or out.");
            }
            return new Receipt(point, warnings);
        };
    }

    private static Cover coverOf(ExportJob job) {
        Cover cover = job.rendering(renderer -> Cover.measure(renderer, job.design(), job.size()));
        if (!cover.isComplete()) {
            throw new WipelineException(cover.describeGaps()
                    + "\nTurn on Cover and wait, or export a track matte (obs-matte), which needs no cover.");
        }
        return cover;
    }

    private static boolean endsShowing(Renderer renderer, FrameSequence artwork) {
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * artwork.size().area());
        return IntStream.of(0, artwork.frames() - 1).anyMatch(frame -> {
            artwork.draw(renderer, frame);
            renderer.readRgba(pixels);
            return IntStream.range(0, artwork.size().area()).anyMatch(i -> pixels.get(4 * i + 3) != 0);
        });
    }
}
