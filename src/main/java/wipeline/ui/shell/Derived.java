package wipeline.ui.shell;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * A value that is worked out in the background from something that keeps changing. One computation runs at a time,
 * and the last input is always computed.
 */
public final class Derived<I, O> {
    private final Function<I, CompletableFuture<O>> compute;
    private final Consumer<O> computed;
    private final PauseTransition quiet;
    private Optional<I> wanted = Optional.empty();
    private Optional<I> started = Optional.empty();
    private boolean running;

    /** @param delay how long the input must hold still first */
    public Derived(Duration delay, Function<I, CompletableFuture<O>> compute, Consumer<O> computed) {
        this.compute = compute;
        this.computed = computed;
        quiet = new PauseTransition(delay);
        quiet.setOnFinished(_ -> start());
    }

    public void request(I input) {
        if (!wanted.equals(Optional.of(input))) {
            wanted = Optional.of(input);
            quiet.playFromStart();
        }
    }

    private void start() {
        if (running || wanted.equals(started)) {
            return;
        }
        running = true;
        started = wanted;
        // A design that cannot be drawn is reported by the viewport, so a failure here only leaves the old value.
        Jobs.ifSucceeds(
                compute.apply(started.orElseThrow()).thenApply(Optional::of).exceptionally(_ -> Optional.empty()),
                result -> {
                    running = false;
                    result.ifPresent(computed);
                    quiet.playFromStart();
                    if (wanted.equals(started)) {
                        quiet.stop();
                    }
                });
    }
}
