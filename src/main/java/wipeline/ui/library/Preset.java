package wipeline.ui.library;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.stream.Stream;
import wipeline.model.Project;
import wipeline.store.PresetLibrary;

/** A preset that has been read.  */
record Preset(PresetLibrary.Entry entry, Project project) {
    String category() {
        return entry.category();
    }

    String name() {
        return project.transitions().getFirst().name();
    }

    boolean matches(String search) {
        String text = (name() + " " + category() + " "
                        + project.transitions()
                                .getFirst()
                                .allParts()
                                .map(part -> part.effect().label())
                                .collect(joining(" ")))
                .toLowerCase(Locale.ROOT);
        return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
    }
}
