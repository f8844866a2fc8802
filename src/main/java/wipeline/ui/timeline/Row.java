package wipeline.ui.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.edit.KeyRef;
import wipeline.edit.KeyTimes;
import wipeline.model.Design;
import wipeline.model.Easing;
import wipeline.model.Element;
import wipeline.model.Key;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Timing;

/** One row of the dope sheet: a single value, or the summary of an owner's values. */
record Row(Owner owner, String label, List<Property> properties, boolean isGroup) {
    static final double HEIGHT = 24;

    /** What is drawn as one key. On a summary row it stands for all the keys of that frame. */
    record Mark(double progress, Set<KeyRef> keys, Optional<Easing> arriving, Optional<Easing> leaving) {}

    /** A row for each animated value. The cut always has one, so that there is somewhere to start. */
    static List<Row> listFor(Design design, Set<Owner> collapsed) {
        List<Row> rows = new ArrayList<>();
        for (Element element : design.elements()) {
            Stream<Property> always =
                    element.owner() == Owner.Single.TRANSITION ? Stream.of(Property.CUT) : Stream.empty();
            List<Property> properties =
                    Stream.concat(always, element.animated()).distinct().toList();
            if (!properties.isEmpty()) {
                rows.add(new Row(element.owner(), element.label(), properties, true));
            }
            if (!collapsed.contains(element.owner())) {
                properties.forEach(property ->
                        rows.add(new Row(element.owner(), property.parameter().label(), List.of(property), false)));
            }
        }
        return rows;
    }

    Optional<Property> property() {
        return isGroup ? Optional.empty() : Optional.of(properties.getFirst());
    }

    /** In order of time. */
    List<Mark> marks(Design design) {
        if (!isGroup) {
            return marksOf(design, properties.getFirst());
        }
        Timing timing = design.timing();
        return properties.stream()
                .flatMap(property -> marksOf(design, property).stream())
                .collect(Collectors.groupingBy(
                        mark -> timing.frameAt(mark.progress()), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(together -> new Mark(
                        together.getFirst().progress(),
                        together.stream().flatMap(mark -> mark.keys().stream()).collect(Collectors.toSet()),
                        Optional.empty(),
                        Optional.empty()))
                .toList();
    }

    private static List<Mark> marksOf(Design design, Property property) {
        return design.track(property)
                .map(track -> {
                    List<Key> keys = track.keys();
                    return IntStream.range(0, keys.size())
                            .mapToObj(i -> new Mark(
                                    KeyTimes.progressOf(
                                            design, track, keys.get(i).time()),
                                    Set.of(new KeyRef(property, keys.get(i).time())),
                                    i > 0 ? Optional.of(keys.get(i - 1).easing()) : Optional.empty(),
                                    i + 1 < keys.size()
                                            ? Optional.of(keys.get(i).easing())
                                            : Optional.empty()))
                            .toList();
                })
                .orElse(List.of());
    }
}
