package wipeline.export;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wipeline.effect.Given;
import wipeline.model.Blend;
import wipeline.model.Controls;
import wipeline.model.Design;
import wipeline.model.Effect;
import wipeline.model.Element;
import wipeline.model.Hold;
import wipeline.model.Kind;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Property;
import wipeline.model.Role;
import wipeline.model.Setting;
import wipeline.model.Track;
import wipeline.model.Words;
import wipeline.shader.Composition;

/**
 * Lists all that a design has, and lets an exporter say what its compiled code makes of each. What it does not mark is
 * lost, so that nothing new can be dropped in silence.
 */
public final class Ledger {
    /** The movement of a value, apart from the value. It is named only where it fares worse than its owner. */
    public record Keys(Property property) {}

    /** A game's power to set one of the transition's controls. */
    private record Control(String name) {}

    /** Stands for the scene's items and its camera. */
    public static final Owner SCENE = Owner.Single.CAMERA;

    public static final List<Property> FREEZES = List.of(Property.of(Blend.FREEZE_FROM), Property.of(Blend.FREEZE_TO));
    public static final Property SOUND = Property.of(Blend.SOUND);

    /** These say nothing that the things above, or the parts themselves, do not. */
    private static final List<Parameter<?>> UNLISTED = List.of(
            Role.FROM.layers(),
            Role.TO.layers(),
            Role.OVERLAY.layers(),
            Blend.DURATION,
            Blend.REVEAL,
            Hold.START,
            Hold.END,
            Blend.PLAY_BEFORE,
            Blend.PLAY_AFTER,
            Blend.SOUND_OFFSET,
            Blend.VOLUME);

    private final Design design;
    private final Map<Object, String> labels = new LinkedHashMap<>();
    private final Map<Object, Card.Fate> fates = new HashMap<>();

    /** With everything, whether or not it can be seen. */
    public Ledger(Design design) {
        this.design = design;
        labels.put(Property.CUT, "The cut and its easing");
        design.elements().stream()
                .filter(element -> !element.owner().isInScene())
                .forEach(this::list);

        if (!design.project().items().isEmpty()) {
            labels.put(SCENE, "The scene, its overlay and its camera moves");
        }
    }

    /** Without what the preview's own code never reads, such as a mask under a whole-frame shader. */
    public static Ledger ofVisible(Design design, Composition preview) {
        Ledger ledger = new Ledger(design);

        Set<Object> read = preview.subjectsOf(Composition.FINISHED);
        Set<Object> unread = new HashSet<>(List.of(Property.of(Blend.EVEN_SPEED)));
        preview.subjects().values().forEach(unread::addAll);
        unread.removeAll(read);
        unread.remove(Property.CUT);
        ledger.labels.keySet().removeIf(thing -> unread.contains(thing) || unread.contains(propertyOf(thing)));

        return ledger;
    }

    /** For a target in which a game can set them. */
    public Ledger carryControls(Collection<String> names) {
        names.forEach(name -> labels.put(new Control(name), "The control " + name));
        return mark(Card.Fate.CARRIED, Control.class::isInstance);
    }

    /** Marks things, and the keys of those that are properties. */
    public Ledger mark(Card.Fate fate, Collection<?> things) {
        for (Object thing : things) {
            fates.put(thing, fate);
            if (thing instanceof Property property) {
                fates.put(new Keys(property), fate);
            }
        }
        return this;
    }

    public Ledger mark(Card.Fate fate, Predicate<Object> which) {
        return mark(fate, Lists.where(List.copyOf(labels.keySet()), which));
    }

    /** All of the artwork, as the preview draws it. */
    public Ledger bakeArtwork() {
        return mark(
                Card.Fate.BAKED,
                thing -> thing instanceof Owner.Artwork
                        || (thing instanceof Keys(Property property) && property.owner() instanceof Owner.Artwork));
    }

    /** What works on the two pictures cannot be baked exactly for pictures that are not known yet. */
    public Ledger withoutSides() {
        List<Property> onSides =
                Stream.of(Blend.TINT, Blend.BLEND_SPACE).map(Property::of).toList();
        return mark(
                Card.Fate.APPROXIMATED,
                thing -> fates.containsKey(thing)
                        && (onSides.contains(thing) || (thing instanceof Owner.Stacked part && worksOnSides(part))));
    }

    public Card card() {
        Map<Card.Fate, List<String>> things = new EnumMap<>(Card.Fate.class);
        labels.forEach((thing, label) -> {
            if (!(thing instanceof Keys(Property property))
                    || fateOf(thing).compareTo(fateOf(bearerOf(property))) > 0) {
                things.computeIfAbsent(fateOf(thing), _ -> new ArrayList<>()).add(label);
            }
        });
        return new Card(things, List.of());
    }

    private void list(Element element) {
        boolean own = element.owner() == Owner.Single.TRANSITION;
        String name = element.label();
        if (!own) {
            labels.put(element.owner(), name);
        }
        for (Parameter<?> parameter :
                Lists.where(element.applicable(), each -> !each.key().startsWith(Controls.PREFIX))) {
            Property property = new Property(element.owner(), parameter);
            String label = own
                    ? Words.label(Words.camelCase(parameter.key().replace(".file", "")))
                    : name + " " + parameter.label().toLowerCase(Locale.ROOT);
            Setting setting = element.settings().get(parameter);
            if (own && !UNLISTED.contains(parameter) && !setting.equals(parameter.fallback())) {
                labels.putIfAbsent(property, parameter.kind() == Kind.Plain.TOGGLE ? parameter.label() : label);
            }
            if (setting instanceof Track) {
                labels.put(new Keys(property), "The keys of " + label);
            }
        }
    }

    private boolean worksOnSides(Owner.Stacked owner) {
        Effect effect = design.transition()
                .parts(owner.stack())
                .get(design.transition().indexOf(owner))
                .effect();
        return effect.category() == Effect.Category.FILTER || Given.readsSides(effect);
    }

    private Card.Fate fateOf(Object thing) {
        return fates.getOrDefault(thing, Card.Fate.LOST);
    }

    private static Object bearerOf(Property property) {
        return property.owner() == Owner.Single.TRANSITION ? property : property.owner();
    }

    private static Object propertyOf(Object thing) {
        return thing instanceof Keys(Property property) ? property : thing;
    }
}
