package wipeline.render.gl;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTDeviceQuery;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;

/** A context through EGL, which needs no display. */
final class EglContext {
    private static final int PLATFORM_DEVICE = 0x313F;
    private static final int PLATFORM_SURFACELESS = 0x31DD;
    private static final int MOST_DEVICES = 16;
    private static final int[] CONFIG = {
        EGL10.EGL_SURFACE_TYPE, EGL10.EGL_PBUFFER_BIT, EGL12.EGL_RENDERABLE_TYPE, EGL14.EGL_OPENGL_BIT, EGL10.EGL_NONE
    };
    private static final int[] CORE_3_3 = {
        EGL15.EGL_CONTEXT_MAJOR_VERSION,
        3,
        EGL15.EGL_CONTEXT_MINOR_VERSION,
        3,
        EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL10.EGL_NONE
    };

    /** How many contexts each display has. */
    private static final Map<Long, Integer> USERS = new ConcurrentHashMap<>();

    private EglContext() {}

    /** Returns what destroys it. Hardware comes first, or NVIDIA's users could land on the software renderer. */
    static Runnable makeCurrent() {
        if (!Configuration.EGL_EXPLICIT_INIT.get(false)) {
            loadLibrary();
        }
        if (EGL.getCapabilities().eglGetPlatformDisplayEXT == 0) {
            throw new IllegalStateException("no EGL driver is installed");
        }
        Map<Boolean, List<Long>> devices = devices().collect(Collectors.partitioningBy(EglContext::isSoftware));
        return Stream.concat(
                        devices.getOrDefault(false, List.of()).stream().map(device -> display(PLATFORM_DEVICE, device)),
                        softwareDisplays(devices.getOrDefault(true, List.of())))
                .flatMap(display -> contextOn(display).stream())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no EGL driver offers it"));
    }

    /**
     * The least used first. On one display of llvmpipe, contexts wait for each other's drawing, and in Mesa 22 read
     * each other's memory with no lock, which can crash. Mesa gives a display for each way of asking.
     */
    private static Stream<Long> softwareDisplays(List<Long> devices) {
        return Stream.concat(
                        Stream.of(display(PLATFORM_SURFACELESS, 0), secondDisplay(PLATFORM_SURFACELESS, 0)),
                        devices.stream()
                                .flatMap(device -> Stream.of(
                                        display(PLATFORM_DEVICE, device), secondDisplay(PLATFORM_DEVICE, device))))
                .sorted(Comparator.comparing(display -> USERS.getOrDefault(display, 0)));
    }

    /** Called by address, since LWJGL's wrapper refuses the null display that the surfaceless platform takes. */
    private static long display(int platform, long device) {
        return JNI.callPPP(platform, device, 0L, EGL.getCapabilities().eglGetPlatformDisplayEXT);
    }

    /** With an empty list of attributes, where the first has none. */
    private static long secondDisplay(int platform, long device) {
        long function = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return function == 0
                    ? 0
                    : JNI.callPPP(
                            platform, device, stack.pointers(EGL10.EGL_NONE).address(), function);
        }
    }

    /**
     * LWJGL's own search asks for the library's path in a way that takes the dynamic linker's locks out of order. That
     * hangs the process if another thread is loading a library.
     */
    private static void loadLibrary() {
        SharedLibrary library = APIUtil.apiCreateLibrary("libEGL.so.1");
        long getProcAddress = APIUtil.apiGetFunctionAddress(library, "eglGetProcAddress");
        FunctionProvider functions = name -> JNI.callPP(MemoryUtil.memAddress(name), getProcAddress);
        Configuration.EGL_EXPLICIT_INIT.set(true);
        Configuration.OPENGL_EXPLICIT_INIT.set(true);
        EGL.create(functions);
        GL.create(functions);
    }

    private static Stream<Long> devices() {
        if (EGL.getCapabilities().eglQueryDevicesEXT == 0) {
            return Stream.empty();
        }
        PointerBuffer devices = BufferUtils.createPointerBuffer(MOST_DEVICES);
        int[] count = {0};
        EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
        return IntStream.range(0, count[0]).mapToObj(devices::get);
    }

    private static boolean isSoftware(long device) {
        return String.valueOf(EXTDeviceQuery.eglQueryDeviceStringEXT(device, EGL10.EGL_EXTENSIONS))
                .contains("EGL_MESA_device_software");
    }

    private static Optional<Runnable> contextOn(long display) {
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] found = {0};
        boolean usable = display != 0
                && EGL10.eglInitialize(display, new int[1], new int[1])
                && EGL12.eglBindAPI(EGL14.EGL_OPENGL_API)
                && EGL10.eglChooseConfig(display, CONFIG, config, found)
                && found[0] > 0;
        long context = usable ? EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, CORE_3_3) : 0;
        if (context == 0 || !EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, context)) {
            return Optional.empty();
        }
        USERS.merge(display, 1, Integer::sum);
        // The display stays open, since other contexts may share it.
        return Optional.of(() -> {
            USERS.merge(display, -1, Integer::sum);
            EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
            EGL10.eglDestroyContext(display, context);
        });
    }
}
