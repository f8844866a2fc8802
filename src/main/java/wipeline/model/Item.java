package wipeline.model;

import java.nio.file.Path;
import java.util.Optional;

/**
 * Something in the scene, or in a transition's artwork.
 *
 * @param id what tracks refer to; it survives a new name
 * @param layer empty for artwork
 */
public record Item(String id, String name, String layer, ItemKind kind, Settings settings) {
    public Item {
        // The marker is what tells a file's reader the kind, so it is never left to its default.
        if (!settings.byKey().containsKey(kind.marker().key())) {
            settings = settings.with(kind.marker(), settings.get(kind.marker()));
        }
    }

    public static Item of(String name, ItemKind kind) {
        return new Item(name, name, "", kind, Settings.NONE);
    }

    /** A picture, clip or model, named after its file. */
    public static Item showing(Path file, ItemKind kind) {
        Asset asset = new Asset.Linked(file);
        return of(FileNames.stem(asset.name()), kind).with(kind.marker(), asset);
    }

    public Item with(Parameter<?> parameter, Setting setting) {
        return withSettings(settings.with(parameter, setting));
    }

    public Item withSettings(Settings newSettings) {
        return new Item(id, name, layer, kind, newSettings);
    }

    public Item withId(String newId) {
        return new Item(newId, name, layer, kind, settings);
    }

    public Item withName(String newName) {
        return new Item(id, newName, layer, kind, settings);
    }

    public Item onLayer(String newLayer) {
        return new Item(id, name, newLayer, kind, settings);
    }

    /** The most that a number is set or keyed to. Pixels are fetched for that, so they stay sharp throughout. */
    public double largest(Parameter<Double> parameter) {
        return settings.get(parameter)
                .everyValue()
                .mapToDouble(value -> value.components().getFirst())
                .max()
                .orElseThrow();
    }

    public Optional<Asset> file() {
        return settings.asset(kind.marker().as(Asset.class));
    }
}
