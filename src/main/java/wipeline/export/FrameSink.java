package wipeline.export;

import java.nio.ByteBuffer;

/** Takes frames as straight 8-bit RGBA, top row first. */
@FunctionalInterface
public interface FrameSink extends AutoCloseable {
    /** The buffer is reused once this returns. */
    void write(int frame, ByteBuffer pixels);

    /** Makes the output appear. Closing without this leaves nothing behind. */
    default void finish() {}

    /** Whether frames may be written at the same time, in any order. */
    default boolean takesAnyOrder() {
        return false;
    }

    @Override
    default void close() {}
}
