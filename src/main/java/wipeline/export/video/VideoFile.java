package wipeline.export.video;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import wipeline.export.ExportJob;
import wipeline.export.FrameExport;
import wipeline.export.FrameSource;
import wipeline.media.Encoder;
import wipeline.media.MediaLibrary;
import wipeline.media.VideoFormat;
import wipeline.model.Blend;
import wipeline.model.FrameRate;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Encodes frames into a draft file. The caller's staging decides whether it is kept. */
record VideoFile(ExportJob job, VideoFormat format, Path draft) {
    private interface Starter {
        Encoder start() throws IOException;
    }

    /** @param soundDelay how long after the first frame the transition starts; empty for no sound at all */
    Set<String> write(FrameSource source, FrameRate rate, OptionalDouble soundDelay) {
        Size size = source.size();
        if (format == VideoFormat.MP4 && (size.width() % 2 != 0 || size.height() % 2 != 0)) {
            throw new WipelineException("MP4 needs an even width and height, and " + size
                    + " would be cropped. Change the size, or use .webm or .mov.");
        }
        try {
            Path second = Files.createTempFile("wipeline-", "");
            second.toFile().deleteOnExit();
            try {
                Optional<byte[]> sound = format.carriesSound() && soundDelay.isPresent()
                        ? sound(soundDelay.getAsDouble(), source.frames() / rate.perSecond())
                        : Optional.empty();
                if (sound.isPresent()) {
                    Files.write(second, sound.get());
                }
                // A pass of its own, since a palette that is fitted in one pass holds every frame in memory.
                if (format == VideoFormat.GIF) {
                    encode(source, () -> Encoder.fittingPalette(size, rate, second));
                }
                return encode(
                        source,
                        () -> Encoder.start(
                                format,
                                size,
                                rate,
                                Optional.of(second).filter(_ -> sound.isPresent() || format == VideoFormat.GIF),
                                draft));
            } finally {
                Files.delete(second);
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("write", job.output(), failure);
        }
    }

    private Optional<byte[]> sound(double delay, double seconds) {
        Settings settings = job.design().transition().settings();
        MediaLibrary media = job.kit().media();
        return settings.asset(Blend.SOUND)
                .map(asset -> WipelineException.await(media.sound(media.source(asset)))
                        .cut(-delay - settings.number(Blend.SOUND_OFFSET), seconds, settings.number(Blend.VOLUME)));
    }

    private Set<String> encode(FrameSource source, Starter starter) throws IOException {
        Encoder encoder = starter.start();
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
