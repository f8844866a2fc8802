package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;
import wipeline.disk.WriteGate;
import wipeline.problem.WipelineException;

/** What the editor remembers between runs. A damaged file counts as none: nothing in it is worth refusing to start. */
public final class Preferences {
    private static final int MOST_RECENT = 10;

    private final Path file;
    private final WriteGate gate;
    private final ObjectNode values;

    Preferences(Path file, WriteGate gate) {
        this.gate = gate;
        this.file = file;
        values = readOrEmpty(file);
    }

    public synchronized List<Path> recentFiles() {
        return values.path("recent")
                .valueStream()
                .filter(JsonNode::isString)
                .map(JsonNode::stringValue)
                .filter(path -> path.chars().noneMatch(Character::isISOControl))
                .map(Path::of)
                .toList();
    }

    public synchronized void addRecentFile(Path opened) {
        List<Path> recent = Stream.concat(Stream.of(opened.toAbsolutePath().normalize()), recentFiles().stream())
                .distinct()
                .limit(MOST_RECENT)
                .toList();
        values.set("recent", SettingsWriter.list(recent, path -> StringNode.valueOf(path.toString())));
    }

    public synchronized double number(String key, double fallback) {
        return values.path(key).doubleValue(fallback);
    }

    public synchronized boolean flag(String key, boolean fallback) {
        return values.path(key).booleanValue(fallback);
    }

    public synchronized void put(String key, double number) {
        values.put(key, number);
    }

    public synchronized void put(String key, boolean flag) {
        values.put(key, flag);
    }

    public void save() {
        gate.write(file, out -> out.write(text().getBytes(UTF_8)));
    }

    private synchronized String text() {
        return JsonLayout.text(values);
    }

    private static ObjectNode readOrEmpty(Path file) {
        try {
            return JsonText.read(file) instanceof ObjectNode object ? object : JsonText.object();
        } catch (WipelineException _) {
            return JsonText.object();
        }
    }
}
