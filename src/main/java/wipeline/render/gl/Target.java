package wipeline.render.gl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NONE;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDrawBuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glReadBuffer;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import wipeline.model.Size;

/** A framebuffer that draws into one texture, which is made anew when its size changes. */
public final class Target implements AutoCloseable {
    /** The pixels in one texel of a packed target. */
    public static final int LANES = 4;

    private final int framebuffer = glGenFramebuffers();
    private final Texture.Format format;
    private @Nullable Texture texture;
    private Size size = new Size(0, 0);

    public Target(Texture.Format format) {
        this.format = format;
    }

    /** Directs drawing here. What it held stays, unless the size is new. */
    public Target bind(Size wanted) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (!wanted.equals(size)) {
            if (texture != null) {
                texture.close();
            }
            texture = new Texture(texelsOf(wanted), format);
            size = wanted;
            boolean depthOnly = format == Texture.Format.SHADOW;
            glFramebufferTexture2D(
                    GL_FRAMEBUFFER,
                    depthOnly ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                    GL_TEXTURE_2D,
                    texture.handle(),
                    0);
            glDrawBuffer(depthOnly ? GL_NONE : GL_COLOR_ATTACHMENT0);
            glReadBuffer(depthOnly ? GL_NONE : GL_COLOR_ATTACHMENT0);
        }
        glViewport(0, 0, texelsOf(size).width(), size.height());
        return this;
    }

    /** In pixels, however they are stored. */
    public Size size() {
        return size;
    }

    public boolean isPacked() {
        return format == Texture.Format.PACKED;
    }

    public Texture texture() {
        return requireNonNull(texture);
    }

    /** Stretches a part of this over all of {@code other}, and leaves that bound. Enlarged pixels stay square. */
    public void copyTo(Box part, Target other, Size otherSize) {
        copyTo(part, other.bind(otherSize), Box.of(otherSize));
    }

    /** The same over a part of {@code other}. */
    public void copyTo(Box part, Target other, Box place) {
        other.bind(other.size);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(
                part.left(),
                part.top(),
                part.right(),
                part.bottom(),
                place.left(),
                place.top(),
                place.right(),
                place.bottom(),
                GL_COLOR_BUFFER_BIT,
                GL_NEAREST);
    }

    /** In its own depth, and this machine's order of bytes. The rows of a packed target are padded to whole texels. */
    public void readRgba(ByteBuffer pixels) {
        read(format.channels, pixels);
    }

    public void readBgra(ByteBuffer pixels) {
        read(GL_BGRA, pixels);
    }

    public float[] readField() {
        float[] values = new float[size.area()];
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, size.width(), size.height(), GL_RED, GL_FLOAT, values);
        return values;
    }

    @Override
    public void close() {
        glDeleteFramebuffers(framebuffer);
        if (texture != null) {
            texture.close();
        }
    }

    /** What reading it gives. */
    int bytes() {
        return 4 * texelsOf(size).area() * (isPacked() ? LANES : format == Texture.Format.DEEP ? 2 : 1);
    }

    void readIntoBoundBuffer() {
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, texelsOf(size).width(), size.height(), format.channels, format.type, 0L);
    }

    private void read(int order, ByteBuffer pixels) {
        Size texels = texelsOf(size);
        if (pixels.remaining() < bytes()) {
            throw new IllegalArgumentException("The buffer is too small for " + size);
        }
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glReadPixels(0, 0, texels.width(), texels.height(), order, format.type, pixels);
    }

    private Size texelsOf(Size pixels) {
        return isPacked() ? new Size(Math.ceilDiv(pixels.width(), LANES), pixels.height()) : pixels;
    }
}
