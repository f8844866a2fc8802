package wipeline.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import wipeline.shader.Templates;

/** What goes around an export's shaders and frames: each engine's player, its project files and its instructions. */
public final class Players {
    private static final Templates TEMPLATES = new Templates(Players::read);

    private Players() {}

    /** @param name a template under src/main/resources/players */
    public static String text(String name, Map<String, ?> values) {
        return TEMPLATES.fill(name, values);
    }

    public static byte[] file(String name, Map<String, ?> values) {
        return text(name, values).getBytes(UTF_8);
    }

    private static String read(String name) {
        try (InputStream template = requireNonNull(Players.class.getResourceAsStream("/players/" + name), name)) {
            return new String(template.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
