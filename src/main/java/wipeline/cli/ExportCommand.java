package wipeline.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wipeline.export.ExportTarget;
import wipeline.model.Design;
import wipeline.render.RenderKit;
import wipeline.store.PresetLibrary;
import wipeline.store.Presets;

@Command(
        name = "export",
        description = "Export a transition for use elsewhere.",
        footerHeading = "%nExample:%n",
        footer = "  wipeline export dusk.wipe --target preset -o house-wipe.wipe")
final class ExportCommand implements Runnable {
    @Option(
            names = "--target",
            required = true,
            paramLabel = "TARGET",
            converter = Converters.ToTarget.class,
            description = "One of those that 'wipeline list targets' names.")
    private ExportTarget target = ExportTarget.PRESET;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PATH",
            description = "The file or folder to write.")
    private Path output = Path.of("");

    @Mixin
    private SourceOptions source = new SourceOptions();

    private final PresetLibrary library;
    private final RenderKit kit;
    private final Console console;

    ExportCommand(PresetLibrary library, RenderKit kit, Console console) {
        this.library = library;
        this.kit = kit;
        this.console = console;
    }

    @Override
    public void run() {
        Design design = source.load(library);
        source.requireApart(output, design);
        Design sized = design.resized(source.sizeFor(design));
        library.files().write(Presets.of(sized), output);
    }
}
