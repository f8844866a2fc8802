package wipeline.cli;

import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import wipeline.model.ExportTarget;
import wipeline.model.Words;
import wipeline.store.PresetLibrary;

@Command(name = "list", description = "List the presets, effects or export targets: one a line, the id first.")
final class ListCommand implements Runnable {
    enum Subject {
        PRESETS,
        EFFECTS,
        TARGETS
    }

    @Parameters(
            paramLabel = "presets|effects|targets",
            converter = Converters.ToSubject.class,
            description = "What to list.")
    private Subject subject = Subject.PRESETS;

    private final PresetLibrary library;
    private final Console console;

    ListCommand(PresetLibrary library, Console console) {
        this.library = library;
        this.console = console;
    }

    @Override
    public void run() {
        switch (subject) {
            case PRESETS ->
                library.builtIn()
                        .forEach(entry -> print(
                                entry.id(),
                                entry.category() + ": "
                                        + library.read(entry)
                                                .transitions()
                                                .getFirst()
                                                .name()));
            case EFFECTS ->
                library.files()
                        .effects()
                        .all(console::warn)
                        .forEach(effect ->
                                print(effect.id(), Words.label(Words.id(effect.category())) + ": " + effect.help()));
            case TARGETS -> Stream.of(ExportTarget.values()).forEach(target -> print(Words.id(target), target.help()));
        }
    }

    private void print(String id, String description) {
        console.out().printf(Locale.ROOT, "%-22s %s%n", id, description);
    }
}
