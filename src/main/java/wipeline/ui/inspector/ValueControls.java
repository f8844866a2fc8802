package wipeline.ui.inspector;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.edit.HoldEdits;
import wipeline.edit.Selection;
import wipeline.edit.StackEdits;
import wipeline.edit.SwatchEdits;
import wipeline.edit.TransitionEdits;
import wipeline.edit.ValueEdits;
import wipeline.media.picture.Fonts;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.FrameRate;
import wipeline.model.Hold;
import wipeline.model.Kind;
import wipeline.model.MediaType;
import wipeline.model.Property;
import wipeline.model.Rgba;
import wipeline.model.Role;
import wipeline.model.Value;
import wipeline.model.Words;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Chooser;
import wipeline.ui.control.ColorField;
import wipeline.ui.control.DirectionField;
import wipeline.ui.control.NamesField;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.NumberField;
import wipeline.ui.control.TypingBar;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Gestures;
import wipeline.ui.shell.Jobs;
import wipeline.ui.shell.SharedView;

/** Chooses and connects the control for one property, by the kind that its parameter declares. */
final class ValueControls {
    private static final List<String> COMMON_RATES =
            List.of("23.976", "24", "25", "29.97", "30", "50", "59.94", "60", "120");

    private final Editor editor;
    private final Jobs jobs;
    private final FilePicker picker;
    private final RenderKit kit;
    private final SharedView view;
    private final Property property;
    private final Changes<Value> changes;

    ValueControls(Editor editor, Jobs jobs, FilePicker picker, RenderKit kit, SharedView view, Property property) {
        this.editor = editor;
        this.jobs = jobs;
        this.picker = picker;
        this.kit = kit;
        this.view = view;
        this.property = property;
        changes = Gestures.changes(editor, "Change " + property.parameter().label(), this::edit);
    }

    Shown build() {
        return switch (property.parameter().kind()) {
            case Kind.Scalar scalar -> {
                NumberField field = new NumberField(
                        scalar,
                        changes.from(Value::of),
                        text -> scalar.unit()
                                .read(text, editor.design().timing().rate()));
                yield showing(field, value -> field.show(value.components().getFirst()));
            }
            case Kind.Vector vector -> numbers(vector.size(), vector.each());
            case Kind.Plain.POINT -> numbers(2, Kind.Plain.POINT.numbers().orElseThrow());
            case Kind.Plain.DIRECTION -> {
                DirectionField field = new DirectionField(changes.from(Value::of));
                yield showing(field, value -> field.show(value.components().getFirst()));
            }
            case Kind.Choice(List<String> options) ->
                choice(new Chooser<>(options, Words::label, option -> changes.set(new Value.Text(option))));
            case Kind.Plain.FONT -> font();
            case Kind.Plain.COLOR -> color();
            case Kind.Plain.TOGGLE -> toggle();
            case Kind.Plain.TEXT -> text();
            case Kind.Plain.RATE -> rate();
            case Kind.Plain.LAYERS -> layers();
            case Kind.Plain.NAMES -> ModelNames.build(editor, kit.media(), property, changes);
            case Kind.Plain.STROKES -> strokes();
            case Kind.File(List<MediaType> types) -> file(types);
        };
    }

    private Design edit(Design design, Value value) {
        if (property.equals(Property.of(Blend.DURATION))) {
            return TransitionEdits.setDuration(
                    design, value.components().getFirst(), view.keepsTiming().get());
        }
        if (property.equals(Property.of(Hold.ON)) && value.equals(new Value.Flag(true))) {
            return HoldEdits.turnOn(design, view.cover().get().map(cover -> cover.stretchIn(design.timing())));
        }
        if (property.equals(Property.of(Hold.START)) || property.equals(Property.of(Hold.END))) {
            Design moved = design.with(property, value);
            return Hold.of(moved.transition())
                    .map(hold -> HoldEdits.move(design, hold))
                    .orElse(moved);
        }
        if (property.equals(Property.of(Blend.REVEAL))) {
            return StackEdits.setReveal(design, ((Value.Text) value).text());
        }
        return ValueEdits.set(design, property, editor.progress(), value);
    }

    private Shown showing(Node node, Consumer<Value> show) {
        return new Shown(node, state -> show.accept(state.valueOf(property)));
    }

    private Value current() {
        return shownIn(editor.state());
    }

    /** A swatch keeps its name. */
    private Value shownIn(EditorState state) {
        return state.design().link(property).isPresent()
                ? state.valueOf(property)
                : ValueEdits.stored(state.design(), property, state.progress());
    }

