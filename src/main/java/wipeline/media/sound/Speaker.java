package wipeline.media.sound;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import wipeline.problem.WipelineException;

/** Plays samples on the default sound device. With no device, it stays silent. */
public final class Speaker {

    private static final double CHUNK_SECONDS = 0.02;
    private static final double UNNOTICED_SECONDS = 0.06;

    /** Gives the device to write to, or nothing. */
    private final Supplier<Optional<SourceDataLine>> device;

    private final AtomicInteger turn = new AtomicInteger();

    public Speaker() {
        this(Speaker::defaultDevice);
    }

    Speaker(Supplier<Optional<SourceDataLine>> device) {
        this.device = device;
    }

    /** In place of whatever is playing. What it takes to find and open the sound is made up for by skipping. */
    public Thread play(Supplier<Audible> sound, double startSeconds, double seconds) {
        int own = turn.incrementAndGet();
        long asked = System.nanoTime();
        return Thread.ofPlatform()
                .daemon()
                .name("sound")
                .start(() -> device.get().ifPresent(line -> {
                    try (line;
                            Audible.Samples samples = sound.get().from(startSeconds)) {
                        line.start();
                        byte[] block = new byte[Sound.BYTES_PER_FRAME * (int) (CHUNK_SECONDS * Sound.RATE)];
                        boolean caughtUp = false;
                        for (int chunk = 0; chunk * CHUNK_SECONDS < seconds && turn.get() == own; chunk++) {
                            samples.fill(block);
                            caughtUp |= (System.nanoTime() - asked) / 1e9 < chunk * CHUNK_SECONDS + UNNOTICED_SECONDS;
                            line.write(block, 0, caughtUp ? block.length : 0);
                        }
                        if (turn.get() == own) {
                            line.drain();
                        }
                    } catch (WipelineException _) {
                        // The viewport and the timeline tell of a file that cannot be read.
                    }
                }));
    }

    public void stop() {
        turn.incrementAndGet();
    }

    private static Optional<SourceDataLine> defaultDevice() {
        try {
            SourceDataLine line = AudioSystem.getSourceDataLine(Sound.FORMAT);
            line.open(Sound.FORMAT, Sound.BYTES_PER_FRAME * Sound.RATE / 10);
            return Optional.of(line);
        } catch (LineUnavailableException | IllegalArgumentException _) {
            return Optional.empty();
        }
    }
}
