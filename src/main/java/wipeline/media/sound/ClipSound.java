package wipeline.media.sound;

import java.util.Arrays;
import wipeline.media.ffmpeg.FfmpegProcess;
import wipeline.media.video.Clip;

/** A clip's own sound, decoded as it is read. */
public record ClipSound(Clip clip) implements Audible {
    @Override
    public Samples from(double seconds) {
        FfmpegProcess decoder = clip.source().decode(() -> clip.soundFrom(seconds, Sound.RATE));
        return new Samples() {
            @Override
            public void fill(byte[] block) {
                int length = clip.source().decode(() -> {
                    int read = decoder.output().readNBytes(block, 0, block.length);
                    if (read < block.length) {
                        decoder.awaitSuccess();
                    }
                    return read;
                });
                Arrays.fill(block, length, block.length, (byte) 0);
            }

            @Override
            public void close() {
                decoder.close();
            }
        };
    }
}
