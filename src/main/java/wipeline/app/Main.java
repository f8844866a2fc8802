package wipeline.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.LogManager;
import wipeline.cli.Cli;
import wipeline.cli.Console;
import wipeline.media.MediaLibrary;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.model.FileNames;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.RenderKit;
import wipeline.shader.Templates;
import wipeline.store.Locations;
import wipeline.ui.Desktop;

/** The entry point. The launcher says where Wipeline is installed, in the property {@code wipeline.home}. */
public final class Main {
    private Main() {}

    public static void main(String[] given) {
        String system = System.getProperty("os.name", "");
        String[] arguments = system.startsWith("Windows") ? WindowsArguments.restored(given) : given;
        prepareProcess();
        CompletableFuture<?> driver =
                Cli.mayRender(arguments) ? Gpu.loadDriver() : CompletableFuture.completedFuture(true);
        Path userFolder = UserFolder.of(system, System.getenv(), Path.of(System.getProperty("user.home", "")));
        int status = run(userFolder, arguments);
        // A library that is still loading would crash the exit.
        driver.join();
        System.exit(status);
    }

    /** Tells the libraries where their files are, before any of them looks. */
    static void prepareProcess() {
        System.setProperty("org.lwjgl.librarypath", natives().toString());
        // For a user with no home Java says "?", and libraries would make that folder in the working directory.
        if (!new File(System.getProperty("user.home", "")).isAbsolute()) {
            System.setProperty(
                    "user.home",
                    Path.of(System.getProperty("java.io.tmpdir", ""), "wipeline-" + FileNames.random())
                            .toString());
        }
    }

    static Path jar() {
        return Path.of(URI.create(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private static Path natives() {
        return jar().resolveSibling("natives");
    }

    static Path home() {
        return Path.of(System.getProperty("wipeline.home", "")).toAbsolutePath();
    }

    static int run(Path userFolder, String... arguments) {
        // Libraries log what they also report by exception, and standard error is the product's own.
        LogManager.getLogManager().reset();
        Locations locations = new Locations(home(), userFolder);
        locations.gate().tidyUp();
        try (MediaLibrary media = new MediaLibrary(new Ffmpeg(natives()), locations.gate())) {
            RenderKit kit = new RenderKit(new Templates(locations.shaders()), media, locations.standIns());
            // A console of Windows has a code page of its own. Whatever goes to another program is UTF-8.
            Optional<Charset> terminal = Optional.ofNullable(System.console()).map(java.io.Console::charset);
            Console console = Console.of(
                    new FileOutputStream(FileDescriptor.out), System.err, terminal.orElse(UTF_8), terminal.isPresent());
            return new Cli(locations, kit, console, file -> Desktop.run(locations, kit, file)).run(arguments);
        }
    }
}
