package wipeline.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wipeline.disk.RealPaths;
import wipeline.effect.Folders;
import wipeline.effect.GlTransition;
import wipeline.effect.SourceText;
import wipeline.model.Asset;
import wipeline.model.Design;
import wipeline.model.FileNames;
import wipeline.model.Part;
import wipeline.model.Project;
import wipeline.model.Sampler;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.problem.WipelineException;

/** Reads gl-transitions as presets: one file, a folder of them, or the npm package's index. */
public final class ShaderImport {
    /** A gl-transition's, and those of ISF and Shadertoy-style files. */
    public static final List<String> EXTENSIONS = List.of("glsl", "fs", "frag");

    private ShaderImport() {}

    /** What is wrong with a shader that cannot be read goes to {@code problems}, and the rest are still read. */
    public static List<Project> read(Path source, Consumer<String> problems) {
        Map<String, Supplier<Project>> texts = new LinkedHashMap<>();
        if (FileNames.extension(source).equals("json")) {
            LocatedJson index = new LocatedJson(JsonText.read(source), source.toString());
            index.elements()
                    .forEach(entry -> texts.put(
                            entry.get("name").text(),
                            () -> project(
                                    entry.get("name").text(), entry.get("glsl").text())));
        } else {
            List<Path> files = Files.isDirectory(source)
                    ? EXTENSIONS.stream()
                            .flatMap(ending -> Folders.filesIn(source, ending).stream())
                            .toList()
                    : List.of(source);
            files.forEach(file ->
                    texts.put(FileNames.stem(file), () -> embedded(project(file, SourceText.read(file)))));
        }
        if (texts.isEmpty()) {
            throw new WipelineException(source + " holds no gl-transition");
        }
        List<Project> projects = new ArrayList<>();
        texts.forEach((name, text) -> {
            try {
                projects.add(text.get());
            } catch (WipelineException failure) {
                problems.accept(name + ": " + failure.getMessage());
            }
        });
        return projects;
    }

    /** With the textures that an export of Wipeline's own has beside it. */
    static Project project(Path file, String text) {
        Map<String, String> textures = GlTransition.textureFiles(text);
        Project project = project(FileNames.stem(file), text)
                .mapTransitions(transition -> transition.mapParts(shader -> {
                    Settings settings = shader.settings();
                    for (Sampler sampler : shader.effect().samplers()) {
                        String name = textures.getOrDefault(sampler.parameter().name(), "");
                        settings = name.matches("[^/\\\\:\\p{Cntrl}]+\\.png")
                                ? settings.with(
                                        sampler.parameter(),
                                        new Asset.Linked(RealPaths.of(file).resolveSibling(name)))
                                : settings;
                    }
                    return shader.withSettings(settings);
                }));
        return Presets.requireContained(project, file);
    }

    /** The library keeps it, wherever its files go. */
    private static Project embedded(Project project) {
        return project.linkedFiles().isEmpty() ? project : Presets.of(Design.of(project));
    }

    private static Project project(String name, String text) {
        return Project.of(
                Transition.named(name).withParts(Stack.SHADER, List.of(Part.of(GlTransition.parse(name, text)))));
    }
}
