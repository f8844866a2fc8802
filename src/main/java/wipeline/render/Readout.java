package wipeline.render;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import wipeline.media.video.PixelLayout;
import wipeline.model.Size;
import wipeline.render.gl.PackBuffer;

/** Takes a renderer's frames out of the driver, each while the next is drawn, through a fixed few buffers. */
public final class Readout implements AutoCloseable {
    /** @param lostAlpha whether the frame had transparency that its layout cannot hold */
    public record Pixels(ByteBuffer bytes, boolean lostAlpha) {}

    private final Renderer renderer;
    private final PixelLayout layout;
    private final Size size;
    private final PlaneWriter planes;
    private final List<PackBuffer> buffers;

    public Readout(Renderer renderer, PixelLayout layout, Size size, int bufferCount) {
        this.renderer = renderer;
        this.layout = layout;
        this.size = size;
        planes = new PlaneWriter(renderer.gpu());
        buffers = Stream.generate(PackBuffer::new).limit(bufferCount).toList();
    }

    /** Starts to read what the renderer has drawn, over the frame that had this one's buffer. */
    public void start(int frame) {
        bufferOf(frame)
                .startReading(
                        layout == PixelLayout.PLANES
                                ? planes.write(renderer.result(), renderer.mix())
                                : renderer.rgba());
    }

    public Pixels finish(int frame) {
        ByteBuffer bytes = bufferOf(frame).map();
        return layout == PixelLayout.PLANES ? PlaneWriter.unpack(bytes, size) : new Pixels(bytes, false);
    }

    @Override
    public void close() {
        planes.close();
        buffers.forEach(PackBuffer::close);
    }

    private PackBuffer bufferOf(int frame) {
        return buffers.get(frame % buffers.size());
    }
}
