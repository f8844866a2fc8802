package wipeline.store;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Parameter;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Track;
import wipeline.model.Value;
import wipeline.model.Words;

/** Reads a list of items: the scene's, or a transition's artwork. */
record ItemsReader(SettingsReader settings) {
    List<Item> scene(List<LocatedJson> places) {
        return identified(places, place -> {
            Item item = item(place, "id", "name", "layer")
                    .onLayer(place.get("layer").text());
            requireConstant(place, item.settings());
            return item;
        });
    }

    List<Item> artwork(List<LocatedJson> places) {
        return identified(places, place -> {
            Item item = item(place, "id", "name");
            if (!item.kind().isFlat()) {
                throw place.error("artwork is flat; a " + Words.id(item.kind()) + " belongs in the scene");
            }
            return item;
        });
    }

    static void requireConstant(LocatedJson place, Settings settings) {
        settings.byKey().forEach((key, setting) -> {
            if (setting instanceof Track) {
                throw place.get(key)
                        .error("keys on the scene belong to a transition; put them in its \"tracks\" or \"camera\"");
            }
        });
    }

    private Item item(LocatedJson place, String... otherKeys) {
        List<String> markers =
                Stream.of(ItemKind.values()).map(kind -> kind.marker().key()).toList();
        ItemKind kind = Stream.of(ItemKind.values())
                .filter(candidate -> place.find(candidate.marker().key()).isPresent())
                .findFirst()
                .orElseThrow(() -> {
                    place.allowOnly(Stream.concat(
                                    Stream.of(otherKeys),
                                    Stream.of(ItemKind.values())
                                            .flatMap(any -> any.parameters().stream())
                                            .map(Parameter::key))
                            .toList());
                    return place.error("an item needs one of " + String.join(", ", markers));
                });
        Settings read = settings.read(place, kind.parameters(), otherKeys);
        if (read.get(kind.marker()) == Value.Unset.UNSET) {
            throw place.get(kind.marker().key()).error("expected a file name");
        }
        Optional<String> id = place.find("id").map(LocatedJson::text);
        String name = place.find("name").map(LocatedJson::text).or(() -> id).orElse(kind.label());
        return new Item(id.orElse(name), name, "", kind, read);
    }

    /** Ids that the file gives must differ; those taken from names are made to. */
    private static List<Item> identified(List<LocatedJson> places, Function<LocatedJson, Item> reader) {
        if (places.size() > Project.MOST_ITEMS) {
            throw places.getLast().error("the project is over the limit of " + Project.MOST_ITEMS + " items");
        }
        Set<String> taken = new HashSet<>();
        places.stream().flatMap(place -> place.find("id").stream()).forEach(id -> {
            if (!taken.add(id.text())) {
                throw id.error("another item has this id");
            }
        });
        List<Item> items = new ArrayList<>();
        for (LocatedJson place : places) {
            Item item = reader.apply(place);
            String id = item.id();
            while (place.find("id").isEmpty() && !taken.add(id)) {
                id += " " + (items.size() + 1);
            }
            items.add(item.withId(id));
        }
        return items;
    }
}
