package wipeline.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Changed copies of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> with(List<T> list, int index, T element) {
        return changed(list, copy -> copy.set(index, element));
    }

    public static <T> List<T> inserted(List<T> list, int index, T element) {
        return changed(list, copy -> copy.add(index, element));
    }

    public static <T> List<T> plus(List<T> list, T element) {
        return inserted(list, list.size(), element);
    }

    public static <T> List<T> joined(List<T> first, List<T> second) {
        return changed(first, copy -> copy.addAll(second));
    }

    public static <T> List<T> without(List<T> list, int index) {
        return changed(list, copy -> copy.remove(index));
    }

    public static <T> List<T> moved(List<T> list, int from, int to) {
        return changed(list, copy -> copy.add(to, copy.remove(from)));
    }

    /** {@code wanted} if it is free, else the first free one of "wanted 2", "wanted 3" and so on. */
    public static String freeName(String wanted, Collection<String> taken) {
        Set<String> used = taken instanceof Set<String> set ? set : new HashSet<>(taken);
        String stem = wanted.replaceFirst(" \\d+$", "");
        String name = wanted;
        for (int number = 2; used.contains(name); number++) {
            name = stem + " " + number;
        }
        return name;
    }

    /**
     * The same elements, of which each that repeats an earlier id has a free one.
     *
     * @param seen the ids that earlier lists have used; it gains these
     * @param all every id that any of the lists asks for; it gains the new ones
     */
    static <T> List<T> withDistinctIds(
            List<T> list,
            Function<T, String> idOf,
            BiFunction<T, String, T> withId,
            Set<String> seen,
            Set<String> all) {
        List<T> distinct = new ArrayList<>();
        for (T element : list) {
            String id = seen.add(idOf.apply(element)) ? idOf.apply(element) : freeName(idOf.apply(element), all);
            all.add(id);
            distinct.add(id.equals(idOf.apply(element)) ? element : withId.apply(element, id));
        }
        return List.copyOf(distinct);
    }

    private static <T> List<T> changed(List<T> list, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(list);
        change.accept(copy);
        return List.copyOf(copy);
    }

    /** The elements that pass a test. */
    public static <T> List<T> where(List<T> list, Predicate<? super T> test) {
        List<T> passed = new ArrayList<>(list);
        passed.removeIf(test.negate());
        return passed;
    }
}
