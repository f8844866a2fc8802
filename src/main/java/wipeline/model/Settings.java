package wipeline.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What one owner's parameters are set to, by key. A parameter that is absent has its default. */
public record Settings(Map<String, Setting> byKey) {
    public static final Settings NONE = new Settings(Map.of());

    /** Any owner of animatable parameters may have this one too. */
    public static final Parameter<Value.Names> EXPOSED = Parameter.of(
                    "expose",
                    "Exposed",
                    Kind.Plain.NAMES,
                    Value.Unset.UNSET,
                    "The keys of the parameters that a game may set at run time.")
            .as(Value.Names.class);

    public Settings {
        byKey = Map.copyOf(byKey);
    }

    public Setting get(Parameter<?> parameter) {
        return byKey.getOrDefault(parameter.key(), parameter.fallback());
    }

    /** The value of a parameter that cannot be keyed. */
    public Value constant(Parameter<?> parameter) {
        return (Value) get(parameter);
    }

    public double number(Parameter<Double> parameter) {
        return ((Value.Scalar) get(parameter)).number();
    }

    public <E extends Enum<E>> E choice(Parameter<E> parameter) {
        return Words.constant(parameter.type(), parameter.key(), text(parameter.as(String.class)));
    }

    public <E extends Enum<E>> boolean is(Parameter<E> parameter, E option) {
        return choice(parameter) == option;
    }

    public String text(Parameter<String> parameter) {
        return ((Value.Text) get(parameter)).text();
    }

    public boolean isOn(Parameter<Boolean> parameter) {
        return ((Value.Flag) get(parameter)).on();
    }

    public Optional<Asset> asset(Parameter<Asset> parameter) {
        return get(parameter) instanceof Asset asset ? Optional.of(asset) : Optional.empty();
    }

    public Optional<List<String>> names(Parameter<Value.Names> parameter) {
        return get(parameter) instanceof Value.Names(List<String> names) ? Optional.of(names) : Optional.empty();
    }

    /** Whether an export lets the game set this parameter. */
    public boolean exposes(Parameter<?> parameter) {
        return exposedKeys().contains(parameter.key());
    }

    public Settings withExposed(Parameter<?> parameter, boolean exposed) {
        return withExposedKeys(Stream.concat(exposedKeys().stream(), Stream.of(parameter.key()))
                .filter(key -> exposed || !key.equals(parameter.key())));
    }

    /** Every key that is set or exposed. */
    Set<String> keys() {
        Set<String> keys = new HashSet<>(byKey.keySet());
        keys.addAll(exposedKeys());
        return keys;
    }

    Settings withKeysRenamed(UnaryOperator<String> rename) {
        Map<String, Setting> renamed = new HashMap<>();
        byKey.forEach((key, setting) -> renamed.put(rename.apply(key), setting));
        return new Settings(renamed).withExposedKeys(exposedKeys().stream().map(rename));
    }

    Settings withoutKeys(Predicate<String> dropped) {
        Map<String, Setting> copy = new HashMap<>(byKey);
        copy.keySet().removeIf(dropped);
        return new Settings(copy).withExposedKeys(exposedKeys().stream().filter(dropped.negate()));
    }

    private Settings withExposedKeys(Stream<String> exposed) {
        List<String> keys = exposed.sorted().toList();
        return with(EXPOSED, keys.isEmpty() ? Value.Unset.UNSET : new Value.Names(keys));
    }

    private List<String> exposedKeys() {
        return names(EXPOSED).orElse(List.of());
    }

    public Settings with(Parameter<?> parameter, Setting setting) {
        return setting == Value.Unset.UNSET
                ? without(parameter)
                : overlaidBy(new Settings(Map.of(parameter.key(), setting)));
    }

    public Settings without(Parameter<?> parameter) {
        Map<String, Setting> copy = new HashMap<>(byKey);
        copy.remove(parameter.key());
        return new Settings(copy);
    }

    public Settings overlaidBy(Settings other) {
        if (other.byKey.isEmpty()) {
            return this;
        }
        Map<String, Setting> copy = new HashMap<>(byKey);
        copy.putAll(other.byKey);
        return new Settings(copy);
    }

    public Settings map(UnaryOperator<Setting> change) {
        Map<String, Setting> copy = new HashMap<>(byKey);
        copy.replaceAll((_, setting) -> change.apply(setting));
        return new Settings(copy);
    }

    /** Changes every constant and the value of every key. */
    public Settings mapValues(UnaryOperator<Value> change) {
        return map(setting -> switch (setting) {
            case Value value -> change.apply(value);
            case Track track -> track.mapValues(change);
        });
    }

    public Snapshot at(Moment moment) {
        boolean varies = byKey.values().stream()
                .anyMatch(setting -> setting instanceof Track || setting instanceof Value.Swatch);
        return new Snapshot(varies ? map(setting -> setting.at(moment)) : this);
    }
}
