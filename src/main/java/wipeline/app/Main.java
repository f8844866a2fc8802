package wipeline.app;

import wipeline.cli.Cli;
import wipeline.cli.Console;
import wipeline.ui.Desktop;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import wipeline.store.Locations;
import wipeline.media.MediaLibrary;
import java.util.Optional;
import java.nio.file.Path;
import wipeline.render.RenderKit;
import wipeline.shader.Templates;

import dev.dirs.ProjectDirectories;
import java.util.logging.LogManager;

/** The entry point. The launcher says where Wipeline is installed, in the property {@code wipeline.home}. */
public final class Main {
    private Main() {}

    @SuppressWarnings("SystemConsoleNull") // Java 25 gives null again when there is no terminal.
    public static void main(String[] arguments) {
        // Libraries log what they also report by exception, and standard error is the product's own.
        LogManager.getLogManager().reset();
        Locations locations = new Locations(Path.of(System.getProperty("wipeline.home", "")).toAbsolutePath(), userFolder());
        int status;
        try (MediaLibrary media = new MediaLibrary()) {
            RenderKit kit = new RenderKit(new Templates(locations.shaders()), media, locations.samples().resolve("media"));
            Console console = Console.of(new FileOutputStream(FileDescriptor.out), System.err, System.console() != null);
            status = new Cli(locations, kit, console, file -> Desktop.run(locations, kit, file)).run(arguments);
        }
        System.exit(status);
    }

    private static Path userFolder() {
        return Path.of(Optional.ofNullable(System.getenv("WIPELINE_CONFIG")).orElseGet(() -> ProjectDirectories.from("", "", "Wipeline").configDir));
    }
}
