package wipeline.ui;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import wipeline.model.FileNames;
import wipeline.store.ProjectFiles;

/** The files that macOS asks a running program to open. It puts none on the command line, and JavaFX has no public event for them. */
final class OpenRequests {
    private OpenRequests() {}

    /** The listener is also told of the file whose double click started the program. */
    static void listen(Consumer<Path> listener) {
        Application toolkit = Application.GetApplication();
        Application.EventHandler usual = toolkit.getEventHandler();
        toolkit.setEventHandler(new Application.EventHandler() {
            @Override
            public void handleOpenFilesAction(Application application, long time, String[] files) {
                // From a terminal, macOS also passes on whatever words of the command it takes for files.
                Stream.of(files)
                        .filter(file -> ProjectFiles.OPENED.contains(FileNames.extension(file)))
                        .findFirst()
                        .ifPresent(file -> Platform.runLater(() -> listener.accept(Path.of(file))));
            }

            @Override
            public void handleQuitAction(Application application, long time) {
                usual.handleQuitAction(application, time);
            }

            @Override
            public void handlePreferencesChanged(Map<String, Object> preferences) {
                usual.handlePreferencesChanged(preferences);
            }
        });
    }
}
