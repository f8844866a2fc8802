package wipeline.ui.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import wipeline.edit.Editor;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.edit.KeyTimes;
import wipeline.model.Design;
import wipeline.model.EasingText;
import wipeline.model.Key;
import wipeline.model.Kind;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Track;
import wipeline.model.Unit;
import wipeline.model.Words;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.NumberField;
import wipeline.ui.shell.Gestures;

/** The selected keys in numbers: for one key its frame and value, and for any their easing. */
final class KeyBar extends HBox {
    private record Subject(Optional<Property> single, int lastFrame, boolean any) {}

    private final Editor editor;
    private final List<BiConsumer<Design, KeyRef>> fields = new ArrayList<>();
    private final Button easing =
            Nodes.described(new Button(), "Easing", "Shape the way from each selected key to the next.");

    KeyBar(Editor editor) {
        this.editor = editor;
        getStyleClass().add("key-bar");
        easing.setOnAction(_ -> EasingEditor.open(
                editor, editor.state().selection().keys(), easing, easing.localToScreen(easing.getWidth() / 2, 0)));
        editor.watch(
                state -> {
                    Set<KeyRef> keys = state.selection().keys();
                    return new Subject(
                            keys.stream()
                                    .findAny()
                                    .filter(_ -> keys.size() == 1)
                                    .map(KeyRef::property),
                            state.design().timing().lastFrame(),
                            !keys.isEmpty());
                },
                this::rebuild);
        editor.watch(state -> state.selection().keys().stream().findAny().ifPresent(key -> {
            fields.forEach(field -> field.accept(state.design(), key));
            int count = state.selection().keys().size();
            easing.setText(
                    count > 1
                            ? "Ease " + count + " keys…"
                            : Words.label(
                                    EasingText.of(keyOf(state.design(), key).easing())
                                            .replaceFirst("cubic.*", "custom")));
        }));
    }

    static Key keyOf(Design design, KeyRef key) {
        Track track = design.track(key.property()).orElseThrow();
        return track.keys().get(track.indexBefore(key.time()));
    }

    private void rebuild(Subject subject) {
        fields.clear();
        getChildren().clear();
        subject.single().ifPresent(property -> {
            addFrameField(subject.lastFrame());
            property.parameter().kind().numbers().ifPresent(numbers -> {
                getChildren().add(Nodes.label("Value"));
                IntStream.range(0, property.parameter().fallback().components().size())
                        .forEach(i -> addValueField(numbers, i));
            });
        });
        if (subject.any()) {
            getChildren().add(easing);
        }
    }

    private void addFrameField(int lastFrame) {
        Range frames = new Range(0, lastFrame);
        NumberField field = new NumberField(
                new Kind.Scalar(Unit.COUNT, frames, frames),
                Gestures.keyChanges(
                        editor,
                        "Move keys",
                        (design, keys, frame) -> KeyEdits.move(
                                design,
                                keys,
                                frame / lastFrame
                                        - KeyEdits.spanOf(design, keys).min(),
                                false)));
        fields.add((design, key) -> field.show(design.timing().frameAt(KeyTimes.progressOf(design, key))));
        getChildren()
                .addAll(Nodes.label("Key at"), Nodes.described(field, "Key frame", "The frame of the selected key."));
    }

    private void addValueField(Kind.Scalar numbers, int component) {
        NumberField field = new NumberField(
                numbers,
                Gestures.keyChanges(
                        editor,
                        "Change key",
                        (design, keys, number) -> new KeyEdits.Result(
                                KeyEdits.change(
                                        design,
                                        keys,
                                        (_, key) -> key.withValue(key.value().withComponent(component, number))),
                                keys)));
        fields.add((design, key) ->
                field.show(keyOf(design, key).value().components().get(component)));
        getChildren().add(Nodes.described(field, "Key value", "The value of the selected key."));
    }
}
