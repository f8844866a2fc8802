package wipeline.render.gl;

import java.util.concurrent.CompletableFuture;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.MSG;
import org.lwjgl.system.windows.User32;
import org.lwjgl.system.windows.WNDCLASSEX;
import org.lwjgl.system.windows.WindowsLibrary;

/**
 * A window of Windows that is never shown. It has a thread of its own that answers its messages: other programs broadcast
 * to every window and wait for the answer, which a thread that is rendering or asleep would not give.
 */
final class HiddenWindow implements AutoCloseable {
    private static final String CLASS_NAME = "WipelineContext";

    private final long handle;

    HiddenWindow() {
        CompletableFuture<Long> made = new CompletableFuture<>();
        Thread.ofPlatform()
                .daemon()
                .name("hidden window")
                .uncaughtExceptionHandler((_, _) -> made.complete(0L))
                .start(() -> live(made));
        handle = made.join();
        if (handle == 0) {
            throw new IllegalStateException("no hidden window");
        }
    }

    long handle() {
        return handle;
    }

    @Override
    public void close() {
        User32.PostMessage(null, handle, User32.WM_APP, 0, 0);
    }

    private static void live(CompletableFuture<Long> made) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // OpenGL needs a device context that stays the window's own.
            WNDCLASSEX type = WNDCLASSEX
                    .calloc(stack)
                    .cbSize(WNDCLASSEX.SIZEOF)
                    .style(User32.CS_OWNDC)
                    .hInstance(WindowsLibrary.HINSTANCE)
                    .lpszClassName(stack.UTF16(CLASS_NAME));
            MemoryUtil.memPutAddress(type.address() + WNDCLASSEX.LPFNWNDPROC, User32.Functions.DefWindowProc);
            // From the second window on the class is there already, and this fails harmlessly.
            User32.RegisterClassEx(null, type);
            long window = User32.CreateWindowEx(
                    null, 0, CLASS_NAME, "Wipeline", User32.WS_POPUP, 0, 0, 1, 1, 0, 0, WindowsLibrary.HINSTANCE, 0);
            made.complete(window);
            MSG message = MSG.malloc(stack);
            while (window != 0 && User32.GetMessage(null, message, 0, 0, 0) && message.message() != User32.WM_APP) {
                User32.DispatchMessage(message);
            }
            User32.DestroyWindow(null, window);
        }
    }
}
