package wipeline.glsl;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Declarations by name. They refer to each other, and to those of other units, by name alone. So units link by being put
 * together, and a host changes what a function does by giving one of the same name.
 */
public final class TranslationUnit {
    public static final TranslationUnit EMPTY = of(List.of());

    private static final int DEEPEST_CALLS = 100;

    /** Working out what a declaration refers to walks all of it, and each is asked many times. */
    private static final class Entry {
        private final Declaration declaration;
        private volatile @Nullable Set<String> references;

        Entry(Declaration declaration) {
            this.declaration = declaration;
        }

        Set<String> references() {
            Set<String> known = references;
            if (known == null) {
                known = declaration.references();
                references = known;
            }
            return known;
        }
    }

    private final Map<String, Entry> entries;

    private TranslationUnit(Map<String, Entry> entries) {
        this.entries = entries;
    }

    public static TranslationUnit of(Collection<? extends Declaration> declarations) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        declarations.forEach(declaration -> entries.put(declaration.name(), new Entry(declaration)));
        return new TranslationUnit(entries);
    }

    public List<Declaration> declarations() {
        return entries.values().stream().map(entry -> entry.declaration).toList();
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(entries.keySet());
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    public Optional<Declaration> find(String name) {
        return Optional.ofNullable(entries.get(name)).map(entry -> entry.declaration);
    }

    public Optional<Declaration.Routine> routine(String name) {
        return find(name).map(found -> found instanceof Declaration.Routine routine ? routine : null);
    }

    public List<Declaration.Global> uniforms() {
        return declarations().stream()
                .flatMap(found ->
                        found instanceof Declaration.Global global && global.storage() == Declaration.Storage.UNIFORM
                                ? Stream.of(global)
                                : Stream.empty())
                .toList();
    }

    /** Whether any of its declarations refers to a name. */
    public boolean uses(String name) {
        return entries.values().stream().anyMatch(entry -> entry.references().contains(name));
    }

    /** Together with another, whose declarations replace those of the same names. */
    public TranslationUnit with(TranslationUnit other) {
        Map<String, Entry> joined = new LinkedHashMap<>(entries);
        joined.putAll(other.entries);
        return new TranslationUnit(joined);
    }

    /** Together with source that may use everything in it. */
    public TranslationUnit with(String source) {
        return with(Parser.parse(source, this));
    }

    public TranslationUnit without(Predicate<Declaration> dropped) {
        Map<String, Entry> kept = new LinkedHashMap<>(entries);
        kept.values().removeIf(entry -> dropped.test(entry.declaration));
        return new TranslationUnit(kept);
    }

    /** Only what some declarations need, each after all that it uses. */
    public TranslationUnit reachableFrom(String... roots) {
        Map<String, Entry> ordered = new LinkedHashMap<>();
        for (String root : roots) {
            collect(root, new HashSet<>(), ordered);
        }
        return new TranslationUnit(ordered);
    }

    /** Changes the names of its own declarations and of those that they refer to. */
    public TranslationUnit renamed(UnaryOperator<String> rename) {
        return map(declaration -> Renaming.ofGlobals(declaration, rename));
    }

    /** Without the branches that its constants rule out. */
    public TranslationUnit folded() {
        return Folding.of(this);
    }

    TranslationUnit map(UnaryOperator<Declaration> change) {
        return of(declarations().stream().map(change).toList());
    }

    Set<String> referencesOf(String name) {
        return requireNonNull(entries.get(name)).references();
    }

    private void collect(String name, Set<String> path, Map<String, Entry> ordered) {
        Entry entry = entries.get(name);
        if (entry == null || ordered.containsKey(name)) {
            return;
        }
        if (!path.add(name)) {
            throw entry.declaration.position().error("a function must not call itself, even through others");
        }
        if (path.size() > DEEPEST_CALLS) {
            throw entry.declaration.position().error("calls nest more than " + DEEPEST_CALLS + " deep");
        }
        for (String used : entry.references()) {
            collect(used, path, ordered);
        }
        path.remove(name);
        ordered.put(name, entry);
    }
}
