package wipeline.media.sound;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sounds laid out in time. They are mixed as it is read, so only those that are heard at once take any memory. */
public record Soundtrack(List<Cue> cues) implements Audible {
    public static final Soundtrack SILENT = new Soundtrack(List.of());

    private static final int BLOCK_FRAMES = Sound.RATE / 10;

    public void writeTo(OutputStream out, double seconds) throws IOException {
        byte[] block = new byte[Sound.BYTES_PER_FRAME * BLOCK_FRAMES];
        try (Samples samples = from(0)) {
            for (long left = framesIn(seconds); left > 0; left -= BLOCK_FRAMES) {
                samples.fill(block);
                out.write(block, 0, Sound.BYTES_PER_FRAME * (int) Math.min(left, BLOCK_FRAMES));
            }
        }
    }

    @Override
    public Samples from(double seconds) {
        return new Mixer(cues, framesIn(seconds));
    }

    private static long framesIn(double seconds) {
        return Math.round(seconds * Sound.RATE);
    }

    private static final class Mixer implements Samples {
        private final List<Cue> cues;
        private final Map<Integer, Samples> open = new HashMap<>();
        private long position;

        Mixer(List<Cue> cues, long position) {
            this.cues = cues;
            this.position = position;
        }

        @Override
        public void fill(byte[] block) {
            float[] sums = new float[block.length / Short.BYTES];
            for (int i = 0; i < cues.size(); i++) {
                add(i, sums);
            }
            position += sums.length / 2;
            short[] levels = new short[sums.length];
            for (int i = 0; i < sums.length; i++) {
                levels[i] = (short) Math.clamp(Math.round(sums[i]), Short.MIN_VALUE, Short.MAX_VALUE);
            }
            shortsOf(block).put(levels);
        }

        @Override
        public void close() {
            open.values().forEach(Samples::close);
        }

        private void add(int index, float[] sums) {
            Cue cue = cues.get(index);
            long first = Math.max(position, framesIn(cue.at()));
            long end = Math.min(position + sums.length / 2, framesIn(cue.end()));
            if (first >= end) {
                Optional.ofNullable(open.remove(index)).ifPresent(Samples::close);
                return;
            }
            byte[] bytes = new byte[Sound.BYTES_PER_FRAME * (int) (end - first)];
            open.computeIfAbsent(index, _ -> cue.sound().from(cue.from() + (double) first / Sound.RATE - cue.at()))
                    .fill(bytes);
            short[] levels = new short[bytes.length / Short.BYTES];
            shortsOf(bytes).get(levels);
            int offset = 2 * (int) (first - position);
            for (int frame = 0; frame < end - first; frame++) {
                float gain = (float) cue.gainAt((first + frame + 0.5) / Sound.RATE);
                sums[offset + 2 * frame] += gain * levels[2 * frame];
                sums[offset + 2 * frame + 1] += gain * levels[2 * frame + 1];
            }
        }

        private static ShortBuffer shortsOf(byte[] bytes) {
            return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
        }
    }
}
