package wipeline.edit;

import java.util.List;
import java.util.Optional;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.Owner;
import wipeline.model.Role;

/** Where new items go. */
public sealed interface Destination {
    record Layer(String name) implements Destination {}

    enum Other implements Destination {
        ARTWORK,
        /** A layer of their own, which both sides see, so that they show at once. */
        NEW_LAYER
    }

    /** Beside whatever is selected. */
    static Destination of(EditorState state) {
        Owner owner = state.selection().owner();
        return owner instanceof Owner.Artwork
                ? Other.ARTWORK
                : state.selection()
                        .layer()
                        .or(() -> ItemEdits.layerOf(state.design(), owner))
                        .<Destination>map(Layer::new)
                        .orElse(Other.NEW_LAYER);
    }

    /** @param items at least one, back to front */
    default ItemEdits.Added add(Design design, List<Item> items) {
        Design edited = design;
        Optional<String> layer = this instanceof Layer(String name) ? Optional.of(name) : Optional.empty();
        if (this == Other.NEW_LAYER
                || (this == Other.ARTWORK
                        && !items.stream().allMatch(item -> item.kind().isFlat()))) {
            String name = LayerEdits.freeName(design, items.getFirst().name());
            edited = LayerEdits.add(design, name, design.project().layers().size());
            edited = LayerEdits.setSeen(LayerEdits.setSeen(edited, Role.FROM, name, true), Role.TO, name, true);
            layer = Optional.of(name);
        }
        ItemEdits.Added added = ItemEdits.add(edited, items.getFirst(), layer);
        for (Item item : items.subList(1, items.size())) {
            added = ItemEdits.add(added.design(), item, layer);
        }
        return added;
    }
}
