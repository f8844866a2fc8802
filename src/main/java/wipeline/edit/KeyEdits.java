package wipeline.edit;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wipeline.model.Design;
import wipeline.model.Easing;
import wipeline.model.Key;
import wipeline.model.Lists;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Timing;
import wipeline.model.Track;

/** Edits of a selection of keys, on any number of tracks. */
public final class KeyEdits {
    /** An edited design, and where the keys are now. */
    public record Result(Design design, Set<KeyRef> keys) {}

    private KeyEdits() {}

    /** A track that loses its last key becomes a constant. */
    public static Design delete(Design design, Set<KeyRef> keys) {
        Design edited = design;
        for (Map.Entry<Property, Set<Double>> entry : byTrack(keys).entrySet()) {
            Property property = entry.getKey();
            Track track = design.track(property).orElseThrow();
            List<Key> rest = track.keys().stream()
                    .filter(key -> !entry.getValue().contains(key.time()))
                    .toList();
            edited = rest.isEmpty()
                    ? ValueEdits.stopAnimating(edited, property, 0)
                    : edited.with(property, track.withKeys(rest));
        }
        return edited;
    }

    public static Design ease(Design design, Set<KeyRef> keys, Easing easing) {
        return change(design, keys, (_, key) -> key.withEasing(easing));
    }

    public static Design change(Design design, Set<KeyRef> keys, BiFunction<Property, Key, Key> change) {
        return replace(
                        design,
                        keys,
                        false,
                        (property, _, picked) -> picked.stream()
                                .map(key -> change.apply(property, key))
                                .toList())
                .design();
    }

    /** Moves keys along the timeline, as far as keeps them all on it. With {@code copy}, the originals stay. */
    public static Result move(Design design, Set<KeyRef> keys, double shift, boolean copy) {
        Range span = spanOf(design, keys);
        double possible = Math.clamp(shift, -span.min(), 1 - span.max());
        return retime(design, keys, copy, progress -> progress + possible);
    }

    /** Stretches the selection about {@code anchor}, so that what lay at {@code from} lies at {@code to}. */
    public static Result scale(Design design, Set<KeyRef> keys, double anchor, double from, double to) {
        double frame = design.timing().progressOf(1);
        double factor = Math.max((to - anchor) / (from - anchor), frame / Math.abs(from - anchor));
        return retime(design, keys, false, progress -> anchor + (progress - anchor) * factor);
    }

    /** Mirrors the selection in time, curves included. */
    public static Result reverse(Design design, Set<KeyRef> keys) {
        Range span = spanOf(design, keys);
        return replace(
                design,
                keys,
                false,
                (_, track, picked) -> mirrored(
                        picked,
                        time -> KeyTimes.timeOf(
                                design, track, span.min() + span.max() - KeyTimes.progressOf(design, track, time))));
    }

    /** From the first of the keys to the last, on the timeline. */
    public static Range spanOf(Design design, Set<KeyRef> keys) {
        DoubleSummaryStatistics places = new DoubleSummaryStatistics();
        byTrack(keys)
                .forEach((property, times) -> design.track(property)
                        .ifPresent(track ->
                                times.forEach(time -> places.accept(KeyTimes.progressOf(design, track, time)))));
        return places.getCount() == 0 ? new Range(0, 0) : new Range(places.getMin(), places.getMax());
    }

    /** Each key takes the reverse of the easing that led up to it. */
    static List<Key> mirrored(List<Key> keys, DoubleUnaryOperator mirror) {
        return IntStream.range(0, keys.size())
                .mapToObj(i -> new Key(
                        mirror.applyAsDouble(keys.get(i).time()),
                        keys.get(i).value(),
                        i == 0
                                ? keys.getLast().easing()
                                : keys.get(i - 1).easing().reversed()))
                .toList();
    }

    /** Adds keys to a track, in place of any on the same frames. */
    static Design merge(Design design, Property property, Track track, List<Key> staying, List<Key> arriving) {
        Timing timing = design.timing();
        Set<Integer> taken =
                arriving.stream().map(key -> timing.frameAt(key.time())).collect(Collectors.toSet());
        List<Key> kept = staying.stream()
                .filter(key -> !taken.contains(timing.frameAt(key.time())))
                .toList();
        return design.with(property, track.withKeys(Lists.joined(kept, arriving)));
    }

    static Map<Property, Set<Double>> byTrack(Set<KeyRef> keys) {
        return KeySet.of(keys).byTrack();
    }

    private static Result retime(Design design, Set<KeyRef> keys, boolean copy, DoubleUnaryOperator place) {
        return replace(
                design,
                keys,
                copy,
                (_, track, picked) -> picked.stream()
                        .map(key -> key.withTime(KeyTimes.timeOf(
                                design, track, place.applyAsDouble(KeyTimes.progressOf(design, track, key.time())))))
                        .toList());
    }

    private interface Replacement {
        List<Key> of(Property property, Track track, List<Key> picked);
    }

    private static Result replace(Design design, Set<KeyRef> keys, boolean keepOriginals, Replacement replacement) {
        Design edited = design;
        Map<Property, Set<Double>> now = new HashMap<>();
        for (Map.Entry<Property, Set<Double>> entry : byTrack(keys).entrySet()) {
            Property property = entry.getKey();
            Track track = design.track(property).orElseThrow();
            Predicate<Key> picked = key -> entry.getValue().contains(key.time());
            List<Key> arriving = replacement.of(property, track, Lists.where(track.keys(), picked));
            boolean inPlace = arriving.stream().allMatch(picked);
            List<Key> staying = keepOriginals ? track.keys() : Lists.where(track.keys(), picked.negate());
            edited = inPlace || staying.isEmpty()
                    ? edited.with(property, track.withKeys(Lists.joined(staying, arriving)))
                    : merge(edited, property, track, staying, arriving);
            now.put(property, KeySet.timesOf(arriving));
        }
        return new Result(edited, new KeySet(now));
    }
}
