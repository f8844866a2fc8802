package wipeline.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Stage;
import wipeline.problem.WipelineException;
import wipeline.render.gpu.RenderKit;
import wipeline.store.Locations;

/** Starts JavaFX, and returns when the window has closed. */
public final class Desktop {
    private Desktop() {}

    public static void run(Locations locations, RenderKit kit, Optional<Path> file) {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {
                Thread.currentThread()
                        .setUncaughtExceptionHandler((_, failure) -> closed.completeExceptionally(failure));
                Stage stage = new Stage();
                MainWindow window = new MainWindow(stage, locations, kit, new SystemFilePicker(stage));
                Thread.currentThread()
                        .setUncaughtExceptionHandler(
                                (_, failure) -> window.workspace().notices().fail("That did not work", failure));
                window.show(file);
                OpenRequests.listen(window::open);
                stage.setOnHidden(_ -> Platform.runLater(() -> closed.complete(true)));
                // The process ends by itself, once saves have finished.
                Platform.setImplicitExit(false);
            });
        } catch (UnsupportedOperationException failure) {
            throw new WipelineException(
                    "The editor needs a display, and GTK 3 on Linux (" + failure.getMessage()
                            + "). The commands under --help need neither.",
                    failure);
        }
        closed.join();
    }
}
