package wipeline.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wipeline.effect.Folders;
import wipeline.effect.GlTransition;
import wipeline.effect.SourceText;
import wipeline.model.FileNames;
import wipeline.model.Part;
import wipeline.model.Project;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.problem.WipelineException;

/** Reads gl-transitions as presets: one file, a folder of them, or the npm package's index. */
public final class ShaderImport {
    private ShaderImport() {}

    /** What is wrong with a shader that cannot be read goes to {@code problems}, and the rest are still read. */
    public static List<Project> read(Path source, Consumer<String> problems) {
        Map<String, Supplier<String>> texts = new LinkedHashMap<>();
        if (FileNames.extension(source).equals("json")) {
            Place index = new Place(JsonText.read(source), source.toString());
            index.elements()
                    .forEach(entry -> texts.put(
                            entry.get("name").text(), () -> entry.get("glsl").text()));
        } else {
            List<Path> files = Files.isDirectory(source) ? Folders.filesIn(source, "glsl") : List.of(source);
            files.forEach(file -> texts.put(FileNames.stem(file), () -> SourceText.read(file)));
        }
        if (texts.isEmpty()) {
            throw new WipelineException(source + " holds no gl-transition");
        }
        List<Project> projects = new ArrayList<>();
        texts.forEach((name, text) -> {
            try {
                projects.add(project(name, text.get()));
            } catch (WipelineException failure) {
                problems.accept(name + ": " + failure.getMessage());
            }
        });
        return projects;
    }

    static Project project(String name, String text) {
        return Project.of(
                Transition.named(name).withParts(Stack.SHADER, List.of(Part.of(GlTransition.parse(name, text)))));
    }
}
