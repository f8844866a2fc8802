package wipeline.ui.control;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import org.controlsfx.control.CheckComboBox;
import wipeline.model.Lists;

/** Picks any of a list of names, as a game engine's culling mask does: with Everything and Nothing on top. */
public final class NamesField extends CheckComboBox<NamesField.Entry> {
    private static final Entry NOTHING = new Entry("Nothing", false);
    private static final Entry EVERYTHING = new Entry("Everything", false);

    /** A layer may itself be called "Nothing". */
    public record Entry(String label, boolean isName) {
        @Override
        public String toString() {
            return label;
        }
    }

    private final Consumer<List<String>> picked;
    private List<String> names = List.of();
    private Set<Entry> ticked = Set.of();

    public NamesField(Consumer<List<String>> picked) {
        this.picked = picked;
        setMaxWidth(Double.MAX_VALUE);
        getItems().addAll(NOTHING, EVERYTHING);
        // Later, because the check model cannot be changed while it is telling of a change.
        getCheckModel().getCheckedItems().subscribe(() -> Platform.runLater(this::report));
    }

    /** @param whenUnset the title while no names are given at all */
    public void show(List<String> available, Optional<List<String>> chosen, String whenUnset) {
        Set<String> on = Set.copyOf(chosen.orElse(List.of()));
        List<String> listed = available.stream().filter(on::contains).toList();
        boolean everything = !available.isEmpty() && listed.size() == available.size();
        // First, since the control shows a new title only when its ticks change.
        setTitle(
                chosen.isEmpty()
                        ? whenUnset
                        : listed.isEmpty()
                                ? NOTHING.label()
                                : everything && listed.size() > 1 ? EVERYTHING.label() : String.join(", ", listed));
        if (!available.equals(names)) {
            names = available;
            getCheckModel().clearChecks();
            ticked = Set.of();
            getItems()
                    .setAll(Lists.joined(
                            List.of(NOTHING, EVERYTHING),
                            available.stream()
                                    .map(name -> new Entry(name, true))
                                    .toList()));
        }
        Set<Entry> wanted = getItems().stream()
                .filter(entry -> entry.isName()
                        ? on.contains(entry.label())
                        : entry.equals(EVERYTHING) ? everything : chosen.isPresent() && listed.isEmpty())
                .collect(Collectors.toSet());
        if (!wanted.equals(ticked)) {
            tick(wanted);
        }
    }

    private void tick(Set<Entry> entries) {
        ticked = entries;
        for (Entry entry : getItems()) {
            if (getCheckModel().isChecked(entry) != entries.contains(entry)) {
                getCheckModel().toggleCheckState(entry);
            }
        }
    }

    private void report() {
        List<Entry> toggled = getItems().stream()
                .filter(entry -> getCheckModel().isChecked(entry) != ticked.contains(entry))
                .toList();
        if (toggled.isEmpty()) {
            return;
        }
        boolean all = toggled.contains(EVERYTHING) && !ticked.contains(EVERYTHING);
        List<String> chosen = toggled.stream().allMatch(Entry::isName)
                ? names.stream()
                        .filter(name -> getCheckModel().isChecked(new Entry(name, true)))
                        .toList()
                : all ? names : List.of();
        tick(ticked);
        picked.accept(chosen);
    }
}
