package wipeline.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;
import wipeline.store.Preferences;

/** Puts the window, its dividers and its switches back as they were, and notes them again on closing. */
final class WindowMemory {
    private final Preferences preferences;
    private final List<Runnable> noters = new ArrayList<>();

    WindowMemory(Preferences preferences) {
        this.preferences = preferences;
    }

    void keep(String key, BooleanProperty on) {
        on.set(preferences.flag(key, on.get()));
        noters.add(() -> preferences.put(key, on.get()));
    }

    /** Call before the stage shows. A place on a screen that is gone is forgotten. */
    void keep(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.max(stage.getMinWidth(), preferences.number("width", Math.min(1600, screen.getWidth())));
        double height =
                Math.max(stage.getMinHeight(), preferences.number("height", Math.min(1000, screen.getHeight())));
        Rectangle2D centred = new Rectangle2D(
                screen.getMinX() + Math.max(0, screen.getWidth() - width) / 2,
                screen.getMinY() + Math.max(0, screen.getHeight() - height) / 2,
                width,
                height);
        Rectangle2D last = new Rectangle2D(
                preferences.number("x", centred.getMinX()), preferences.number("y", centred.getMinY()), width, height);
        List<Screen> screens = Screen.getScreensForRectangle(last);
        Rectangle2D bounds = screens.isEmpty() ? centred : last;
        Rectangle2D room = screens.isEmpty() ? screen : screens.getFirst().getVisualBounds();
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(Math.min(bounds.getWidth(), room.getWidth()));
        stage.setHeight(Math.min(bounds.getHeight(), room.getHeight()));
        stage.setMaximized(preferences.flag("maximized", false));
        noters.add(() -> {
            preferences.put("maximized", stage.isMaximized());
            if (!stage.isMaximized()) {
                Map.of("x", stage.getX(), "y", stage.getY(), "width", stage.getWidth(), "height", stage.getHeight())
                        .forEach(preferences::put);
            }
        });
    }

    /** Keeps the size in pixels of the first or the last panel of a split, which then holds when the window is resized. */
    void keep(String key, SplitPane split, Region panel, double size) {
        SplitPane.setResizableWithParent(panel, false);
        boolean across = split.getOrientation() == Orientation.HORIZONTAL;
        boolean first = split.getItems().getFirst().equals(panel);
        ReadOnlyDoubleProperty whole = across ? split.widthProperty() : split.heightProperty();
        double wanted = preferences.number(key, size);
        whole.addListener(new ChangeListener<>() {
            @Override
            public void changed(ObservableValue<? extends Number> property, Number before, Number now) {
                property.removeListener(this);
                double share = Math.clamp(wanted / now.doubleValue(), 0.05, 0.7);
                split.setDividerPosition(first ? 0 : split.getDividers().size() - 1, first ? share : 1 - share);
            }
        });
        noters.add(() -> preferences.put(key, across ? panel.getWidth() : panel.getHeight()));
    }

    void note() {
        noters.forEach(Runnable::run);
    }
}
