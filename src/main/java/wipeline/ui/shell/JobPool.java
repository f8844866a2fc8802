package wipeline.ui.shell;

import java.util.Collections;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The threads of background work. Each piece has its own, and waits only for earlier work on the same things. */
public final class JobPool implements AutoCloseable {
    /** Time for a save to land and for an export to stop. Nothing may keep the editor from quitting for longer. */
    private static final long CLOSING_SECONDS = 8;

    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("job").factory());
    private final ObservableList<Job> watched = FXCollections.observableArrayList();
    private final Queue<Unfinished> unfinished = new ConcurrentLinkedQueue<>();

    private boolean closed;

    private record Unfinished(CompletableFuture<?> result, Set<?> subjects) {}

    /** From then on there is no window to show a result in. */
    boolean isClosed() {
        return closed;
    }

    public ObservableList<Job> watched() {
        return watched;
    }

    /** @param subjects what it works on, such as files */
    <T> CompletableFuture<T> submit(Set<?> subjects, Supplier<T> work) {
        CompletableFuture<T> result =
                endOf(other -> !Collections.disjoint(other, subjects)).thenApplyAsync(_ -> work.get(), threads);
        Unfinished entry = new Unfinished(result, subjects);
        unfinished.add(entry);
        var _ = result.whenComplete((_, _) -> unfinished.remove(entry));
        return result;
    }

    /** Cancels long work, and gives writing the time to finish. */
    @Override
    public void close() {
        closed = true;
        watched.forEach(Job::cancel);
        endOf(subjects -> !subjects.isEmpty())
                .completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private CompletableFuture<Boolean> endOf(Predicate<Set<?>> bySubjects) {
        return CompletableFuture.allOf(unfinished.stream()
                        .filter(work -> bySubjects.test(work.subjects()))
                        .map(Unfinished::result)
                        .toArray(CompletableFuture<?>[]::new))
                .handle((_, _) -> true);
    }
}
