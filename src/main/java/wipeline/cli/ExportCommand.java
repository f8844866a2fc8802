package wipeline.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wipeline.export.Exporter;
import wipeline.export.all.Exporters;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Settings;
import wipeline.render.RenderWorker;

@Command(
        name = "export",
        description = "Export a transition for use elsewhere, and say what is carried, baked in or lost.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  wipeline export battle.wipe --target godot -o game/addons/battle",
            "  wipeline export brand-stripes --target obs-stinger -o stripes.webm"
        })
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

    @Option(names = "--dry-run", description = "Only say what would be carried, baked in or lost.")
    private boolean dryRun;

    @Mixin
    private SourceOptions source = new SourceOptions();

    @Mixin
    private OutputOptions options = new OutputOptions();

    private final Services services;

    ExportCommand(Services services) {
        this.services = services;
    }

    @Override
    public void run() {
        Settings settings = options.settingsFor(target);
        if (!target.takes(output)
                && !(source.wantsAll() && FileNames.extension(output).isEmpty())) {
            throw options.mistake(Exporters.endingRule(target));
        }
        Console console = services.console();
        try (RenderWorker worker = new RenderWorker(services.kit(), "export")) {
            source.outputs(services.library(), output, target).forEach((design, path) -> {
                Exporter.Receipt receipt = dryRun
                        ? Exporter.Receipt.PLAIN
                        : services.export(
                                "Exporting",
                                design,
                                source.sizeFor(design),
                                new Export(target, path, settings),
                                worker,
                                Exporters::run);
                if (source.wantsAll()) {
                    console.out().println(path);
                }
                receipt.headline().ifPresent(console.out()::println);
                Exporters.card(target, design)
                        .lines()
                        .forEach((heading, traits) -> console.out().println(heading + ": " + traits));
                receipt.warnings().forEach(console::warn);
            });
        }
    }
}
