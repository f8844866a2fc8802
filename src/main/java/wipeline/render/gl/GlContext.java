package wipeline.render.gl;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.opengl.GL33C.GL_DITHER;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glGetError;
import static org.lwjgl.opengl.GL33C.glGetString;

import org.lwjgl.opengl.GL;
import org.lwjgl.system.Platform;
import wipeline.problem.WipelineException;

/** An offscreen OpenGL 3.3 core context, current on the thread that opened it. */
public final class GlContext implements AutoCloseable {
    private final Runnable destroy;
    private final String renderer;

    private GlContext(Runnable destroy) {
        this.destroy = destroy;
        if (!GL.createCapabilities().OpenGL33) {
            destroy.run();
            throw new IllegalStateException("the driver stops short of version 3.3");
        }
        renderer = requireNonNullElse(glGetString(GL_RENDERER), "OpenGL");
        glDisable(GL_DITHER);
    }

    /** One at a time, since LWJGL sets itself up on first use. */
    public static synchronized GlContext open() {
        try {
            return new GlContext(
                    switch (Platform.get()) {
                        case LINUX, FREEBSD -> EglContext.makeCurrent();
                        case WINDOWS -> WglContext.makeCurrent();
                        case MACOSX -> CglContext.makeCurrent();
                    });
        } catch (IllegalStateException | LinkageError failure) {
            String remedy = switch (Platform.get()) {
                case LINUX, FREEBSD ->
                    "Install your graphics driver, or Mesa: on Debian and Ubuntu, sudo apt install libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri.";
                case WINDOWS -> "Install the driver from the maker of your graphics card.";
                case MACOSX -> "Update macOS.";
            };
            throw new WipelineException(
                    "Wipeline needs OpenGL 3.3, and cannot start it here (" + failure.getMessage() + ").\n" + remedy,
                    failure);
        }
    }

    /** The name of the GPU, or of the software that stands in for one. */
    public String renderer() {
        return renderer;
    }

    /** Fails if any call since the last check did, as when memory runs out or the context is lost. */
    public void requireNoError() {
        int error = glGetError();
        if (error == GL_OUT_OF_MEMORY) {
            throw new WipelineException("The graphics driver ran out of memory. Try a smaller size.");
        }
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        destroy.run();
    }
}
