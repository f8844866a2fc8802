package wipeline.ui.control;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** A row of buttons of which at most one is chosen. It only reports clicks; {@link #show} decides what is lit. */
public final class Segments<T> extends SegmentedButton {
    private final List<T> options;
    private Optional<T> shown = Optional.empty();

    public Segments(List<T> options, Function<T, ToggleButton> buttonOf, Consumer<T> chosen) {
        this.options = options;
        for (T option : options) {
            ToggleButton button = buttonOf.apply(option);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setOnAction(_ -> {
                chosen.accept(option);
                light();
            });
            getButtons().add(Nodes.growing(button));
        }
        setMinWidth(USE_PREF_SIZE);
    }

    public static <T> Segments<T> labelled(List<T> options, Function<T, String> label, Consumer<T> chosen) {
        return new Segments<>(options, option -> new ToggleButton(label.apply(option)), chosen);
    }

    public void show(T option) {
        shown = Optional.of(option);
        light();
    }

    private void light() {
        for (int i = 0; i < options.size(); i++) {
            getButtons().get(i).setSelected(shown.equals(Optional.of(options.get(i))));
        }
    }
}
