package wipeline.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.canvas.GraphicsContext;
import wipeline.edit.Editor;
import wipeline.edit.ValueEdits;
import wipeline.media.MediaLibrary;
import wipeline.media.sound.Sound;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Decimals;
import wipeline.model.Property;
import wipeline.model.Value;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Drawing;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Gestures;
import wipeline.ui.shell.Jobs;

/** The sound's waveform under the ruler. Dragging it sets the offset. */
final class SoundStrip extends Drawing {
    private static final Property OFFSET = Property.of(Blend.SOUND_OFFSET);

    private final Editor editor;
    private final TimelineView view;
    private final ObjectProperty<Optional<Sound>> sound = new SimpleObjectProperty<>(Optional.empty());

    SoundStrip(Editor editor, Jobs jobs, RenderKit kit, TimelineView view) {
        super("marker");
        this.view = view;
        this.editor = editor;
        Nodes.described(Nodes.styled(this, "sound-strip"), "Waveform", "Drag to move the sound.");
        MediaLibrary media = kit.media();
        Supplier<Optional<Asset>> chosen =
                () -> editor.design().transition().settings().asset(Blend.SOUND);
        editor.watch(_ -> chosen.get(), file -> {
            Nodes.show(this, file.isPresent());
            sound.set(Optional.empty());
            file.ifPresent(asset -> jobs.forWindow()
                    .runWatched(
                            "Reading the sound",
                            _ -> media.sound(media.source(asset)).join(),
                            loaded -> sound.set(
                                    Optional.of(loaded).filter(_ -> chosen.get().equals(file)))));
        });
        sound.subscribe(_ -> repaint());
        view.visible.subscribe(_ -> repaint());
        editor.watch(state -> List.of(state.design().timing(), state.design().setting(OFFSET)), _ -> repaint());
        Drag.install(this, press -> {
            double start = offset();
            return Optional.of(Gestures.drag(
                            editor,
                            "Move the sound",
                            (gesture, event) -> gesture.preview(design -> ValueEdits.set(
                                    design,
                                    OFFSET,
                                    0,
                                    Value.of(Decimals.rounded(
                                            start
                                                    + design.timing()
                                                            .secondsAt((event.getX() - press.getX())
                                                                    / view.axisOf(this)
                                                                            .pixelsPerUnit()),
                                            3))))))
                    .filter(_ -> press.isPrimaryButtonDown());
        });
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        TimeAxis axis = view.axisOf(this);
        DoubleUnaryOperator secondsAt = x -> editor.design().timing().secondsAt(axis.progressAt(x)) - offset();
        use(graphics, "marker");
        sound.get().ifPresent(samples -> {
            double loudest = Math.max(0.01, samples.peak(0, Double.MAX_VALUE));
            for (int x = 0; x < getWidth(); x += 2) {
                double height = Math.max(
                        1,
                        (getHeight() - 4)
                                * Math.min(
                                        1,
                                        samples.peak(secondsAt.applyAsDouble(x), secondsAt.applyAsDouble(x + 2))
                                                / loudest));
                graphics.fillRect(x, (getHeight() - height) / 2, 1, height);
            }
        });
    }

    private double offset() {
        return editor.design().transition().settings().number(Blend.SOUND_OFFSET);
    }
}
