package wipeline.export;

import java.nio.ByteBuffer;

/** Takes frames in the {@code PixelLayout} that was asked for. */
@FunctionalInterface
public interface FrameSink {
    /** The buffer is reused once this returns. */
    void write(int frame, ByteBuffer pixels);

    /** Whether frames may be written at the same time, in any order. */
    default boolean takesAnyOrder() {
        return false;
    }
}
