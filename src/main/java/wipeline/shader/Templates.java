package wipeline.shader;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import wipeline.effect.SourceText;

/** The files under shaders/, which are Mustache templates. What is filled in is never escaped or read as a tag. */
public final class Templates {
    private static final Mustache.Compiler COMPILER =
            Mustache.compiler().escapeHTML(false).defaultValue("");

    private final Path folder;
    private final Map<String, Template> compiled = new ConcurrentHashMap<>();

    public Templates(Path folder) {
        this.folder = folder;
    }

    public String fill(String name, Map<String, ?> values) {
        return compiled.computeIfAbsent(
                        name,
                        _ -> COMPILER.compile(
                                SourceText.read(folder.resolve(name)).replace("\r", "")))
                .execute(values);
    }

    public String text(String name) {
        return fill(name, Map.of());
    }
}
