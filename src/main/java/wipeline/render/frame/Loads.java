package wipeline.render.frame;

import static java.util.Objects.requireNonNullElseGet;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import wipeline.model.Owner;
import wipeline.problem.WipelineException;

/**
 * One pass's hold on its media. It never waits: while something loads it gives what it had before, and it asks for
 * one thing at a time for each purpose, so that a drag cannot pile up work.
 */
public final class Loads {
    private record Purpose(Owner owner, String name) {}

    private static final class Slot<V> {
        private Object request = this;
        private CompletableFuture<V> load = CompletableFuture.failedFuture(new CancellationException());
        private Optional<V> value = Optional.empty();

        boolean collect() {
            boolean done = load.isDone();
            if (done) {
                value = load.isCompletedExceptionally() ? Optional.empty() : Optional.of(load.resultNow());
            }
            return done;
        }
    }

    private Map<Purpose, Slot<?>> previous = Map.of();
    private Map<Purpose, Slot<?>> current = new HashMap<>();
    private Diagnostics diagnostics = new Diagnostics();

    /** Starts a frame, and lets go of whatever the last one did not ask for. */
    public void begin(Diagnostics frameFindings) {
        diagnostics = frameFindings;
        previous = current;
        current = new HashMap<>();
    }

    public Diagnostics diagnostics() {
        return diagnostics;
    }

    /** @param request tells whether {@code start} would give the same as last time */
    @SuppressWarnings("unchecked") // A purpose decides the type of its value.
    public <V> Optional<V> get(Owner owner, String purpose, Object request, Supplier<CompletableFuture<V>> start) {
        Purpose key = new Purpose(owner, purpose);
        Slot<V> slot = (Slot<V>) current.computeIfAbsent(key, _ -> requireNonNullElseGet(previous.get(key), Slot::new));
        boolean done = slot.collect();
        if (done && !request.equals(slot.request)) {
            slot.request = request;
            slot.load = start.get();
            done = slot.collect();
        }
        if (!done) {
            diagnostics.awaits(slot.load);
        } else if (slot.value.isEmpty()) {
            diagnostics.error(owner, WipelineException.describe(slot.load.exceptionNow()));
        }
        return slot.value;
    }

    /** For work that is quick enough for this thread, but not for every frame. */
    public <V> V remember(Owner owner, String purpose, Object request, Supplier<V> work) {
        return get(owner, purpose, request, () -> CompletableFuture.completedFuture(work.get()))
                .orElseThrow();
    }
}
