package wipeline.ui.export;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wipeline.model.ExportTarget;
import wipeline.model.FrameRate;
import wipeline.model.Kind;
import wipeline.model.Parameter;
import wipeline.model.Settings;
import wipeline.model.Value;
import wipeline.model.Words;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Chooser;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.NumberField;

/** A row for each of an export's options, and the values that they have been given. */
final class OptionRows extends VBox {
    private final ObjectProperty<Settings> options;

    /** @param extension the output's ending; the rows that do not affect it are hidden */
    OptionRows(
            List<Parameter<?>> parameters,
            ObjectProperty<Settings> options,
            ObservableValue<String> extension,
            FrameRate rate) {
        this.options = options;
        getStyleClass().add("export-options");
        for (Parameter<?> option : parameters) {
            Region control = Nodes.described(controlFor(option, rate), option.label(), option.help());
            control.setMaxWidth(160);
            Node row = Nodes.described(row(option.label(), control), option.label() + " option", option.help());
            extension.subscribe(ending -> Nodes.show(row, ExportTarget.affects(option, ending)));
            getChildren().add(row);
        }
    }

    static HBox row(String label, Node content) {
        return Nodes.styled(new HBox(Nodes.label(label, "row-label"), Nodes.growing(content)), "export-row");
    }

    private Region controlFor(Parameter<?> option, FrameRate rate) {
        Consumer<Value> set = value -> options.set(options.get().with(option, value));
        if (option.kind() instanceof Kind.Scalar scalar) {
            ObjectProperty<Double> number =
                    new SimpleObjectProperty<>(options.get().number(option.as(Double.class)));
            NumberField field = new NumberField(
                    scalar, Changes.of(number), text -> scalar.unit().read(text, rate));
            number.subscribe(value -> field.show(value));
            number.subscribe(() -> set.accept(Value.of(number.get())));
            return field;
        }
        if (option.kind() instanceof Kind.Choice(List<String> choices)) {
            Chooser<String> chooser =
                    new Chooser<>(choices, Words::label, chosen -> set.accept(new Value.Text(chosen)));
            chooser.show(options.get().text(option.as(String.class)));
            return chooser;
        }
        CheckBox box = new CheckBox();
        box.setMinHeight(24);
        box.setSelected(options.get().isOn(option.as(Boolean.class)));
        box.setOnAction(_ -> set.accept(new Value.Flag(box.isSelected())));
        return box;
    }
}
