package wipeline.app;

import dev.dirs.ProjectDirectories;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.LogManager;
import wipeline.cli.Cli;
import wipeline.cli.Console;
import wipeline.media.MediaLibrary;
import wipeline.render.Gpu;
import wipeline.render.RenderKit;
import wipeline.shader.Templates;
import wipeline.store.Locations;
import wipeline.ui.Desktop;

/** The entry point. The launcher says where Wipeline is installed, in the property {@code wipeline.home}. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        CompletableFuture<?> driver =
                Cli.mayRender(arguments) ? Gpu.loadDriver() : CompletableFuture.completedFuture(true);
        String userFolder = Optional.ofNullable(System.getenv("WIPELINE_CONFIG"))
                .orElseGet(() -> ProjectDirectories.from("", "", "Wipeline").configDir);
        int status = run(Path.of(userFolder), arguments);
        // A library that is still loading would crash the exit.
        driver.join();
        System.exit(status);
    }

    static Path home() {
        return Path.of(System.getProperty("wipeline.home", "")).toAbsolutePath();
    }

    @SuppressWarnings("SystemConsoleNull") // Java 25 gives null again when there is no terminal.
    static int run(Path userFolder, String... arguments) {
        // Libraries log what they also report by exception, and standard error is the product's own.
        LogManager.getLogManager().reset();
        Locations locations = new Locations(home(), userFolder);
        try (MediaLibrary media = new MediaLibrary()) {
            RenderKit kit = new RenderKit(new Templates(locations.shaders()), media, locations.standIns());
            Console console =
                    Console.of(new FileOutputStream(FileDescriptor.out), System.err, System.console() != null);
            return new Cli(locations, kit, console, file -> Desktop.run(locations, kit, file)).run(arguments);
        }
    }
}
