package wipeline.media.video;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import wipeline.media.ffmpeg.FfmpegProcess;

/** Serves one viewer's frames of one clip from a running decoder, which it restarts only for a real jump. */
public final class ClipReader<F> implements AutoCloseable {
    /** Starting a decoder takes as long as decoding this many frames. */
    private static final int START_COST = 20;

    /** A frame that is also scaled and handed over takes as long as this many that are only decoded. */
    private static final int DELIVERY_COST = 2;

    private static final int LONGEST_BACKWARD_STEP = 6;
    private static final int MOST_BACKWARD_FRAMES = 30;
    private static final int MOST_READ_AHEAD = 8;

    private final Decoding<F> decoding;
    private final Clip clip;
    private final FrameStore<F> store;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().daemon().name("footage").factory());
    private final AtomicInteger waiting = new AtomicInteger();
    private @Nullable FfmpegProcess decoder;
    private volatile long lastUsed = System.nanoTime();
    private volatile int lastAsked = -1;
    private volatile Object latestStretch = this;
    private boolean steppedBack;
    private int nextDecoded;

    public ClipReader(Decoding<F> decoding, FrameStore<F> store) {
        this.decoding = decoding;
        this.store = store;
        clip = decoding.clip();
    }

    public synchronized CompletableFuture<F> frame(int index) {
        lastUsed = System.nanoTime();
        boolean forwards = index > lastAsked;
        boolean stepsBack = index < lastAsked && lastAsked - index <= LONGEST_BACKWARD_STEP;
        // From the second step back on, each start also fetches the frames that will be asked for next.
        int batch = steppedBack && stepsBack ? Math.min(MOST_BACKWARD_FRAMES, store.capacity()) : 0;
        steppedBack = index == lastAsked ? steppedBack : stepsBack;
        lastAsked = index;
        CompletableFuture<F> frame =
                store.find(index).map(CompletableFuture::completedFuture).orElseGet(() -> decoded(index, batch));
        if (forwards) {
            thread.execute(() -> readAhead(index));
        }
        return frame;
    }

    /** Decodes as much of a stretch as there is room for, between the frames that are asked for, in place of any other. */
    public void decodeAhead(int first, int last) {
        Object stretch = new Object();
        latestStretch = stretch;
        lastUsed = System.nanoTime();
        thread.execute(() -> fill(stretch, first, Math.min(last, first + store.capacity() - 1)));
    }

    /** Leaves the decoder to the frames that are asked for. */
    public void stopDecodingAhead() {
        latestStretch = this;
    }

    public boolean isIdleFor(Duration time) {
        return waiting.get() == 0 && System.nanoTime() - lastUsed > time.toNanos();
    }

    /** Stops the decoder once the frames that were asked for are out. */
    @Override
    public void close() {
        stopDecodingAhead();
        thread.execute(this::stopDecoder);
        thread.shutdown();
    }

    private CompletableFuture<F> decoded(int index, int batch) {
        waiting.incrementAndGet();
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return store.find(index).orElseGet(() -> clip.source().decode(() -> decodeUpTo(index, batch)));
                    } finally {
                        waiting.decrementAndGet();
                    }
                },
                thread);
    }

    private F decodeUpTo(int index, int batch) throws IOException {
        boolean quickerToReadOn = index >= nextDecoded
                && DELIVERY_COST * (index - nextDecoded) <= START_COST + clip.framesSinceKey(index);
        if (decoder == null || !quickerToReadOn) {
            stopDecoder();
            nextDecoded = Math.max(0, index - batch);
            decoder = clip.decodeFrom(nextDecoded, decoding.filters(), threads());
        }
        F frame = decodeNext();
        while (nextDecoded <= index) {
            frame = decodeNext();
        }
        return frame;
    }

    /** It gives way to a frame that someone waits for. The viewport asks again when it next rests. */
    private void fill(Object stretch, int first, int last) {
        try {
            for (int index = first; index <= last && stretch.equals(latestStretch) && waiting.get() == 0; index++) {
                if (store.find(index).isEmpty()) {
                    decodeUpTo(index, 0);
                }
            }
        } catch (IOException _) {
            // It will be reported if that frame is ever asked for.
        }
    }

    /** Two clips are decoded at once. Threads cost memory and some work, but shorten a seek that someone waits for. */
    private int threads() {
        return Math.clamp(Runtime.getRuntime().availableProcessors() / 2, store instanceof FrameStore.Ring ? 1 : 2, 6);
    }

    private void readAhead(int index) {
        int end = Math.min(clip.frames(), index + 1 + Math.min(MOST_READ_AHEAD, store.capacity()));
        try {
            while (decoder != null && lastAsked == index && nextDecoded > index && nextDecoded < end) {
                decodeNext();
            }
        } catch (IOException _) {
            // It will be reported if that frame is ever asked for.
        }
    }

    private F decodeNext() throws IOException {
        try {
            F frame = requireNonNull(decoder).read(output -> decoding.read(output, store::room));
            store.keep(nextDecoded++, frame);
            lastUsed = System.nanoTime();
            return frame;
        } catch (IOException failure) {
            stopDecoder();
            throw failure instanceof EOFException
                    ? new IOException("frame " + nextDecoded + " is damaged or cut off", failure)
                    : failure;
        }
    }

    private void stopDecoder() {
        FfmpegProcess running = decoder;
        decoder = null;
        if (running != null) {
            running.close();
        }
    }
}
