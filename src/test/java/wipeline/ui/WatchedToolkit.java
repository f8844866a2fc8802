package wipeline.ui;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import javafx.application.Platform;

/** Starts JavaFX, and collects its warnings and uncaught errors. */
final class WatchedToolkit {
    static final List<String> COMPLAINTS = new CopyOnWriteArrayList<>();

    private WatchedToolkit() {}

    static void start() {
        Logger.getLogger("").addHandler(new Handler() {
            @Override
            public void publish(LogRecord entry) {
                if (entry.getLevel().intValue() >= Level.WARNING.intValue()
                        && String.valueOf(entry.getLoggerName()).startsWith("javafx")) {
                    COMPLAINTS.add(entry.getMessage());
                }
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        Platform.startup(() -> Thread.currentThread()
                .setUncaughtExceptionHandler((_, failure) -> COMPLAINTS.add(
                        failure + " " + List.of(failure.getStackTrace()).subList(0, 8))));
        Platform.setImplicitExit(false);
    }
}
