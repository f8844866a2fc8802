package wipeline.glsl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What each name means at the parsers' place, and the declarations so far. */
final class Scope {
    private final TranslationUnit given;
    private final Map<String, String> aliases;
    private final String prefix;
    private final Map<String, Declaration> declared = new LinkedHashMap<>();

    /** The names in the tree that each top-level name of the source stands for: several for overloads. */
    private final Map<String, List<String>> globals = new HashMap<>();

    private final Deque<Map<String, Expression.Variable>> blocks = new ArrayDeque<>();
    private final Map<String, Integer> localsNamed = new HashMap<>();
    private final Set<String> locals = new HashSet<>();
    private final Map<Expression.Variable, Double> values = new HashMap<>();
    private final Map<Expression.Variable, String> counters = new HashMap<>();

    /**
     * @param aliases the names under which the source may use things of {@code given}; if empty, it sees all as they are
     * @param prefix goes before the source's own top-level names
     */
    Scope(TranslationUnit given, Map<String, String> aliases, String prefix) {
        this.given = given;
        this.aliases = aliases;
        this.prefix = prefix;
    }

    TranslationUnit unit() {
        return TranslationUnit.of(declared.values());
    }

    /** What a top-level name may mean: the source's own declarations, which hide one that is given. */
    List<Declaration> meaningsOf(String name) {
        List<String> own = globals.get(name);
        if (own != null) {
            return own.stream().map(each -> requireNonNull(declared.get(each))).toList();
        }
        return given.find(aliases.isEmpty() ? name : aliases.getOrDefault(name, ""))
                .map(List::of)
                .orElse(List.of());
    }

    Optional<Expression.Variable> variable(String name) {
        for (Map<String, Expression.Variable> block : blocks) {
            Expression.Variable local = block.get(name);
            if (local != null) {
                return Optional.of(local);
            }
        }
        List<Declaration> meanings = meaningsOf(name);
        return !meanings.isEmpty() && meanings.getFirst() instanceof Declaration.Global global
                ? Optional.of(global.use())
                : Optional.empty();
    }

    Optional<Type> type(String name) {
        return Type.named(name).or(() -> {
            List<Declaration> meanings = meaningsOf(name);
            return !meanings.isEmpty()
                            && meanings.getFirst() instanceof Declaration.Struct struct
                            && variable(name).isEmpty()
                    ? Optional.of(Type.struct(struct.name()))
                    : Optional.empty();
        });
    }

    List<Declaration.Slot> fieldsOf(Type type) {
        return find(type.struct()).orElse(null) instanceof Declaration.Struct struct && !type.isArray()
                ? struct.fields()
                : List.of();
    }

    /** The tree's name for a new top-level declaration. Only functions and local structs may share a name. */
    String nameGlobal(Token name, boolean mayShare) {
        List<String> earlier = globals.computeIfAbsent(name.text(), _ -> new ArrayList<>());
        if (!earlier.isEmpty() && !mayShare) {
            throw name.position().error(name.text() + " is declared already");
        }
        String wanted = (prefix.isEmpty() ? name.text() : prefix + Renaming.legal(name.text()))
                + (earlier.isEmpty() ? "" : "_" + (earlier.size() + 1));
        String free = Renaming.free(wanted, declared::containsKey);
        earlier.addFirst(free);
        return free;
    }

    /** An overload that the source has declared with these parameters. */
    Optional<Declaration.Routine> routine(String name, List<Type> parameters) {
        return meaningsOf(globals.containsKey(name) ? name : "").stream()
                .flatMap(
                        meaning -> meaning instanceof Declaration.Routine routine ? Stream.of(routine) : Stream.empty())
                .filter(routine -> routine.parameters().stream()
                        .map(Declaration.Slot::type)
                        .toList()
                        .equals(parameters))
                .findFirst();
    }

    void declare(Declaration declaration) {
        declared.put(declaration.name(), declaration);
    }

    void enterFunction() {
        localsNamed.clear();
        locals.clear();
        values.keySet().removeIf(variable -> !variable.global());
    }

    <T> T inBlock(Supplier<T> parser) {
        blocks.push(new HashMap<>());
        T result = parser.get();
        blocks.pop();
        return result;
    }

    Expression.Variable declareLocal(Token name, Type type) {
        int number = localsNamed.merge(name.text(), 1, Integer::sum);
        String free = Renaming.free(Renaming.legal(name.text()) + (number == 1 ? "" : "_" + number), locals::contains);
        locals.add(free);
        Expression.Variable local = new Expression.Variable(type, free, false);
        if (blocks.getFirst().put(name.text(), local) != null) {
            throw name.position().error(name.text() + " is declared already");
        }
        return local;
    }

    void noteConstant(Expression.Variable variable, Expression value) {
        values.put(variable, valueOf(value));
    }

    /** NaN for what is not a constant number. */
    double valueOf(Expression expression) {
        return Constants.valueOf(expression, variable -> {
            Double own = values.get(variable);
            if (own != null) {
                return own;
            }
            return variable.global()
                            && !declared.containsKey(variable.name())
                            && given.find(variable.name()).orElse(null) instanceof Declaration.Global global
                            && global.storage() == Declaration.Storage.CONSTANT
                    ? global.value().map(this::valueOf).orElse(Double.NaN)
                    : Double.NaN;
        });
    }

    <T> T inLoop(Expression.Variable counter, String name, Supplier<T> parser) {
        counters.put(counter, name);
        T result = parser.get();
        counters.remove(counter);
        return result;
    }

    /** Refuses to change what must stay as it is. */
    void requireWritable(Expression target, Position position) {
        switch (target) {
            case Expression.Member member -> requireWritable(member.owner(), position);
            case Expression.Index index -> requireWritable(index.owner(), position);
            case Expression.Variable variable -> {
                if (counters.containsKey(variable)) {
                    throw position.error("a loop must not change its own counter, " + counters.get(variable));
                }
                boolean fixed = variable.global()
                        && find(variable.name()).orElse(null) instanceof Declaration.Global global
                        && (global.storage() == Declaration.Storage.UNIFORM
                                || (!aliases.isEmpty() && !declared.containsKey(global.name())));
                if (fixed || values.containsKey(variable)) {
                    throw position.error("a uniform or a constant cannot be changed");
                }
            }
            default -> throw position.error("only a variable can be changed");
        }
    }

    private Optional<Declaration> find(String name) {
        return Optional.ofNullable(declared.get(name)).or(() -> given.find(name));
    }
}
