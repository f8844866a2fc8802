package wipeline.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One way from one layer mask to another.
 *
 * @param id what stays the same when it is renamed or moved
 * @param sceneTracks how this transition moves the scene's items and its camera
 */
public record Transition(
        String id,
        String name,
        Settings settings,
        Map<Stack, List<Part>> stacks,
        List<Item> artwork,
        Map<Owner, Settings> sceneTracks,
        List<Marker> markers,
        List<Export> exports) {
    public Transition {
        exports = List.copyOf(exports);
        stacks.forEach((stack, parts) -> stack.requireRoomFor(parts.size()));
        stacks = withDistinctIds(stacks);
        Project.requireRoomFor(artwork);
        artwork = List.copyOf(artwork);
        sceneTracks = sceneTracks.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(Settings.NONE))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
        markers = markers.stream()
                .sorted(Comparator.comparingDouble(Marker::time))
                .toList();
        settings = new Settings(Map.of(Blend.CUT.key(), Blend.LINEAR_CUT)).overlaidBy(settings);
    }

    /** A cross dissolve between the stand-in pictures. */
    public static Transition named(String name) {
        return new Transition(name, name, Settings.NONE, Map.of(), List.of(), Map.of(), List.of(), List.of());
    }

    public List<Part> parts(Stack stack) {
        return stacks.getOrDefault(stack, List.of());
    }

    /** Where a part stands in its stack, or -1 once it is gone. */
    public int indexOf(Owner.Stacked owner) {
        return parts(owner.stack()).stream().map(Part::id).toList().indexOf(owner.id());
    }

    /** The parts of one stack, in order. */
    public List<Owner.Stacked> ownersIn(Stack stack) {
        return parts(stack).stream()
                .map(part -> new Owner.Stacked(stack, part.id()))
                .toList();
    }

    public Stream<Part> allParts() {
        return Stream.of(Stack.values()).flatMap(stack -> parts(stack).stream());
    }

    /** Empty where the mask is left out. */
    public Optional<List<String>> layers(Role role) {
        return settings.names(role.layers());
    }

    public Settings tracksOf(Owner owner) {
        return sceneTracks.getOrDefault(owner, Settings.NONE);
    }

    public Transition withId(String newId) {
        return new Transition(newId, name, settings, stacks, artwork, sceneTracks, markers, exports);
    }

    public Transition withName(String newName) {
        return new Transition(id, newName, settings, stacks, artwork, sceneTracks, markers, exports);
    }

    public Transition with(Parameter<?> parameter, Setting setting) {
        return withSettings(settings.with(parameter, setting));
    }

    public Transition withSettings(Settings newSettings) {
        return new Transition(id, name, newSettings, stacks, artwork, sceneTracks, markers, exports);
    }

    public Transition withLayers(Role role, List<String> layers) {
        return with(role.layers(), new Value.Names(layers));
    }

    public Transition withParts(Stack stack, List<Part> parts) {
        Map<Stack, List<Part>> copy = new HashMap<>(stacks);
        copy.put(stack, parts);
        return new Transition(id, name, settings, copy, artwork, sceneTracks, markers, exports);
    }

    public Transition mapParts(UnaryOperator<Part> change) {
        Map<Stack, List<Part>> copy = new HashMap<>(stacks);
        copy.replaceAll((_, parts) -> parts.stream().map(change).toList());
        return new Transition(id, name, settings, copy, artwork, sceneTracks, markers, exports);
    }

    public Transition withArtwork(List<Item> items) {
        return new Transition(id, name, settings, stacks, items, sceneTracks, markers, exports);
    }

    public Transition withSceneTracks(Map<Owner, Settings> tracks) {
        return new Transition(id, name, settings, stacks, artwork, tracks, markers, exports);
    }

    public Transition withTracksOf(Owner owner, Settings tracks) {
        Map<Owner, Settings> copy = new HashMap<>(sceneTracks);
        copy.put(owner, tracks);
        return withSceneTracks(copy);
    }

    public Transition withMarkers(List<Marker> newMarkers) {
        return new Transition(id, name, settings, stacks, artwork, sceneTracks, newMarkers, exports);
    }

    public Transition withExports(List<Export> newExports) {
        return new Transition(id, name, settings, stacks, artwork, sceneTracks, markers, newExports);
    }

    /** Changes the settings of the transition and of everything that it owns. */
    public Transition mapSettings(UnaryOperator<Settings> change) {
        Map<Owner, Settings> tracks = new HashMap<>(sceneTracks);
        tracks.replaceAll((_, own) -> change.apply(own));
        return withSettings(change.apply(settings))
                .mapParts(part -> part.withSettings(change.apply(part.settings())))
                .withArtwork(artwork.stream()
                        .map(item -> item.withSettings(change.apply(item.settings())))
                        .toList())
                .withSceneTracks(tracks);
    }

    /** Across all stacks, since an edit may move parts from one to another. */
    private static Map<Stack, List<Part>> withDistinctIds(Map<Stack, List<Part>> stacks) {
        Set<String> seen = new HashSet<>();
        Set<String> all = new HashSet<>();
        stacks.values().forEach(parts -> parts.forEach(part -> all.add(part.id())));
        Map<Stack, List<Part>> distinct = new HashMap<>();
        new TreeMap<>(stacks)
                .forEach((stack, parts) ->
                        distinct.put(stack, Lists.withDistinctIds(parts, Part::id, Part::withId, seen, all)));
        distinct.values().removeIf(List::isEmpty);
        return Map.copyOf(distinct);
    }
}
