package wipeline.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import wipeline.problem.WipelineException;

/** Frames one after another, with nothing around them. */
public record RawFrames(WritableByteChannel channel) implements FrameSink {
    @Override
    public void write(int frame, ByteBuffer pixels) {
        try {
            while (pixels.hasRemaining()) {
                channel.write(pixels);
            }
        } catch (IOException failure) {
            throw WipelineException.cannot("write to", "standard output", failure);
        }
    }

    @Override
    public void finish() {}

    @Override
    public void close() {}
}
