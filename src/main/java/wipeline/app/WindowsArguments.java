package wipeline.app;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** The arguments as they were typed. On Windows, Java's launcher loses every letter that the system's code page lacks. */
final class WindowsArguments {
    private WindowsArguments() {}

    static String[] restored(String[] given) {
        return given.length == 0 ? given : restored(List.of(given), typed()).toArray(String[]::new);
    }

    /** @param typed the whole command line, whose last words they are unless Java has expanded a wildcard */
    static List<String> restored(List<String> given, List<String> typed) {
        List<String> last = typed.subList(Math.max(0, typed.size() - given.size()), typed.size());
        boolean same = last.size() == given.size()
                && IntStream.range(0, last.size()).allMatch(i -> isSameInAscii(given.get(i), last.get(i)));
        return same ? last : given;
    }

    private static boolean isSameInAscii(String given, String typed) {
        return given.length() == typed.length()
                && IntStream.range(0, typed.length())
                        .allMatch(i -> typed.charAt(i) > 127 || typed.charAt(i) == given.charAt(i));
    }

    @SuppressWarnings("restricted") // Both are plain calls of Windows' own.
    private static List<String> typed() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment line = (MemorySegment)
                    function("kernel32", "GetCommandLineW", FunctionDescriptor.of(ValueLayout.ADDRESS), arena)
                            .invoke();
            MemorySegment count = arena.allocate(ValueLayout.JAVA_INT);
            FunctionDescriptor splitting =
                    FunctionDescriptor.of(ValueLayout.ADDRESS, ValueLayout.ADDRESS, ValueLayout.ADDRESS);
            MemorySegment words = ((MemorySegment) function("shell32", "CommandLineToArgvW", splitting, arena)
                            .invoke(line, count))
                    .reinterpret(Long.MAX_VALUE);
            return IntStream.range(0, count.get(ValueLayout.JAVA_INT, 0))
                    .mapToObj(i -> words.getAtIndex(ValueLayout.ADDRESS, i)
                            .reinterpret(Long.MAX_VALUE)
                            .getString(0, StandardCharsets.UTF_16LE))
                    .toList();
        } catch (Throwable failure) {
            throw new IllegalStateException(failure);
        }
    }

    @SuppressWarnings("restricted")
    private static MethodHandle function(String library, String name, FunctionDescriptor form, Arena arena) {
        return Linker.nativeLinker()
                .downcallHandle(SymbolLookup.libraryLookup(library, arena).findOrThrow(name), form);
    }
}
