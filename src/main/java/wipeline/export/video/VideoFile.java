package wipeline.export.video;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.export.ExportJob;
import wipeline.export.FrameExport;
import wipeline.export.FrameSource;
import wipeline.media.MediaLibrary;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.picture.Alpha;
import wipeline.media.sound.Sound;
import wipeline.media.video.Encoder;
import wipeline.media.video.GifDisposal;
import wipeline.media.video.PixelLayout;
import wipeline.media.video.VideoFormat;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.FrameRate;
import wipeline.model.ItemKind;
import wipeline.model.Role;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** Encodes frames into a draft file. */
record VideoFile(ExportJob job, VideoFormat format, Staging staging, Draft draft) {

    /** Loads the sound, so that one that cannot be read is refused before anything is written. */
    VideoFile withSoundChecked() {
        if (format.carriesSound()) {
            loadSound();
        }
        return this;
    }

    /** @param soundDelay how long after the first frame the transition starts; empty for no sound at all */
    Set<String> write(FrameSource source, FrameRate rate, OptionalDouble soundDelay) {
        Size size = source.size();
        Ffmpeg ffmpeg = job.kit().media().ffmpeg();
        try {
            if (format == VideoFormat.GIF) {
                return writeGif(source, rate);
            }
            Optional<Path> sound = format.carriesSound() && soundDelay.isPresent()
                    ? sound(soundDelay.getAsDouble(), source.frames() / rate.perSecond())
                    : Optional.empty();
            return encode(source, Encoder.start(ffmpeg, format, size, rate, layout(), sound, draft.file()), _ -> {});
        } catch (IOException failure) {
            throw WipelineException.cannot("write", job.output(), failure);
        }
    }

    private PixelLayout layout() {
        return format.layout(isDeep());
    }

    private boolean isDeep() {
        return format == VideoFormat.MOV
                && job.export().target() == ExportTarget.VIDEO
                && (job.asksForSixteenBits() || showsDeepFootage());
    }

    private boolean showsDeepFootage() {
        Design design = job.design();
        MediaLibrary media = job.kit().media();
        return Stream.concat(
                        Stream.of(Role.values())
                                .flatMap(
                                        role -> design
                                                .project()
                                                .itemsOn(design.transition()
                                                        .layers(role)
                                                        .orElse(List.of()))
                                                .stream()),
                        design.transition().artwork().stream())
                .filter(item -> item.kind() == ItemKind.VIDEO)
                .flatMap(item -> item.file().stream())
                .anyMatch(file ->
                        WipelineException.await(media.clip(media.source(file))).hasMoreThanEightBits());
    }

    private Set<String> writeGif(FrameSource source, FrameRate rate) throws IOException {
        Ffmpeg ffmpeg = job.kit().media().ffmpeg();
        // A pass of its own, since a palette that is fitted in one pass holds every frame in memory.
        Path palette = staging.scratchFile(_ -> {});
        AtomicBoolean opaque = new AtomicBoolean(true);
        encode(
                source,
                Encoder.fittingPalette(ffmpeg, source.size(), rate, palette),
                pixels -> opaque.compareAndSet(true, Alpha.isOpaque(pixels)));
        if (opaque.get()) {
            return encode(
                    source,
                    Encoder.start(ffmpeg, format, source.size(), rate, layout(), Optional.of(palette), draft.file()),
                    _ -> {});
        }
        Set<String> warnings =
                encode(source, Encoder.startClearGif(ffmpeg, source.size(), rate, palette, draft.file()), _ -> {});
        draft.writeUnsynced(GifDisposal.clearingEachFrame(Files.readAllBytes(draft.file())));
        return warnings;
    }

    private Optional<Path> sound(double delay, double seconds) throws IOException {
        Settings settings = job.design().transition().settings();
        Optional<byte[]> samples = loadSound()
                .map(sound -> sound.cut(
                        -delay - settings.number(Blend.SOUND_OFFSET), seconds, settings.number(Blend.VOLUME)));
        return samples.isEmpty() ? Optional.empty() : Optional.of(staging.scratchFile(out -> out.write(samples.get())));
    }

    private Optional<Sound> loadSound() {
        MediaLibrary media = job.kit().media();
        return job.design()
                .transition()
                .settings()
                .asset(Blend.SOUND)
                .map(asset -> WipelineException.await(media.sound(media.source(asset))));
    }

    private Set<String> encode(FrameSource source, Encoder encoder, Consumer<ByteBuffer> observer) throws IOException {
        try (encoder) {
            Set<String> warnings = job.rendering(
                    isDeep(),
                    renderer -> FrameExport.run(
                            renderer,
                            source,
                            layout(),
                            (_, pixels) -> {
                                try {
                                    observer.accept(pixels);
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
