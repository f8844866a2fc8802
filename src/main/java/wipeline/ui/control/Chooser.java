package wipeline.ui.control;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list that reports what the user picks, and stays silent when it is told what to show. */
public final class Chooser<T> extends ComboBox<T> {
    private boolean showing;

    public Chooser(List<T> options, Function<T, String> label, Consumer<T> chosen) {
        getItems().setAll(options);
        setMaxWidth(Double.MAX_VALUE);
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T option) {
                return option == null ? "" : label.apply(option);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("It is not editable");
            }
        });
        valueProperty().subscribe(() -> {
            if (!showing && getValue() != null) {
                chosen.accept(getValue());
            }
        });
    }

    public void show(T option) {
        quietly(() -> setValue(option));
    }

    public void offer(List<T> options) {
        if (!options.equals(getItems())) {
            T value = getValue();
            quietly(() -> {
                getItems().setAll(options);
                setValue(value);
            });
        }
    }

    private void quietly(Runnable change) {
        showing = true;
        change.run();
        showing = false;
    }
}
