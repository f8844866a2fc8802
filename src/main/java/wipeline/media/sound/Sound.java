package wipeline.media.sound;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.ffmpeg.FfmpegProcess;
import wipeline.model.Lists;

/** A sound file as 16-bit stereo samples. */
public final class Sound implements Audible {
    public static final int RATE = 48_000;
    public static final int BYTES_PER_FRAME = 4;
    static final AudioFormat FORMAT = new AudioFormat(RATE, 16, 2, true, false);
    private static final int LONGEST_SECONDS = 900;
    private static final double LONGEST_FADE_SECONDS = 1;
    private static final double FADING_SHARE = 0.25;

    private final ShortBuffer samples;

    private final byte[] content;

    private Sound(byte[] content) {
        this.content = content;
        samples = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    }

    public static Sound read(Path file, Ffmpeg ffmpeg) throws IOException {
        List<String> decode = List.of(
                "-map",
                "0:a:0",
                "-t",
                String.valueOf(LONGEST_SECONDS),
                "-ac",
                "2",
                "-ar",
                String.valueOf(RATE),
                "-f",
                "s16le",
                "pipe:1");
        try (FfmpegProcess decoder = ffmpeg.convert(Lists.joined(Ffmpeg.input(file), decode))) {
            byte[] content = decoder.output().readAllBytes();
            decoder.awaitSuccess();
            return new Sound(content);
        }
    }

    public double seconds() {
        return (double) content.length / BYTES_PER_FRAME / RATE;
    }

    @Override
    public Samples from(double seconds) {
        int start = Math.clamp(BYTES_PER_FRAME * Math.round(seconds * RATE), 0, content.length);
        ByteBuffer rest = ByteBuffer.wrap(content).position(start);
        return block -> {
            int length = Math.min(block.length, rest.remaining());
            rest.get(block, 0, length);
            Arrays.fill(block, length, block.length, (byte) 0);
        };
    }

    /**
     * It in a soundtrack. If that ends before it does, it fades out.
     *
     *
     * @param room how long the soundtrack goes on from where an offset of 0 would lie
     */
    public Cue cue(double offset, double room, double volume) {
        double length = Math.clamp(room - offset, 0, seconds());
        double fade = length < seconds() ? Math.min(LONGEST_FADE_SECONDS, Math.min(room, length) * FADING_SHARE) : 0;
        return new Cue(this, 0, offset, length, volume, 0, fade);
    }

    /** From a time on as a WAV file, of a length that is bounded. */
    public byte[] toWav(double startSeconds, double mostSeconds, double volume) {
        Cue cue = cue(-startSeconds, mostSeconds, volume);
        byte[] stretch = new byte[BYTES_PER_FRAME * (int) Math.round(Math.max(cue.end(), 0.01) * RATE)];
        new Soundtrack(List.of(cue)).from(0).fill(stretch);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            AudioSystem.write(
                    new AudioInputStream(new ByteArrayInputStream(stretch), FORMAT, stretch.length / BYTES_PER_FRAME),
                    AudioFileFormat.Type.WAVE,
                    file);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return file.toByteArray();
    }

    /** The loudest sample between two times, from 0 to 1. Long stretches are only spot-checked. */
    public double peak(double startSeconds, double endSeconds) {
        int first = Math.clamp((long) (2 * startSeconds * RATE), 0, samples.limit());
        int end = Math.clamp((long) (2 * endSeconds * RATE), 0, samples.limit());
        int stride = 1 + (end - first) / 400 * 2;
        return IntStream.iterate(first, i -> i < end, i -> i + stride)
                        .map(i -> Math.abs(samples.get(i)))
                        .max()
                        .orElse(0)
                / 32_768.0;
    }

    public long bytes() {
        return 2L * samples.limit();
    }
}