    private Shown numbers(int count, Kind.Scalar each) {
        List<NumberField> fields = IntStream.range(0, count)
                .mapToObj(i -> {
                    NumberField field =
                            new NumberField(each, changes.from(number -> ((Value.Vector) current()).with(i, number)));
                    field.setAccessibleText(property.parameter().label() + " " + "XYZW".charAt(i));
                    return Nodes.growing(field);
                })
                .toList();
        return showing(
                Nodes.styled(new HBox(fields.toArray(Node[]::new)), "fields", "tight"),
                value -> IntStream.range(0, count)
                        .forEach(i -> fields.get(i).show(value.components().get(i))));
    }

    private Shown choice(Chooser<String> chooser) {
        return showing(chooser, value -> chooser.show(((Value.Text) value).text()));
    }

    private Shown font() {
        Chooser<String> chooser =
                new Chooser<>(List.of(), family -> family, family -> changes.set(new Value.Text(family)));
        jobs.forWindow().run("Cannot list the fonts", Fonts::families, chooser::offer);
        return choice(chooser);
    }

    private Shown color() {
        ColorField field = new ColorField(changes, Optional.of(new ColorField.Swatches() {
            @Override
            public Map<String, Rgba> all() {
                return editor.design().project().swatches();
            }

            @Override
            public void add(Rgba color) {
                String name = SwatchEdits.freeName(editor.design(), "Swatch");
                editor.apply(
                        "Add swatch", design -> edit(SwatchEdits.set(design, name, color), new Value.Swatch(name)));
            }
        }));
        return new Shown(field, state -> field.show((Rgba) state.valueOf(property), shownIn(state)));
    }

    private Shown toggle() {
        CheckBox box = new CheckBox();
        box.setMaxWidth(Double.MAX_VALUE);
        box.setOnAction(_ -> changes.set(new Value.Flag(box.isSelected())));
        return showing(box, value -> box.setSelected(((Value.Flag) value).on()));
    }

    private Shown text() {
        TextArea area = new TextArea();
        area.setPrefRowCount(2);
        area.setWrapText(true);
        area.textProperty().subscribe(() -> {
            if (!new Value.Text(area.getText()).equals(current())) {
                changes.preview(new Value.Text(area.getText()));
            }
        });
        area.focusedProperty().subscribe(changes::commit);
        return showing(area, value -> {
            if (!new Value.Text(area.getText()).equals(value)) {
                area.setText(((Value.Text) value).text());
            }
        });
    }

    private Shown rate() {
        TypingBar bar = new TypingBar(text -> changes.set(FrameRate.parse(text.replace("fps", ""))));
        bar.setOnMouseClicked(_ -> bar.startTyping());
        MenuButton common = Nodes.tipped(
                Nodes.menuButton(
                        "",
                        () -> COMMON_RATES.stream()
                                .map(rate -> Nodes.menuItem(rate, () -> changes.set(FrameRate.parse(rate))))
                                .toList()),
                "Common rates");
        return showing(
                Nodes.styled(new HBox(Nodes.growing(bar), Nodes.styled(common, "arrow-only")), "fields"),
                value -> bar.showText(((FrameRate) value).label() + " fps", ((FrameRate) value).label()));
    }

    private Shown layers() {
        NamesField field = new NamesField(names -> changes.set(new Value.Names(names)));
        String whenUnset = property.parameter().equals(Role.OVERLAY.layers()) ? "Nothing" : "Stand-in picture";
        return new Shown(
                field,
                state -> field.show(
                        state.design().project().layers().reversed(),
                        state.design()
                                .transition()
                                .settings()
                                .names(property.parameter().as(Value.Names.class)),
                        whenUnset));
    }

    private Shown strokes() {
        ToggleButton draw = Nodes.growing(new ToggleButton());
        draw.setMaxWidth(Double.MAX_VALUE);
        draw.setAccessibleHelp(
                "While this is on, drag in the viewport to draw. Drag a stroke's points to reshape it, and Alt-click one to remove the stroke.");
        draw.setOnAction(_ -> editor.select(draw.isSelected() ? Selection.of(property.owner()) : Selection.NONE));
        Button clear = Nodes.iconButton(
                Material2AL.DELETE,
                "Remove all strokes",
                () -> changes.set(property.parameter().fallback()));
        return new Shown(Nodes.styled(new HBox(draw, clear), "fields"), state -> {
            draw.setText("Draw ("
                    + ((Value.Strokes) state.valueOf(property)).strokes().size() + ")");
            draw.setSelected(state.selection().owner().equals(property.owner()));
        });
    }

    private Shown file(List<MediaType> types) {
        String label = types.stream().map(MediaType::label).collect(joining(", "));
        Button button = Nodes.styled(
                Nodes.button(
                        "",
                        () -> picker.open("Choose a file", FilePicker.Filter.of(label, types.toArray(MediaType[]::new)))
                                .ifPresent(file -> changes.set(new Asset.Linked(file)))),
                "file-button");
        button.setMaxWidth(Double.MAX_VALUE);
        return showing(button, value -> button.setText(value instanceof Asset asset ? asset.name() : "Choose…"));
    }
}
