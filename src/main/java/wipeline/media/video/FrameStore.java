package wipeline.media.video;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import wipeline.media.load.LoadCache;

/** Where one reader's frames stay once they are decoded. */
public sealed interface FrameStore<F> {
    Optional<F> find(int index);

    /** Native memory for the next frame. */
    ByteBuffer room();

    void keep(int index, F frame);

    /** How many frames are worth decoding before they are asked for. */
    int capacity();

    /** Shared with every other reader, for as long as there is memory. */
    record Cached<F>(Decoding<F> decoding, LoadCache cache) implements FrameStore<F> {
        private static final int OWN_BYTES = 96 << 20;

        private record Key(Decoding<?> decoding, int index) {}

        @Override
        public Optional<F> find(int index) {
            return cache.peek(new Key(decoding, index));
        }

        @Override
        public ByteBuffer room() {
            return ByteBuffer.allocateDirect(decoding.bytes());
        }

        @Override
        public void keep(int index, F frame) {
            cache.put(new Key(decoding, index), frame, decoding.bytes());
        }

        @Override
        public int capacity() {
            return capacityFor(decoding);
        }

        public static int capacityFor(Decoding<?> decoding) {
            return OWN_BYTES / decoding.bytes();
        }
    }

    /** For one who reads forwards, and lets go of each frame before asking for the next. Its memory goes round. */
    final class Ring<F> implements FrameStore<F> {
        private static final int AHEAD = 2;

        private final int bytes;
        private final SequencedMap<Integer, F> frames = new LinkedHashMap<>();
        private final Deque<ByteBuffer> rooms = new ArrayDeque<>();

        public Ring(Decoding<F> decoding) {
            bytes = decoding.bytes();
        }

        @Override
        public synchronized Optional<F> find(int index) {
            return Optional.ofNullable(frames.get(index));
        }

        @Override
        public synchronized ByteBuffer room() {
            rooms.addLast(rooms.size() > AHEAD + 1 ? rooms.removeFirst() : ByteBuffer.allocateDirect(bytes));
            return rooms.getLast();
        }

        @Override
        public synchronized void keep(int index, F frame) {
            // After a jump, a frame that stayed could outlast its memory.
            if (!frames.containsKey(index - 1) || frames.containsKey(index)) {
                frames.clear();
            }
            frames.putLast(index, frame);
            if (frames.size() > AHEAD + 1) {
                frames.pollFirstEntry();
            }
        }

        @Override
        public int capacity() {
            return AHEAD;
        }
    }
}
