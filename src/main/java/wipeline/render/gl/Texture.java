package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_COMPARE_REF_TO_TEXTURE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_MIRRORED_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_R32F;
import static org.lwjgl.opengl.GL33C.GL_R32UI;
import static org.lwjgl.opengl.GL33C.GL_RED;
import static org.lwjgl.opengl.GL33C.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA16;
import static org.lwjgl.opengl.GL33C.GL_RGBA16F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32F;
import static org.lwjgl.opengl.GL33C.GL_RGBA32UI;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_RGBA_INTEGER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_COMPARE_MODE;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_BYTE;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_SHORT;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenerateMipmap;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.nio.ByteBuffer;
import wipeline.media.picture.Bitmap;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** A 2D texture whose first row is the top of its picture. */
public final class Texture implements AutoCloseable {
    /** Textures are set up on a unit that no program reads. */
    private static final int SPARE_UNIT = 16;

    public enum Format {
        COLOR(GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_LINEAR),
        DEEP(GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, GL_LINEAR),
        HALF_FLOAT(GL_RGBA16F, GL_RGBA, GL_FLOAT, GL_LINEAR),
        /** One float, since a hard edge needs more than 16 bits. */
        FIELD(GL_R32F, GL_RED, GL_FLOAT, GL_NEAREST),
        /** The 32 bits of each of four neighbouring pixels in one texel. */
        PACKED(GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, GL_NEAREST),
        /** Four bytes that a shader takes apart. */
        WORDS(GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, GL_NEAREST),
        /** For sums of many pictures. */
        FLOAT(GL_RGBA32F, GL_RGBA, GL_FLOAT, GL_NEAREST),
        SHADOW(GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_FLOAT, GL_LINEAR);

        final int storage;
        final int channels;
        final int type;
        private final int filter;

        Format(int storage, int channels, int type, int filter) {
            this.storage = storage;
            this.channels = channels;
            this.type = type;
            this.filter = filter;
        }
    }

    private final int handle = glGenTextures();
    private final Size size;
    private final Format format;
    private boolean hasMipmaps;

    Texture(Size size, Format format) {
        this.size = size;
        this.format = format;
        setUp();
        glTexImage2D(
                GL_TEXTURE_2D, 0, format.storage, size.width(), size.height(), 0, format.channels, format.type, 0L);
        if (format == Format.SHADOW) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        }
    }

    public Texture(Bitmap bitmap) {
        size = bitmap.size();
        format = bitmap.deep().isPresent() ? Format.DEEP : Format.COLOR;
        setUp();
        if (format == Format.DEEP) {
            glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    format.storage,
                    size.width(),
                    size.height(),
                    0,
                    format.channels,
                    format.type,
                    bitmap.deep().orElseThrow());
            return;
        }
        glTexImage2D(
                GL_TEXTURE_2D,
                0,
                GL_RGBA8,
                size.width(),
                size.height(),
                0,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                bitmap.pixels());
    }

    /** With mipmaps it can be drawn small without aliasing. They are made on first use. */
    public Texture mipmapped(boolean on) {
        bind(SPARE_UNIT);
        if (on && !hasMipmaps) {
            hasMipmaps = true;
            glGenerateMipmap(GL_TEXTURE_2D);
        }
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, on ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
        return this;
    }

    public Texture wrapped(int across, int down) {
        bind(SPARE_UNIT);
        glTexParameteri(
                GL_TEXTURE_2D,
                GL_TEXTURE_WRAP_S,
                across == GL_CLAMP_TO_EDGE || across == GL_MIRRORED_REPEAT ? across : GL_REPEAT);
        glTexParameteri(
                GL_TEXTURE_2D,
                GL_TEXTURE_WRAP_T,
                down == GL_CLAMP_TO_EDGE || down == GL_MIRRORED_REPEAT ? down : GL_REPEAT);
        return this;
    }

    /** After it has been drawn into. */
    public void forgetMipmaps() {
        hasMipmaps = false;
    }

    public void replace(ByteBuffer texels) {
        bind(SPARE_UNIT);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width(), size.height(), format.channels, format.type, texels);
    }

    int handle() {
        return handle;
    }

    void bind(int unit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, handle);
    }

    @Override
    public void close() {
        glDeleteTextures(handle);
    }

    private void setUp() {
        int limit = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (size.longestSide() > limit) {
            throw new WipelineException(
                    "A picture of " + size + " is over this graphics driver's limit of " + limit + " pixels a side.");
        }
        wrapped(GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, format.filter);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, format.filter);
    }
}
