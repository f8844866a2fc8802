package wipeline.cli;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wipeline.export.Exporter;
import wipeline.export.all.Batch;
import wipeline.export.all.ExportRunner;
import wipeline.export.all.Exporters;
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
            "  wipeline export battle.wipe --project --target godot -o game/addons/transitions",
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
        Settings settings = options.settingsFor(target, output);
        if (!target.takes(output)
                && !(source.wantsAll() && FileNames.extension(output).isEmpty())) {
            throw options.mistake(Exporters.endingRule(target));
        }
        boolean whole = settings.isOn(ExportTarget.WHOLE_PROJECT);
        if (whole && source.wantsAll()) {
            throw options.mistake("--project makes one export and --all makes several; choose one");
        }
        Console console = services.console();
        SourceOptions.Loaded loaded = whole ? source.loadWhole(services) : source.load(services);
        List<Batch.Entry> entries = source.entries(loaded, output, target, settings);
        List<Exporter.Receipt> receipts = Collections.nCopies(entries.size(), Exporter.Receipt.PLAIN);
        try (RenderWorker worker = new RenderWorker(services.kit(), "export")) {
            ExportRunner runner =
                    new ExportRunner(services.kit(), worker, services.library().files());
            if (dryRun) {
                runner.dryRun(entries, loaded.inputs(services));
            } else {
                receipts = console.withProgress(
                        "Exporting", progress -> runner.run(entries, loaded.inputs(services), progress));
            }
        }
        for (int i = 0; i < entries.size(); i++) {
            if (source.wantsAll()) {
                console.out().println(entries.get(i).export().path());
            }
            receipts.get(i).headline().ifPresent(console.out()::println);
            Exporters.card(
                            entries.get(i).design(),
                            entries.get(i).export(),
                            services.kit().templates())
                    .lines()
                    .forEach((heading, traits) -> console.out().println(heading + ": " + traits));
            receipts.get(i).warnings().forEach(console::warn);
        }
    }
}
