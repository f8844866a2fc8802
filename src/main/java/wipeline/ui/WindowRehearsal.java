package wipeline.ui;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.application.Platform;
import javafx.stage.Stage;
import wipeline.model.Project;
import wipeline.render.RenderKit;
import wipeline.store.Locations;

/** Builds, lays out and paints the window without showing it, so that Java can record what that needs. */
public final class WindowRehearsal {
    private WindowRehearsal() {}

    /** Does nothing where there is no display. */
    public static void run(Locations locations, RenderKit kit, Project project) {
        try {
            Platform.startup(() -> {});
        } catch (UnsupportedOperationException _) {
            return;
        }
        Stage stage = CompletableFuture.supplyAsync(() -> open(locations, kit, project), Platform::runLater)
                .join();
        // The pictures and the presets arrive between one painting and the next.
        for (int painting = 0; painting < 3; painting++) {
            CompletableFuture.runAsync(
                            () -> stage.getScene().snapshot(null),
                            CompletableFuture.delayedExecutor(500, TimeUnit.MILLISECONDS, Platform::runLater))
                    .join();
        }
    }

    private static Stage open(Locations locations, RenderKit kit, Project project) {
        Stage stage = new Stage();
        MainWindow window = new MainWindow(stage, locations, kit, new SystemFilePicker(stage));
        window.workspace().editor().open(project, Optional.empty());
        return stage;
    }
}
