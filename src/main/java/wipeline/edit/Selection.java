package wipeline.edit;

import java.util.Optional;
import java.util.Set;
import wipeline.model.Design;
import wipeline.model.Owner;

/**
 * What the designer has picked.
 *
 * @param owner what the inspector and the viewport's handles show
 * @param layer a layer picked in the scene panel, which is where new items go
 */
public record Selection(Owner owner, Optional<String> layer, Set<KeyRef> keys) {
    public static final Selection NONE = of(Owner.Single.TRANSITION);

    public Selection {
        keys = KeySet.of(keys);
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
        return new Selection(
                design.find(owner).isPresent() ? owner : Owner.Single.TRANSITION,
                layer.filter(design.project().layers()::contains),
                KeySet.of(keys).within(design));
    }
}
