package wipeline.edit;

import java.util.AbstractSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wipeline.model.Design;
import wipeline.model.Key;
import wipeline.model.Lists;
import wipeline.model.Property;

/** Keys grouped by their track, as edits take them, so that a drag of thousands does not sort them at each move. */
final class KeySet extends AbstractSet<KeyRef> {
    private final Map<Property, Set<Double>> byTrack;

    /** Takes over {@code byTrack}. */
    KeySet(Map<Property, Set<Double>> byTrack) {
        this.byTrack = byTrack;
    }

    static KeySet of(Set<KeyRef> keys) {
        return keys instanceof KeySet grouped
                ? grouped
                : new KeySet(keys.stream()
                        .collect(Collectors.groupingBy(
                                KeyRef::property, Collectors.mapping(KeyRef::time, Collectors.toSet()))));
    }

    static Set<Double> timesOf(List<Key> keys) {
        Set<Double> times = HashSet.newHashSet(keys.size());
        keys.forEach(key -> times.add(key.time()));
        return times;
    }

    /** The times of each track's keys. Do not write to it. */
    Map<Property, Set<Double>> byTrack() {
        return byTrack;
    }

    /** Those that the design still has. */
    KeySet within(Design design) {
        Map<Property, Set<Double>> surviving = new HashMap<>();
        byTrack.forEach((property, times) -> design.track(property)
                .map(track -> Lists.where(track.keys(), key -> times.contains(key.time())))
                .filter(keys -> !keys.isEmpty())
                .ifPresent(keys -> surviving.put(property, keys.size() == times.size() ? times : timesOf(keys))));
        return new KeySet(surviving);
    }

    @Override
    public boolean contains(@Nullable Object other) {
        return other instanceof KeyRef(Property property, double time)
                && byTrack.getOrDefault(property, Set.of()).contains(time);
    }

    @Override
    public Iterator<KeyRef> iterator() {
        return stream().iterator();
    }

    @Override
    public Stream<KeyRef> stream() {
        return byTrack.entrySet().stream()
                .flatMap(track -> track.getValue().stream().map(time -> new KeyRef(track.getKey(), time)));
    }

    @Override
    public int size() {
        return byTrack.values().stream().mapToInt(Set::size).sum();
    }

    @Override
    public boolean isEmpty() {
        return byTrack.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof KeySet grouped ? byTrack.equals(grouped.byTrack) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return super.hashCode();
    }
}
