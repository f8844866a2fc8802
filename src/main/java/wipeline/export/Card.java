package wipeline.export;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wipeline.model.Design;

/** What an export carries as it is, what it bakes in, and what it loses. Every trait of the design is in one list. */
public record Card(List<String> carried, List<String> baked, List<String> lost) {
    /** Whatever is not named is lost, so a new trait can never be dropped in silence. */
    public static Card of(Design design, Set<Trait> carried, Set<Trait> baked) {
        Function<Predicate<Trait>, List<String>> listed = which -> Stream.of(Trait.values())
                .filter(trait -> trait.isIn(design))
                .filter(which)
                .map(Trait::label)
                .toList();
        return new Card(
                listed.apply(carried::contains),
                listed.apply(baked::contains),
                listed.apply(trait -> !carried.contains(trait) && !baked.contains(trait)));
    }

    /** By heading, leaving out the empty ones. */
    public Map<String, String> lines() {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("Carried", String.join("; ", carried));
        lines.put("Baked in", String.join("; ", baked));
        lines.put("Lost", String.join("; ", lost));
        lines.values().removeIf(String::isEmpty);
        return lines;
    }
}
