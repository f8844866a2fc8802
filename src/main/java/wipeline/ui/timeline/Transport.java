package wipeline.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wipeline.edit.Editor;
import wipeline.edit.Playback;
import wipeline.media.Cues;
import wipeline.media.MediaLibrary;
import wipeline.media.sound.Soundtrack;
import wipeline.media.sound.Speaker;
import wipeline.model.Design;
import wipeline.model.Footage;
import wipeline.model.Hold;
import wipeline.model.Range;
import wipeline.ui.shell.SharedView;

/** Plays the transition by the clock. */
final class Transport extends AnimationTimer {
    final ObjectProperty<Playback.Mode> mode = new SimpleObjectProperty<>(Playback.Mode.LOOP);
    final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);

    final ObjectProperty<Double> waitSeconds = new SimpleObjectProperty<>(0.0);
    private final Editor editor;
    private final ObjectProperty<OptionalDouble> load;
    private final BooleanProperty playing;
    private final TimelineView view;
    private Optional<Playback> playback = Optional.empty();
    private final DoubleProperty overrun;
    private final Cues cues;
    private final Speaker speaker = new Speaker();
    private boolean sounding;
    private long startNanos;
    private double lastSought;

    Transport(Editor editor, SharedView shared, TimelineView view, MediaLibrary media) {
        cues = new Cues(media);
        overrun = shared.overrun();
        this.view = view;
        this.editor = editor;
        playing = shared.playing();
        load = shared.simulatedLoad();
        playing.subscribe(on -> {
            playback = Optional.empty();
            if (on) {
                start();
            } else {
                stop();
                speaker.stop();
                load.set(OptionalDouble.empty());
                overrun.set(0);
            }
        });
        Stream.of(mode, speed, waitSeconds, view.loop)
                .forEach(property -> property.addListener((_, _, _) -> playback = Optional.empty()));
        editor.watch(
                state -> List.of(state.design().timing(), Hold.of(state.design().transition()), around(state.design())),
                _ -> playback = Optional.empty());
    }

    @Override
    public void handle(long now) {
        if (playback.isEmpty()) {
            playback = Optional.of(new Playback(
                    editor.design().timing(),
                    view.loop.get(),
                    mode.get(),
                    speed.get(),
                    editor.progress(),
                    Hold.of(editor.design().transition())
                            .map(hold -> new Playback.Wait(hold, waitSeconds.get()))
                            .orElse(Playback.Wait.NONE),
                    around(editor.design())));
            startNanos = now;
            sounding = false;
        } else if (editor.progress() != lastSought) {
            // Someone else has moved the playhead, and means it to stay there.
            playing.set(false);
            return;
        }
        double seconds = (now - startNanos) / 1e9;
        Playback running = playback.orElseThrow();
        lastSought = running.progressAt(seconds);
        load.set(running.loadAt(seconds));
        if (lastSought != editor.progress()) {
            editor.seek(lastSought);
        }
        overrun.set(running.overrunAt(seconds));
        double time = running.timeAt(seconds);
        Range heard = new Range(
                running.timing().secondsAt(running.range().min())
                        + running.around().min(),
                running.timing().secondsAt(running.range().max())
                        + running.around().max());
        // As in a game, the sound of the out waits for the out.
        boolean waiting = running.isWaitingAt(seconds);
        if (waiting) {
            speaker.stop();
            sounding = false;
        }
        boolean runningForwards = speed.get() == 1
                && !waiting
                && running.timeAt(seconds + 1 / running.timing().rate().perSecond()) > time;
        if (runningForwards && !sounding) {
            // Sound is heard on each forward run at normal speed.
            Design design = editor.design();
            speaker.play(() -> new Soundtrack(cues.ofAll(design, 0, true)), time, heard.max() - time);
        }
        sounding = runningForwards || (sounding && time > heard.min() && time < heard.max());
        if (running.isOverAt(seconds)) {
            playing.set(false);
        }
    }

    private static Range around(Design design) {
        Footage footage = new Footage(design);
        return new Range(-footage.secondsBefore(), footage.secondsAfter());
    }
}
