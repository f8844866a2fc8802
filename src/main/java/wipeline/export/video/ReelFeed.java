package wipeline.export.video;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import wipeline.export.FrameFeed;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSink;
import wipeline.export.Progress;
import wipeline.media.MediaLibrary;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.media.video.Encoding;
import wipeline.media.video.Framing;
import wipeline.media.video.PixelLayout;
import wipeline.media.video.Planes;
import wipeline.model.Design;
import wipeline.model.Flat;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.Renderer;
import wipeline.render.frame.Shot;

/** A reel's frames. Between transitions, those of a clip go from its decoder straight to the encoder where they can. */
record ReelFeed(Reel reel, Size size, Encoding encoding, MediaLibrary media) implements FrameFeed {
    @Override
    public int frames() {
        return reel.frames();
    }

    @Override
    public Set<String> send(Renderer renderer, PixelLayout layout, FrameSink sink, Progress progress) {
        Set<String> warnings = new LinkedHashSet<>();
        FrameSink counted = new FrameSink() {
            private int written;

            @Override
            public void write(int frameOfItsPart, ByteBuffer pixels) {
                progress.report(written, frames());
                sink.write(written++, pixels);
            }
        };
        for (int i = 0; i < reel.pieces().size(); i++) {
            warnings.addAll(sendAlone(i, renderer, counted));
            if (i < reel.pieces().size() - 1) {
                warnings.addAll(
                        sequenceOf(reel.transitionAfter(i)).send(renderer, layout, counted, Progress.UNWATCHED));
            }
        }
        return warnings;
    }

    private Set<String> sendAlone(int index, Renderer renderer, FrameSink sink) {
        Reel.Piece piece = reel.pieces().get(index);
        int first = reel.aloneFrom(index) - piece.first();
        int count = reel.aloneUntil(index) - reel.aloneFrom(index);
        if (count == 0) {
            return Set.of();
        }
        if (piece.clip().isPresent() && !reel.hasOverlay() && encoding.layout() == PixelLayout.PLANES) {
            Clip clip = piece.clip().get();
            Decoding.Samples samples = new Decoding.Samples(
                    clip, new Framing(size, piece.item().settings().choice(Flat.FIT)), Planes.Coding.DELIVERY);
            Object viewer = new Object();
            for (int frame = first; frame < first + count; frame++) {
                int shown = clip.frameAt(reel.secondsOf(frame));
                sink.write(
                        frame,
                        WipelineException.await(media.nextFrame(samples, shown, viewer))
                                .bytes());
            }
            return Set.of();
        }
        // A picture is drawn once.
        int repeats = piece.clip().isEmpty() && !reel.hasOverlay() ? count : 1;
        return new FrameSequence(sequenceOf(reel.alone(index)).shots().subList(0, count / repeats), 1)
                .send(
                        renderer,
                        encoding.layout(),
                        (frame, pixels) -> IntStream.range(0, repeats).forEach(_ -> sink.write(frame, pixels)),
                        Progress.UNWATCHED);
    }

    private FrameSequence sequenceOf(Design design) {
        return FrameSequence.of(Shot.forVideo(design, size, View.RESULT, encoding), encoding.options());
    }
}
