package wipeline.ui.library;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.model.Project;
import wipeline.store.PresetLibrary;

/** A preset that has been read. Only one from a file has an entry; imported shaders last as long as the window. */
record Preset(String category, Project project, Optional<PresetLibrary.Entry> entry) {
    String name() {
        return project.transitions().getFirst().name();
    }

    boolean matches(String search) {
        String text = (name() + " " + category + " "
                        + project.transitions().getFirst().stacks().values().stream()
                                .flatMap(List::stream)
                                .map(part -> part.effect().label())
                                .collect(joining(" ")))
                .toLowerCase(Locale.ROOT);
        return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
    }
}
