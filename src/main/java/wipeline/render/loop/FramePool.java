package wipeline.render.loop;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import wipeline.media.load.Garbage;
import wipeline.model.Size;

/** Pixel buffers that go round between the render thread and the screen. */
final class FramePool {
    private static final int MOST_SPARE = 12;

    private final Deque<ByteBuffer> spare = new ArrayDeque<>();
    private final Garbage garbage = new Garbage();

    /** The one that has rested longest, since the screen never says when it has finished reading. */
    synchronized ByteBuffer take(Size size) {
        int bytes = 4 * size.area();
        for (Iterator<ByteBuffer> buffers = spare.iterator(); buffers.hasNext(); ) {
            ByteBuffer buffer = buffers.next();
            if (buffer.capacity() == bytes) {
                buffers.remove();
                return buffer;
            }
        }
        return ByteBuffer.allocateDirect(bytes);
    }

    /** A buffer that is dropped is left to the collector: freeing it by hand could pull it from under the screen. */
    synchronized void giveBack(ByteBuffer buffer) {
        spare.addLast(buffer);
        if (spare.size() > MOST_SPARE) {
            // The screen has a copy of it too.
            garbage.add(2L * spare.removeFirst().capacity());
        }
    }
}
