package wipeline.ui.timeline;

import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wipeline.edit.Editor;
import wipeline.edit.Playback;
import wipeline.ui.shell.Workspace;

/** Plays the transition by the clock. */
final class Transport extends AnimationTimer {
    final ObjectProperty<Playback.Mode> mode = new SimpleObjectProperty<>(Playback.Mode.LOOP);
    final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    private final Editor editor;
    private final BooleanProperty playing;
    private final TimelineView view;
    private Optional<Playback> playback = Optional.empty();
    private long startNanos;
    private double lastSought;

    Transport(Workspace workspace, TimelineView view) {
        this.view = view;
        editor = workspace.editor();
        playing = workspace.view().playing();
        playing.subscribe(on -> {
            playback = Optional.empty();
            if (on) {
                start();
            } else {
                stop();
            }
        });
        Stream.of(mode, speed, view.loop)
                .forEach(property -> property.addListener((_, _, _) -> playback = Optional.empty()));
        workspace.watch(state -> state.design().timing(), _ -> playback = Optional.empty());
    }

    @Override
    public void handle(long now) {
        if (playback.isEmpty()) {
            playback = Optional.of(new Playback(
                    editor.design().timing(), view.loop.get(), mode.get(), speed.get(), editor.progress()));
            startNanos = now;
        } else if (editor.progress() != lastSought) {
            // Someone else has moved the playhead, and means it to stay there.
            playing.set(false);
            return;
        }
        double seconds = (now - startNanos) / 1e9;
        Playback running = playback.orElseThrow();
        lastSought = running.progressAt(seconds);
        if (lastSought != editor.progress()) {
            editor.seek(lastSought);
        }
        if (running.isOverAt(seconds)) {
            playing.set(false);
        }
    }
}
