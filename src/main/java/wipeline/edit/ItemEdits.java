package wipeline.edit;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import wipeline.model.Asset;
import wipeline.model.Design;
import wipeline.model.Element;
import wipeline.model.Item;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Setting;
import wipeline.model.Settings;
import wipeline.model.Solid;
import wipeline.model.Value;
import wipeline.problem.WipelineException;

/** Edits of the scene's items and a transition's artwork. Where a layer is asked for, none means the artwork. */
public final class ItemEdits {
    /** An edited design, and the item that it is about. */
    public record Added(Design design, Owner owner) {}

    private ItemEdits() {}

    /** At the front of its layer, under an id and a name that are free. */
    public static Added add(Design design, Item item, Optional<String> layer) {
        return insert(design, item, layer, Optional.empty());
    }

    public static Design delete(Design design, Owner owner) {
        return switch (owner) {
            case Owner.SceneItem(String id) ->
                design.withProject(without(design.project(), item -> item.id().equals(id)));
            case Owner.Artwork(String id) ->
                design.mapTransition(transition -> transition.withArtwork(transition.artwork().stream()
                        .filter(item -> !item.id().equals(id))
                        .toList()));
            case Owner.Single _, Owner.Stacked _ -> design;
        };
    }

    /** Just in front of the original, with its keys in every transition. */
    public static Added duplicate(Design design, Owner owner) {
        Item item = design.item(owner).orElseThrow();
        Optional<String> layer = layerOf(design, owner);
        List<Item> siblings = siblings(design, layer);
        Optional<String> next =
                siblings.stream().skip(siblings.indexOf(item) + 1L).findFirst().map(Item::id);
        Added copy = insert(design, item, layer, next);
        return new Added(
                copy.design()
                        .withProject(copy.design()
                                .project()
                                .mapTransitions(transition ->
                                        transition.withTracksOf(copy.owner(), transition.tracksOf(owner)))),
                copy.owner());
    }

    /**
     * Moves an item within its list, to another layer, or between the scene and the artwork.
     *
     * @param behind the id of the item that it comes to lie behind; none for the front
     */
    public static Added move(Design design, Owner owner, Optional<String> layer, Optional<String> behind) {
        Item item = design.item(owner).orElseThrow();
        if (layer.isEmpty() && !item.kind().isFlat()) {
            throw new WipelineException("Only flat items can be artwork.");
        }
        if (owner instanceof Owner.SceneItem && layer.isPresent()) {
            List<Item> rest = design.project().items().stream()
                    .filter(other -> !other.id().equals(item.id()))
                    .toList();
            return new Added(
                    design.withProject(design.project().withItems(placed(rest, item.onLayer(layer.get()), behind))),
                    owner);
        }
        // Artwork holds its own keys, and the scene leaves them to the transition.
        Element element = design.element(owner);
        Settings constants = element.settings().map(Setting::sample);
        Added moved = insert(delete(design, owner), item.withSettings(constants), layer, behind);
        Design edited = moved.design();
        for (Property property : element.animated().toList()) {
            edited = edited.with(new Property(moved.owner(), property.parameter()), design.setting(property));
        }
        return new Added(edited, moved.owner());
    }

    /** Some steps to the front within its layer, or for negative ones to the back. */
    public static Design shift(Design design, Owner owner, int steps) {
        Optional<String> layer = layerOf(design, owner);
        List<Item> own = layer.map(name -> design.project().itemsOn(List.of(name)))
                .orElse(design.transition().artwork());
        int index = own.indexOf(design.item(owner).orElseThrow());
        return move(
                        design,
                        owner,
                        layer,
                        Lists.without(own, index).stream()
                                .skip(Math.max(0, index + steps))
                                .findFirst()
                                .map(Item::id))
                .design();
    }

    /** One item for each of a model's top-level nodes, so that they can go on different layers. */
    public static Design splitModel(Design design, Owner owner, List<String> nodes) {
        Design edited = design;
        for (String node : nodes.reversed()) {
            Added copy = duplicate(edited, owner);
            edited = copy.design()
                    .mapItem(
                            copy.owner(),
                            item -> item.withName(node).with(Solid.NODES, new Value.Names(List.of(node))));
        }
        return delete(edited, owner);
    }

    /** Points every use of some files at others. */
    public static Design relink(Design design, Map<Asset.Linked, Path> moved) {
        return design.withProject(design.project()
                .mapValues(value -> value instanceof Asset.Linked file && moved.containsKey(file)
                        ? new Asset.Linked(moved.get(file))
                        : value));
    }

    public static Optional<String> layerOf(Design design, Owner owner) {
        return design.item(owner).filter(_ -> owner.isInScene()).map(Item::layer);
    }

    /** Less some items, and their tracks in every transition. */
    static Project without(Project project, Predicate<Item> gone) {
        Set<Owner> owners = project.items().stream()
                .filter(gone)
                .map(item -> new Owner.SceneItem(item.id()))
                .collect(Collectors.toSet());
        return project.withItems(project.items().stream().filter(gone.negate()).toList())
                .mapTransitions(transition -> {
                    Map<Owner, Settings> tracks = new HashMap<>(transition.sceneTracks());
                    tracks.keySet().removeAll(owners);
                    return transition.withSceneTracks(tracks);
                });
    }

    private static Added insert(Design design, Item item, Optional<String> layer, Optional<String> behind) {
        List<Item> siblings = siblings(design, layer);
        String name =
                Lists.freeName(item.name(), siblings.stream().map(Item::name).toList());
        String id = Lists.freeName(name, siblings.stream().map(Item::id).toList());
        List<Item> items = placed(siblings, item.withId(id).withName(name).onLayer(layer.orElse("")), behind);
        return layer.isPresent()
                ? new Added(design.withProject(design.project().withItems(items)), new Owner.SceneItem(id))
                : new Added(design.mapTransition(transition -> transition.withArtwork(items)), new Owner.Artwork(id));
    }

    private static List<Item> siblings(Design design, Optional<String> layer) {
        return layer.isPresent()
                ? design.project().items()
                : design.transition().artwork();
    }

    private static List<Item> placed(List<Item> items, Item item, Optional<String> behind) {
        int index = behind.map(id -> items.stream().map(Item::id).toList().indexOf(id))
                .filter(found -> found >= 0)
                .orElse(items.size());
        return Lists.inserted(items, index, item);
    }
}
