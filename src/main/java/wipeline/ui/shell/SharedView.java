package wipeline.ui.shell;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wipeline.check.Cover;
import wipeline.model.Owner;
import wipeline.render.frame.Shot;

/** How the document is being looked at, where more than one panel cares. None of it is saved or undone. */
public final class SharedView {
    private final BooleanProperty playing = new SimpleBooleanProperty();
    private final BooleanProperty loading = new SimpleBooleanProperty();
    private final BooleanProperty keepsTiming = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<String>> solo = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Set<Owner>> broken = new SimpleObjectProperty<>(Set.of());
    private final StringProperty renderFailure = new SimpleStringProperty("");
    private final StringProperty gpuName = new SimpleStringProperty("");

    private final ObjectProperty<Optional<Shot>> onScreen = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<Optional<Cover>> cover = new SimpleObjectProperty<>(Optional.empty());

    private final ObjectProperty<OptionalDouble> simulatedLoad = new SimpleObjectProperty<>(OptionalDouble.empty());

    private final DoubleProperty overrun = new SimpleDoubleProperty();

    /** The seconds by which playback is after the transition's end, or below 0 before its start. */
    public DoubleProperty overrun() {
        return overrun;
    }

    /** How much a game would have loaded, while playback acts out a wait. */
    public ObjectProperty<OptionalDouble> simulatedLoad() {
        return simulatedLoad;
    }

    /** The stretch in which the design hides the whole screen, once the checker has found one. */
    public ObjectProperty<Optional<Cover>> cover() {
        return cover;
    }

    /** The last whole frame that the viewport has shown. */
    public ObjectProperty<Optional<Shot>> onScreen() {
        return onScreen;
    }

    /** Puts off work that a start can do without until the viewport has a picture, or is slow to get one. */
    public void afterFirstPicture(Runnable work) {
        CompletableFuture<Boolean> shown =
                new CompletableFuture<Boolean>().completeOnTimeout(false, 3, TimeUnit.SECONDS);
        onScreen.subscribe(() -> shown.complete(true));
        Jobs.ifSucceeds(shown, _ -> work.run());
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Whether the viewport is waiting for media, when previews and checks must leave it the cores. */
    public BooleanProperty loading() {
        return loading;
    }

    /** Whether a new duration leaves keys on their frames. */
    public BooleanProperty keepsTiming() {
        return keepsTiming;
    }

    /** The one layer that the viewport shows. */
    public ObjectProperty<Optional<String>> solo() {
        return solo;
    }

    /** The items and masks whose files cannot be read. */
    public ObjectProperty<Set<Owner>> broken() {
        return broken;
    }

    /** Why the viewport still shows an older picture; empty while it is up to date. */
    public StringProperty renderFailure() {
        return renderFailure;
    }

    public StringProperty gpuName() {
        return gpuName;
    }
}
