package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.GL_PACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.glPixelStorei;

import java.nio.ByteBuffer;
import wipeline.model.Size;

/** Moves pixels between a plain target and a packed one, whose bytes are the same but which OpenGL cannot blit. */
public final class Repacker {
    private ByteBuffer bytes = ByteBuffer.allocateDirect(0);

    /** Leaves {@code to} bound. */
    public void copy(Target from, Target to) {
        Size size = from.size();
        int rowPixels = Target.LANES * Math.ceilDiv(size.width(), Target.LANES);
        int needed = 4 * rowPixels * size.height();
        if (bytes.capacity() < needed) {
            // With room to spare, for a window that is being enlarged.
            bytes = ByteBuffer.allocateDirect(needed + needed / 4);
        }
        glPixelStorei(GL_PACK_ROW_LENGTH, from.isPacked() ? 0 : rowPixels);
        from.readRgba(bytes);
        glPixelStorei(GL_PACK_ROW_LENGTH, 0);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, to.isPacked() ? 0 : rowPixels);
        to.bind(size).texture().replace(bytes);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    }
}
