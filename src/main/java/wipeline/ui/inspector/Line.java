package wipeline.ui.inspector;

import java.util.List;
import wipeline.model.Asset;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Stack;

/** One line of the inspector, as plain data. A line that stays equal keeps its node. */
sealed interface Line {
    /** @param adds the stacks that its Add button fills */
    record Heading(String title, List<Stack> adds, boolean open) implements Line {}

    record Field(Property property) implements Line {}

    record PartTitle(Owner.Stacked owner, String label, String help, boolean missing) implements Line {}

    /** @param forgettable false while the effect cannot be read, when nobody knows which it needs */
    record Unused(Owner.Stacked owner, List<String> names, boolean forgettable) implements Line {}

    record Filmstrip(Owner owner, Asset clip) implements Line {}

    record Swatch(String name) implements Line {}

    record SwatchSets(List<String> names) implements Line {}

    record Note(String text) implements Line {}
}
