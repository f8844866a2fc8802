package wipeline.export.video;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.export.ExportJob;
import wipeline.export.FrameExport;
import wipeline.export.FrameSource;
import wipeline.media.Encoder;
import wipeline.media.Ffmpeg;
import wipeline.media.MediaLibrary;
import wipeline.media.VideoFormat;
import wipeline.model.Blend;
import wipeline.model.FrameRate;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Encodes frames into a draft file. */
record VideoFile(ExportJob job, VideoFormat format, Staging staging, Draft draft) {

    /** @param soundDelay how long after the first frame the transition starts; empty for no sound at all */
    Set<String> write(FrameSource source, FrameRate rate, OptionalDouble soundDelay) {
        Size size = source.size();
        Ffmpeg ffmpeg = job.kit().media().ffmpeg();
        try {
            Optional<Path> second = format == VideoFormat.GIF
                    ? Optional.of(palette(source, rate))
                    : format.carriesSound() && soundDelay.isPresent()
                            ? sound(soundDelay.getAsDouble(), source.frames() / rate.perSecond())
                            : Optional.empty();
            return encode(source, Encoder.start(ffmpeg, format, size, rate, second, draft.file()));
        } catch (IOException failure) {
            throw WipelineException.cannot("write", job.output(), failure);
        }
    }

    /** A pass of its own, since a palette that is fitted in one pass holds every frame in memory. */
    private Path palette(FrameSource source, FrameRate rate) throws IOException {
        Path palette = staging.scratchFile(_ -> {});
        encode(source, Encoder.fittingPalette(job.kit().media().ffmpeg(), source.size(), rate, palette));
        return palette;
    }

    private Optional<Path> sound(double delay, double seconds) throws IOException {
        Settings settings = job.design().transition().settings();
        MediaLibrary media = job.kit().media();
        Optional<byte[]> samples = settings.asset(Blend.SOUND)
                .map(asset -> WipelineException.await(media.sound(media.source(asset)))
                        .cut(-delay - settings.number(Blend.SOUND_OFFSET), seconds, settings.number(Blend.VOLUME)));
        return samples.isEmpty() ? Optional.empty() : Optional.of(staging.scratchFile(out -> out.write(samples.get())));
    }

    private Set<String> encode(FrameSource source, Encoder encoder) throws IOException {
        try (encoder) {
            Set<String> warnings = job.rendering(renderer -> FrameExport.run(
                    renderer,
                    source,
                    (_, pixels) -> {
                        try {
                            encoder.write(pixels);
                        } catch (IOException failure) {
                            throw WipelineException.cannot("write", job.output(), failure);
                        }
                    },
                    job.progress()));
            encoder.finish();
            return warnings;
        }
    }
}
