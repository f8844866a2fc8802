package wipeline.ui.shell;

import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import wipeline.edit.Editor;
import wipeline.export.Progress;
import wipeline.problem.WipelineException;

/**
 * Runs work that touches files off the window's thread, and brings the result back to it. A result belongs to the project
 * that was open when the work began, and is dropped once that has been closed. A failure is always told.
 */
public final class Jobs {
    private final JobPool pool;
    private final Notices notices;
    private final Optional<Editor> owner;
    private final Set<?> subjects;

    public Jobs(JobPool pool, Notices notices, Editor editor) {
        this(pool, notices, Optional.of(editor), Set.of());
    }

    private Jobs(JobPool pool, Notices notices, Optional<Editor> owner, Set<?> subjects) {
        this.pool = pool;
        this.notices = notices;
        this.owner = owner;
        this.subjects = subjects;
    }

    /** For results that hold whichever project is open. */
    public Jobs forWindow() {
        return new Jobs(pool, notices, Optional.empty(), subjects);
    }

    /** For work that writes, or reads what is being written: it follows earlier work on any of these things. */
    public Jobs inTurnFor(Collection<?> things) {
        return new Jobs(pool, notices, owner, Set.copyOf(things));
    }

    public ObservableList<Job> running() {
        return pool.watched();
    }

    /** @param failureTitle heads the dialog if it fails */
    public <T> void run(String failureTitle, Supplier<T> work, Consumer<T> done) {
        run(failureTitle, work, done, () -> {});
    }

    public <T> void run(String failureTitle, Supplier<T> work, Consumer<T> done, Runnable afterFailure) {
        whenDone(failureTitle, pool.submit(subjects, work), done, afterFailure);
    }

    /** For housekeeping on one thing, whose failure is news but no reason to interrupt. */
    public void inBackground(Object subject, Runnable work) {
        var _ = pool.submit(Set.of(subject), () -> {
                    work.run();
                    return true;
                })
                .exceptionally(failure -> {
                    Platform.runLater(() -> notices.tell(WipelineException.describe(failure)));
                    return false;
                });
    }

    public <T> Job runWatched(String title, Function<Progress, T> work, Consumer<T> done) {
        Job job = new Job(title);
        running().add(job);
        CompletableFuture<T> result = pool.submit(subjects, () -> {
                    job.report(-1, 1);
                    return work.apply(job::report);
                })
                .whenCompleteAsync((_, _) -> running().remove(job), Platform::runLater);
        whenDone(title + " failed", result, done, () -> {});
        return job;
    }

    /** For results that only adorn the window: a failure is told elsewhere, if it matters. */
    public static <T> void ifSucceeds(CompletableFuture<T> result, Consumer<T> done) {
        var _ = result.thenAccept(value -> Platform.runLater(() -> done.accept(value)));
    }

    private <T> void whenDone(
            String failureTitle, CompletableFuture<T> result, Consumer<T> done, Runnable afterFailure) {
        Optional<Editor.Requester> requester = owner.map(Editor::requester);
        var _ = result.whenComplete((value, failure) -> Platform.runLater(() -> {
            if (failure == null) {
                if (!pool.isClosed() && requester.map(Editor.Requester::isOpen).orElse(true)) {
                    done.accept(value);
                }
            } else if (failure.getCause() instanceof CancellationException) {
                notices.tell("Cancelled");
            } else {
                notices.fail(failureTitle, failure);
                afterFailure.run();
            }
        }));
    }
}
