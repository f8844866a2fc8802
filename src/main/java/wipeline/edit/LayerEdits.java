package wipeline.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Project;
import wipeline.model.Role;
import wipeline.model.Solid;
import wipeline.model.Transition;
import wipeline.model.Value;

/** Edits of layers and of the masks that see them. */
public final class LayerEdits {
    private LayerEdits() {}

    public static String freeName(Design design, String wanted) {
        return Lists.freeName(wanted, design.project().layers());
    }

    /** @param index 0 is the back */
    public static Design add(Design design, String name, int index) {
        Project project = design.project();
        return design.withProject(project.withScene(Lists.inserted(project.layers(), index, name), project.items()));
    }

    public static Design move(Design design, String layer, int index) {
        Project project = design.project();
        return design.withProject(project.withScene(
                Lists.moved(
                        project.layers(),
                        project.layers().indexOf(layer),
                        Math.clamp(index, 0, project.layers().size() - 1)),
                project.items()));
    }

    /** A name that is taken gets a number, so that two layers never merge by accident. */
    public static Design rename(Design design, String layer, String wanted) {
        if (wanted.equals(layer)) {
            return design;
        }
        String name = freeName(design, wanted);
        UnaryOperator<String> renamed = old -> old.equals(layer) ? name : old;
        Project project = design.project();
        return design.withProject(mapMasks(
                        project, mask -> mask.stream().map(renamed).toList())
                .withScene(
                        project.layers().stream().map(renamed).toList(),
                        project.items().stream()
                                .map(item -> item.onLayer(renamed.apply(item.layer())))
                                .toList()));
    }

    /** With its items. */
    public static Design delete(Design design, String layer) {
        Project project =
                ItemEdits.without(design.project(), item -> item.layer().equals(layer));
        UnaryOperator<List<String>> rest =
                layers -> layers.stream().filter(other -> !other.equals(layer)).toList();
        return design.withProject(mapMasks(project, rest).withScene(rest.apply(project.layers()), project.items()));
    }

    /** The copy lies in front of the original, and no mask sees it yet. */
    public static Design duplicate(Design design, String layer) {
        String name = freeName(design, layer);
        Design edited = add(design, name, design.project().layers().indexOf(layer) + 1);
        for (Item item : design.project().itemsOn(List.of(layer))) {
            ItemEdits.Added copy = ItemEdits.duplicate(edited, new Owner.SceneItem(item.id()));
            edited = ItemEdits.move(copy.design(), copy.owner(), Optional.of(name), Optional.empty())
                    .design();
        }
        return edited;
    }

    public static boolean sees(Design design, Role role, String layer) {
        return design.transition().layers(role).orElse(List.of()).contains(layer);
    }

    public static Design setSeen(Design design, Role role, String layer, boolean seen) {
        List<String> mask = design.project().layers().stream()
                .filter(other -> other.equals(layer) ? seen : sees(design, role, other))
                .toList();
        return design.mapTransition(transition -> transition.withLayers(role, mask));
    }

    public static Design swapSides(Design design) {
        return design.mapTransition(transition -> swapped(transition, Role.FROM.layers(), Role.TO.layers()));
    }

    /** Puts items on a new layer that becomes all that one side sees, here and wherever it showed a stand-in. */
    public static Design showOnSide(Design design, Role side, String name, List<Item> items) {
        List<String> mask = List.of(freeName(design, name));
        Design edited = addAtBack(design, name, items).mapTransition(transition -> transition.withLayers(side, mask));
        return edited.withProject(edited.project()
                .mapTransitions(transition ->
                        transition.withLayers(side, transition.layers(side).orElse(mask))));
    }

    /** Puts items on a new layer that no mask sees yet. */
    public static Design addAtBack(Design design, String name, List<Item> items) {
        String layer = freeName(design, name);
        Design edited = add(design, layer, 0);
        for (Item item : items) {
            edited = ItemEdits.add(
                            edited,
                            item.kind() == ItemKind.MODEL ? item.with(Solid.FRAMED, new Value.Flag(true)) : item,
                            Optional.of(layer))
                    .design();
        }
        return edited;
    }

    /** For looking only: both sides see just this layer and the lights, and nothing lies above. */
    public static Design solo(Design design, String layer) {
        Project project = design.project();
        Project alone = project.withItems(project.items().stream()
                .filter(item -> item.layer().equals(layer) || item.kind() == ItemKind.LIGHT)
                .toList());
        Design edited = design.withProject(alone)
                .mapTransition(transition -> transition.withArtwork(List.of()).withLayers(Role.OVERLAY, List.of()));
        return setSeen(setSeen(edited, Role.FROM, layer, true), Role.TO, layer, true);
    }

    static Transition swapped(Transition transition, Parameter<?> first, Parameter<?> second) {
        return transition
                .with(first, transition.settings().get(second))
                .with(second, transition.settings().get(first));
    }

    private static Project mapMasks(Project project, UnaryOperator<List<String>> change) {
        return project.mapTransitions(transition -> {
            Transition edited = transition;
            for (Role role : Role.values()) {
                Optional<List<String>> mask = transition.layers(role);
                edited = mask.isPresent() ? edited.withLayers(role, change.apply(mask.get())) : edited;
            }
            return edited;
        });
    }
}
