package wipeline.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import wipeline.model.FileNames;
import wipeline.problem.Spelling;
import wipeline.problem.WipelineException;
import wipeline.render.gpu.RenderKit;
import wipeline.store.Locations;

/** The {@code wipeline} command: opens the editor, or runs a subcommand with no display. */
@Command(
        name = "wipeline",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        sortSynopsis = false,
        abbreviateSynopsis = true,
        description = "Design transitions, and render or export them. With no command, opens the editor.",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:success", "1:a bad file or a failed job", "2:a wrong call"})
public final class Cli implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A .wipe project or a .glsl transition to open.")
    private @Nullable Path file;

    private final Consumer<Optional<Path>> editor;
    private final CommandLine commandLine;

    /** @param editor opens the window, and returns when it has closed */
    public Cli(Locations locations, RenderKit kit, Console console, Consumer<Optional<Path>> editor) {
        this.editor = editor;
        Services services = new Services(locations.library(), kit, console);
        commandLine = new CommandLine(this)
                .addSubcommand(new RenderCommand(services))
                .addSubcommand(new ExportCommand(services))
                .addSubcommand(new JoinCommand(services))
                .addSubcommand(new CheckCommand(services))
                .addSubcommand(new ListCommand(services.library(), console))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(console.out())
                .setErr(console.err())
                .setParameterExceptionHandler((mistake, _) -> {
                    console.error(String.valueOf(mistake.getMessage()));
                    console.err()
                            .println("Try '"
                                    + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((failure, _, _) -> {
                    console.error(WipelineException.describe(failure));
                    return CommandLine.ExitCode.SOFTWARE;
                });
        commandLine
                .getCommandSpec()
                .version("Wipeline "
                        + requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(not packaged)"));
    }

    /** A guess from the first word alone, for what must start before the arguments are parsed. */
    public static boolean mayRender(String... arguments) {
        return arguments.length == 0 || !(arguments[0].equals("list") || arguments[0].startsWith("-"));
    }

    /** Returns the exit status. */
    public int run(String... arguments) {
        try {
            return commandLine.execute(arguments);
        } catch (OutOfMemoryError failure) {
            commandLine.getErr().println("wipeline: " + WipelineException.describe(failure));
            return CommandLine.ExitCode.SOFTWARE;
        }
    }

    @Override
    public Integer call() {
        if (file != null && Files.notExists(file)) {
            if (FileNames.extension(file).isEmpty()) {
                throw new CommandLine.ParameterException(
                        commandLine,
                        Spelling.unknown(
                                        "command",
                                        file.toString(),
                                        commandLine.getSubcommands().keySet())
                                .getMessage());
            }
            throw WipelineException.cannot("open", file, new NoSuchFileException(file.toString()));
        }
        editor.accept(Optional.ofNullable(file));
        return CommandLine.ExitCode.OK;
    }
}
