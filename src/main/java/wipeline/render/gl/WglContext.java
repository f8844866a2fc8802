package wipeline.render.gl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.WGL;
import org.lwjgl.opengl.WGLARBCreateContext;
import org.lwjgl.opengl.WGLARBCreateContextProfile;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.windows.GDI32;
import org.lwjgl.system.windows.PIXELFORMATDESCRIPTOR;
import org.lwjgl.system.windows.User32;

/** A context through WGL, which needs a window, so it gets one that is never shown. */
final class WglContext {
    private static final int[] CORE_3_3 = {
        WGLARBCreateContext.WGL_CONTEXT_MAJOR_VERSION_ARB,
        3,
        WGLARBCreateContext.WGL_CONTEXT_MINOR_VERSION_ARB,
        3,
        WGLARBCreateContextProfile.WGL_CONTEXT_PROFILE_MASK_ARB,
        WGLARBCreateContextProfile.WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
        0
    };

    private WglContext() {}

    /** Returns what destroys it. */
    static Runnable makeCurrent() {
        // GDI hands pixel formats to opengl32.dll, and sets none that a context can use unless that is loaded first.
        require(GL.getFunctionProvider() != null, "opengl32.dll is missing");
        HiddenWindow window = new HiddenWindow();
        try {
            long context = contextOn(User32.GetDC(window.handle()));
            return () -> {
                WGL.wglMakeCurrent(null, 0, 0);
                WGL.wglDeleteContext(null, context);
                window.close();
            };
        } catch (IllegalStateException failure) {
            window.close();
            throw failure;
        }
    }

    private static long contextOn(long device) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PIXELFORMATDESCRIPTOR format = PIXELFORMATDESCRIPTOR
                    .calloc(stack)
                    .nSize((short) PIXELFORMATDESCRIPTOR.SIZEOF)
                    .nVersion((short) 1)
                    .dwFlags(GDI32.PFD_SUPPORT_OPENGL | GDI32.PFD_DRAW_TO_WINDOW)
                    .cColorBits((byte) 32);
            require(
                    GDI32.SetPixelFormat(null, device, GDI32.ChoosePixelFormat(null, device, format), format),
                    "no pixel format");
        }
        // Only an old-style context can look up the function that makes a core one.
        long old = WGL.wglCreateContext(null, device);
        require(old != 0 && WGL.wglMakeCurrent(null, device, old), "no driver");
        long create = WGL.wglGetProcAddress(null, "wglCreateContextAttribsARB");
        long context = create == 0 ? 0 : JNI.callPPPP(device, 0L, CORE_3_3, create);
        WGL.wglMakeCurrent(null, 0, 0);
        WGL.wglDeleteContext(null, old);
        require(context != 0 && WGL.wglMakeCurrent(null, device, context), "the driver has no core profile");
        return context;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
