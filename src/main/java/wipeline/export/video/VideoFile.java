package wipeline.export.video;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.export.ExportJob;
import wipeline.export.FrameFeed;
import wipeline.export.FrameSink;
import wipeline.media.MediaLibrary;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.picture.Alpha;
import wipeline.media.sound.Soundtrack;
import wipeline.media.video.Clip;
import wipeline.media.video.Encoder;
import wipeline.media.video.Encoding;
import wipeline.media.video.GifDisposal;
import wipeline.media.video.VideoFormat;
import wipeline.model.FrameRate;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.problem.WipelineException;

/** Encodes frames and a soundtrack into a draft file. */
record VideoFile(ExportJob job, Encoding encoding, Staging staging, Draft draft) {
    /** For a job's own output. ProRes keeps the depth of {@code clips} that have more than 8 bits. */
    static VideoFile of(ExportJob job, VideoFormat format, Staging staging, List<Item> clips) {
        MediaLibrary media = job.kit().media();
        boolean deep = format == VideoFormat.MOV
                && (job.asksForSixteenBits()
                        || clips.stream()
                                .filter(item -> item.kind() == ItemKind.VIDEO)
                                .flatMap(item -> item.file().stream())
                                .anyMatch(file -> WipelineException.await(media.visual(
                                                media.source(file),
                                                job.design().timing().rate()))
                                        .asClip()
                                        .filter(Clip::hasMoreThanEightBits)
                                        .isPresent()));
        return new VideoFile(
                job, new Encoding(format, job.export().options(), deep), staging, staging.replace(job.output()));
    }

    Set<String> write(FrameFeed feed, FrameRate rate, Soundtrack soundtrack) {
        try {
            if (encoding.format() == VideoFormat.GIF) {
                return writeGif(feed, rate);
            }
            Optional<Path> sound = soundtrack.cues().isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                            staging.scratchFile(out -> soundtrack.writeTo(out, feed.frames() / rate.perSecond())));
            boolean dropsAlpha = encoding.format() == VideoFormat.MOV && !encoding.keepsAlpha();
            AtomicBoolean lostAlpha = new AtomicBoolean();
            Set<String> warnings = encode(
                    feed,
                    Encoder.start(ffmpeg(), encoding, feed.size(), rate, sound, draft.file()),
                    pixels -> lostAlpha.compareAndSet(false, dropsAlpha && !Alpha.isOpaque(pixels, encoding.deep())));
            if (lostAlpha.get()) {
                warnings.add("ProRes 422 has no alpha, so what is transparent is black. ProRes 4444 keeps it.");
            }
            return warnings;
        } catch (IOException failure) {
            throw WipelineException.cannot("write", job.output(), failure);
        }
    }

    private Ffmpeg ffmpeg() {
        return job.kit().media().ffmpeg();
    }

    private Set<String> writeGif(FrameFeed feed, FrameRate rate) throws IOException {
        // A pass of its own, since a palette that is fitted in one pass holds every frame in memory.
        Path palette = staging.scratchFile(_ -> {});
        AtomicBoolean opaque = new AtomicBoolean(true);
        encode(
                feed,
                Encoder.fittingPalette(ffmpeg(), feed.size(), rate, palette),
                pixels -> opaque.compareAndSet(true, Alpha.isOpaque(pixels)));
        if (opaque.get()) {
            return encode(
                    feed,
                    Encoder.start(ffmpeg(), encoding, feed.size(), rate, Optional.of(palette), draft.file()),
                    _ -> {});
        }
        Set<String> warnings =
                encode(feed, Encoder.startClearGif(ffmpeg(), feed.size(), rate, palette, draft.file()), _ -> {});
        draft.writeUnsynced(GifDisposal.clearingEachFrame(Files.readAllBytes(draft.file())));
        return warnings;
    }

    private Set<String> encode(FrameFeed feed, Encoder encoder, Consumer<ByteBuffer> observer) throws IOException {
        FrameSink sink = (_, pixels) -> {
            try {
                observer.accept(pixels);
                encoder.write(pixels);
            } catch (IOException failure) {
                throw WipelineException.cannot("write", job.output(), failure);
            }
        };
        try (encoder) {
            Set<String> warnings = job.rendering(
                    encoding.deep(), renderer -> feed.send(renderer, encoding.layout(), sink, job.progress()));
            encoder.finish();
            return warnings;
        }
    }
}
