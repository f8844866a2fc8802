package wipeline.render.gl;

import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;

/** A context through macOS's CGL, where asking for 3.2 core gives the newest core version there is. */
final class CglContext {
    private static final int[] ATTRIBUTES = {
        CGL.kCGLPFAOpenGLProfile, CGL.kCGLOGLPVersion_3_2_Core, CGL.kCGLPFAAllowOfflineRenderers, 0
    };

    private CglContext() {}

    /** Returns what destroys it. */
    static Runnable makeCurrent() {
        PointerBuffer result = BufferUtils.createPointerBuffer(1);
        if (CGL.CGLChoosePixelFormat(ATTRIBUTES, result, new int[1]) != CGL.kCGLNoError || result.get(0) == 0) {
            throw new IllegalStateException("no core pixel format");
        }
        long format = result.get(0);
        int status = CGL.CGLCreateContext(format, 0, result);
        CGL.CGLDestroyPixelFormat(format);
        long context = result.get(0);
        if (status != CGL.kCGLNoError || CGL.CGLSetCurrentContext(context) != CGL.kCGLNoError) {
            throw new IllegalStateException("CGL error " + status);
        }
        return () -> {
            CGL.CGLSetCurrentContext(0);
            CGL.CGLDestroyContext(context);
        };
    }
}
