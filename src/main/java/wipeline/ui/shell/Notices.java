package wipeline.ui.shell;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Duration;
import wipeline.disk.ErrorLog;
import wipeline.problem.WipelineException;

/** Short news for the status bar, and errors, which get a dialog. */
public final class Notices {
    private final StringProperty news = new SimpleStringProperty("");
    private final PauseTransition fade = new PauseTransition(Duration.seconds(6));
    private final Dialogs dialogs;

    private final ErrorLog log;

    public Notices(Dialogs dialogs, ErrorLog log) {
        this.log = log;
        this.dialogs = dialogs;
        fade.setOnFinished(_ -> news.set(""));
    }

    public ReadOnlyStringProperty news() {
        return news;
    }

    public void tell(String message) {
        news.set(message);
        fade.playFromStart();
    }

    public ErrorLog log() {
        return log;
    }

    public void fail(String title, Throwable failure) {
        Thread.startVirtualThread(() -> log.note(failure));
        dialogs.tell(title, WipelineException.describe(failure));
    }

    /** For work that went through in part. */
    public void warn(String title, Collection<String> problems) {
        if (!problems.isEmpty()) {
            String more = problems.size() > 8 ? "\n\nAnd " + (problems.size() - 8) + " more." : "";
            dialogs.tell(title, problems.stream().limit(8).collect(joining("\n\n")) + more);
        }
    }
}
