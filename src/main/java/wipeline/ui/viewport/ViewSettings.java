package wipeline.ui.viewport;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import wipeline.model.View;

/** How the viewport is looking at the design. */
final class ViewSettings {
    final ObjectProperty<View> view = new SimpleObjectProperty<>(View.RESULT);
    final ObjectProperty<Aspect> aspect = new SimpleObjectProperty<>(Aspect.CANVAS);
    /** Empty to fit the picture. */
    final ObjectProperty<Optional<Zoom>> zoom = new SimpleObjectProperty<>(Optional.empty());
    /** The name of a transition to show beside this one. */
    final ObjectProperty<Optional<String>> compared = new SimpleObjectProperty<>(Optional.empty());

    final BooleanProperty safeAreas = new SimpleBooleanProperty();

    void onChange(Runnable listener) {
        Stream.of(view, aspect, zoom, compared, safeAreas)
                .forEach(property -> property.addListener((_, _, _) -> listener.run()));
    }
}
