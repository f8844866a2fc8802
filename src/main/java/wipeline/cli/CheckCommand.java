package wipeline.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.node.ArrayNode;
import wipeline.check.Checker;
import wipeline.check.Finding;
import wipeline.model.Design;
import wipeline.model.Words;
import wipeline.render.Renderer;
import wipeline.render.gpu.Gpu;
import wipeline.store.JsonLayout;
import wipeline.store.JsonText;

@Command(
        name = "check",
        description =
                "Look for faults: wrong ends, jumps, dead time, gaps in a stinger, missing files and flashing. Errors give status 1.")
final class CheckCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print the findings as JSON.")
    private boolean json;

    @Mixin
    private SourceOptions source = new SourceOptions();

    private final Services services;

    CheckCommand(Services services) {
        this.services = services;
    }

    @Override
    public Integer call() {
        ArrayNode findings = JsonText.array();
        List<Design> designs = source.load(services).designs();
        Console console = services.console();
        try (Gpu gpu = new Gpu(services.kit())) {
            Renderer renderer = new Renderer(gpu);
            for (Design design : designs) {
                for (Finding finding : Checker.check(renderer, design.resized(source.sizeFor(design)), () -> {})
                        .findings()) {
                    findings.addObject()
                            .put("transition", design.transition().name())
                            .put("severity", Words.id(finding.severity()))
                            .put("code", finding.code())
                            .put("frame", finding.frame())
                            .put("message", finding.message());
                }
            }
        }
        long errors = findings.valueStream()
                .filter(finding -> finding.get("severity").asString().equals("error"))
                .count();
        if (json) {
            console.out()
                    .print(JsonLayout.text(JsonText.object()
                            .put("errors", errors)
                            .put("warnings", findings.size() - errors)
                            .set("findings", findings)));
        } else {
            findings.forEach(finding -> console.out()
                    .println(Stream.of("transition", "severity", "message")
                            .map(key -> finding.get(key).asString())
                            .collect(joining(": "))));
            if (findings.isEmpty()) {
                console.out().println("All checks pass.");
            }
        }
        console.out().flush();
        return errors > 0 ? 1 : 0;
    }
}
