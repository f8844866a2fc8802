package wipeline.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What an export makes of each thing that the preview shows. {@link Ledger} works it out. */
public record Card(Map<Fate, List<String>> things) {
    public enum Fate {
        CARRIED("Carried"),
        BAKED("Baked in"),
        APPROXIMATED("Approximated"),
        LOST("Lost");

        private final String heading;

        Fate(String heading) {
            this.heading = heading;
        }
    }

    public List<String> of(Fate fate) {
        return things.getOrDefault(fate, List.of());
    }

    /** By heading, leaving out the empty ones. */
    public Map<String, String> lines() {
        Map<String, String> lines = new LinkedHashMap<>();
        Stream.of(Fate.values())
                .filter(things::containsKey)
                .forEach(fate -> lines.put(fate.heading, String.join("; ", of(fate))));
        return lines;
    }
}
