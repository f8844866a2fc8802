package wipeline.ui.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wipeline.edit.Destination;
import wipeline.edit.LayerEdits;
import wipeline.edit.Selection;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Owner;
import wipeline.model.Role;

/** One row of the scene panel, as plain data. The list runs from front to back. */
sealed interface SceneRow {
    record Layer(String name, boolean open, Set<Role> seenBy, boolean solo) implements SceneRow {}

    record ArtworkTitle() implements SceneRow {}

    /** @param layer empty for artwork */
    record Entry(Owner owner, String id, String name, ItemKind kind, Optional<String> layer, boolean broken)
            implements SceneRow {}

    record CameraEntry() implements SceneRow {}

    static List<SceneRow> listFor(Design design, Set<String> closed, Optional<String> solo, Set<Owner> broken) {
        List<SceneRow> rows = new ArrayList<>(List.of(new ArtworkTitle()));
        BiConsumer<Item, Optional<String>> addItem = (item, layer) -> {
            Owner owner = layer.isPresent() ? new Owner.SceneItem(item.id()) : new Owner.Artwork(item.id());
            rows.add(new Entry(owner, item.id(), item.name(), item.kind(), layer, broken.contains(owner)));
        };
        design.transition().artwork().reversed().forEach(item -> addItem.accept(item, Optional.empty()));
        Map<String, List<Item>> byLayer = design.project().items().stream().collect(Collectors.groupingBy(Item::layer));
        for (String layer : design.project().layers().reversed()) {
            Set<Role> seenBy = Stream.of(Role.values())
                    .filter(role -> LayerEdits.sees(design, role, layer))
                    .collect(Collectors.toSet());
            rows.add(new Layer(layer, !closed.contains(layer), seenBy, solo.equals(Optional.of(layer))));
            if (!closed.contains(layer)) {
                byLayer.getOrDefault(layer, List.of())
                        .reversed()
                        .forEach(item -> addItem.accept(item, Optional.of(layer)));
            }
        }
        rows.add(new CameraEntry());
        return rows;
    }

    /** What clicking it selects. */
    default Selection selection() {
        return switch (this) {
            case Layer layer -> Selection.ofLayer(layer.name());
            case Entry entry -> Selection.of(entry.owner());
            case CameraEntry _ -> Selection.of(Owner.Single.CAMERA);
            case ArtworkTitle _ -> Selection.NONE;
        };
    }

    /** Where something that is dropped on it goes. */
    default Destination destination() {
        return switch (this) {
            case Layer layer -> new Destination.Layer(layer.name());
            case Entry entry ->
                entry.layer().<Destination>map(Destination.Layer::new).orElse(Destination.Other.ARTWORK);
            case ArtworkTitle _ -> Destination.Other.ARTWORK;
            case CameraEntry _ -> Destination.Other.NEW_LAYER;
        };
    }
}
