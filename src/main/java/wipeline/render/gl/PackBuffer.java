package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.GL_MAP_READ_BIT;
import static org.lwjgl.opengl.GL33C.GL_PIXEL_PACK_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_STREAM_READ;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glMapBufferRange;
import static org.lwjgl.opengl.GL33C.glUnmapBuffer;

import java.nio.ByteBuffer;
import wipeline.problem.WipelineException;

/** Memory of the driver's that a target is read into while drawing goes on. */
public final class PackBuffer implements AutoCloseable {
    private final int handle = glGenBuffers();
    private int bytes;
    private boolean mapped;

    /** Returns at once. What {@link #map} gave before is no longer valid. */
    public void startReading(Target target) {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, handle);
        if (mapped) {
            glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
            mapped = false;
        }
        if (bytes != target.bytes()) {
            bytes = target.bytes();
            glBufferData(GL_PIXEL_PACK_BUFFER, bytes, GL_STREAM_READ);
        }
        target.readIntoBoundBuffer();
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    }

    /** Waits for the pixels, which any thread may then read. */
    public ByteBuffer map() {
        glBindBuffer(GL_PIXEL_PACK_BUFFER, handle);
        ByteBuffer pixels = glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, bytes, GL_MAP_READ_BIT);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        if (pixels == null) {
            throw new WipelineException("The graphics driver ran out of memory. Try a smaller size.");
        }
        mapped = true;
        return pixels;
    }

    @Override
    public void close() {
        glDeleteBuffers(handle);
    }
}
