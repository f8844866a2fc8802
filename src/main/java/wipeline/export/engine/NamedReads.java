package wipeline.export.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Replaces samplers by numbers, for a target whose textures cannot be handed to a function. */
final class NamedReads {
    private NamedReads() {}

    /** The target's template defines {@code wl_read(int, vec2)}, where each picture is its index. */
    static String of(String code, List<Portable.Picture> pictures) {
        Map<String, String> names = new HashMap<>(Map.of("sampler2D", "int"));
        IntStream.range(0, pictures.size())
                .forEach(i -> names.put(pictures.get(i).name(), String.valueOf(i)));
        return Tidying.renamed(code, names).replaceAll("\\btexture2D\\b", "wl_read");
    }
}
