package wipeline.ui.shell;

import java.util.concurrent.CancellationException;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ProgressIndicator;

/** Work that the status bar shows, and that can be cancelled. */
public final class Job {
    private final String title;
    private final DoubleProperty done = new SimpleDoubleProperty(ProgressIndicator.INDETERMINATE_PROGRESS);
    private final StringProperty timeLeft = new SimpleStringProperty("");
    private volatile boolean cancelled;
    private long startNanos;

    Job(String title) {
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

    void report(int finished, int total) {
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
