package wipeline.edit;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import wipeline.model.Design;
import wipeline.model.Key;
import wipeline.model.Owner;
import wipeline.model.Property;

/**
 * What the designer has picked.
 *
 * @param owner what the inspector and the viewport's handles show
 * @param layer a layer picked in the scene panel, which is where new items go
 */
public record Selection(Owner owner, Optional<String> layer, Set<KeyRef> keys) {
    public static final Selection NONE = of(Owner.Single.TRANSITION);

    public Selection {
        keys = Set.copyOf(keys);
    }

    public static Selection of(Owner owner) {
        return new Selection(owner, Optional.empty(), Set.of());
    }

    public static Selection ofLayer(String layer) {
        return new Selection(Owner.Single.TRANSITION, Optional.of(layer), Set.of());
    }

    public Selection withKeys(Set<KeyRef> newKeys) {
        return new Selection(owner, layer, newKeys);
    }

    /** Less whatever an edit or an undo has taken away. */
    Selection within(Design design) {
        Map<Property, Set<Double>> times = new HashMap<>();
        Set<KeyRef> surviving = keys.stream()
                .filter(key -> times.computeIfAbsent(
                                key.property(),
                                property -> design.track(property).stream()
                                        .flatMap(track -> track.keys().stream())
                                        .map(Key::time)
                                        .collect(Collectors.toSet()))
                        .contains(key.time()))
                .collect(Collectors.toSet());
        return new Selection(
                design.find(owner).isPresent() ? owner : Owner.Single.TRANSITION,
                layer.filter(design.project().layers()::contains),
                surviving);
    }
}
