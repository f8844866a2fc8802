package wipeline.ui.shell;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.ProgressIndicator;
import wipeline.export.Progress;
import wipeline.problem.WipelineException;

/** Runs work that touches files off the window's thread, and brings the result back to it. */
public final class Jobs implements AutoCloseable {
    /** Work that the status bar shows, and that can be cancelled. */
    public static final class Job {
        private final String title;
        private final DoubleProperty done = new SimpleDoubleProperty(ProgressIndicator.INDETERMINATE_PROGRESS);
        private final StringProperty timeLeft = new SimpleStringProperty("");
        private volatile boolean cancelled;
        private long startNanos;

        private Job(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public ReadOnlyDoubleProperty done() {
            return done;
        }

        public ReadOnlyStringProperty timeLeft() {
            return timeLeft;
        }

        public void cancel() {
            cancelled = true;
        }

        private void report(int finished, int total) {
            if (cancelled) {
                throw new CancellationException();
            }
            startNanos = finished <= 0 ? System.nanoTime() : startNanos;
            double seconds = (System.nanoTime() - startNanos) / 1e9;
            Platform.runLater(() -> {
                done.set((double) finished / total);
                timeLeft.set(seconds < 1 ? "" : Math.round(seconds * (total - finished) / finished) + " s left");
            });
        }
    }

    private final Notices notices;
    private final ObservableList<Job> running = FXCollections.observableArrayList();
    /** One thread, so that two saves of a file land in order. */
    private final ExecutorService files =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().name("files").factory());

    private final ExecutorService lengthy =
            Executors.newSingleThreadExecutor(Thread.ofPlatform().name("jobs").factory());

    public Jobs(Notices notices) {
        this.notices = notices;
    }

    public ObservableList<Job> running() {
        return running;
    }

    /** @param failureTitle heads the dialog if it fails */
    public <T> void run(String failureTitle, Supplier<T> work, Consumer<T> done) {
        run(failureTitle, work, done, () -> {});
    }

    public <T> void run(String failureTitle, Supplier<T> work, Consumer<T> done, Runnable afterFailure) {
        whenDone(failureTitle, CompletableFuture.supplyAsync(work, files), done, afterFailure);
    }

    /** For housekeeping, whose failure is news but no reason to interrupt. */
    public void inBackground(Runnable work) {
        var _ = CompletableFuture.runAsync(work, files).exceptionally(failure -> {
            Platform.runLater(() -> notices.tell(WipelineException.describe(failure)));
            return null;
        });
    }

    public <T> void runWatched(String title, Function<Progress, T> work, Consumer<T> done) {
        Job job = new Job(title);
        running.add(job);
        CompletableFuture<T> result = CompletableFuture.supplyAsync(
                        () -> {
                            job.report(-1, 1);
                            return work.apply(job::report);
                        },
                        lengthy)
                .whenCompleteAsync((_, _) -> running.remove(job), Platform::runLater);
        whenDone(title + " failed", result, done, () -> {});
    }

    /** For results that only adorn the window: a failure is told elsewhere, if it matters. */
    public static <T> void ifSucceeds(CompletableFuture<T> result, Consumer<T> done) {
        var _ = result.thenAccept(value -> Platform.runLater(() -> done.accept(value)));
    }

    /** Cancels long work, and lets saves finish. */
    @Override
    public void close() {
        running.forEach(Job::cancel);
        lengthy.close();
        files.close();
    }

    private <T> void whenDone(
            String failureTitle, CompletableFuture<T> result, Consumer<T> done, Runnable afterFailure) {
        var _ = result.whenComplete((value, failure) -> Platform.runLater(() -> {
            if (failure == null) {
                done.accept(value);
            } else if (failure.getCause() instanceof CancellationException) {
                notices.tell("Cancelled");
            } else {
                notices.fail(failureTitle, failure);
                afterFailure.run();
            }
        }));
    }
}
