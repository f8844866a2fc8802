package wipeline.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Range;

/** How the timeline is being looked at, which its parts share. */
final class TimelineView {
    final ObjectProperty<Range> visible = new SimpleObjectProperty<>(Range.UNIT);
    final ObjectProperty<Range> loop = new SimpleObjectProperty<>(Range.UNIT);
    final DoubleProperty scrolled = new SimpleDoubleProperty();
    final ObjectProperty<Set<Owner>> collapsed = new SimpleObjectProperty<>(Set.of());
    final ObjectProperty<List<Row>> rows = new SimpleObjectProperty<>(List.of());
    /** The rows that were clicked last: where keys are set and pasted, and whose curves show. */
    final ObjectProperty<List<Property>> picked = new SimpleObjectProperty<>(List.of(Property.CUT));

    final ObjectProperty<TimeFormat> format = new SimpleObjectProperty<>(TimeFormat.FRAMES);
    final BooleanProperty snaps = new SimpleBooleanProperty(true);
    final BooleanProperty curves = new SimpleBooleanProperty();
    /** The progress that a drag has snapped to. */
    final ObjectProperty<OptionalDouble> guide = new SimpleObjectProperty<>(OptionalDouble.empty());

    final ObjectProperty<Optional<Rectangle2D>> marquee = new SimpleObjectProperty<>(Optional.empty());

    void onChange(Runnable listener) {
        Stream.of(visible, loop, scrolled, collapsed, rows, picked, format, curves, guide, marquee)
                .forEach(property -> property.addListener((_, _, _) -> listener.run()));
    }

    TimeAxis axisOf(Region region) {
        return new TimeAxis(visible.get(), region.getWidth());
    }

    double topOf(int row) {
        return row * Row.HEIGHT - scrolled.get();
    }

    Optional<Row> rowAt(double y) {
        int index = (int) Math.floor((y + scrolled.get()) / Row.HEIGHT);
        return index >= 0 && index < rows.get().size() ? Optional.of(rows.get().get(index)) : Optional.empty();
    }

    /** The indices of the rows that reach into a stretch of the sheet's height. */
    IntStream rowsBetween(double top, double bottom) {
        return IntStream.range((int) Math.max(0, (top + scrolled.get()) / Row.HEIGHT), (int)
                Math.min(rows.get().size(), Math.ceil((bottom + scrolled.get()) / Row.HEIGHT)));
    }
}
