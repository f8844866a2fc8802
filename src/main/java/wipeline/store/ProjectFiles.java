package wipeline.store;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import wipeline.disk.Draft;
import wipeline.disk.WriteGate;
import wipeline.effect.Effects;
import wipeline.effect.SourceText;
import wipeline.model.Design;
import wipeline.model.FileNames;
import wipeline.model.Project;
import wipeline.problem.WipelineException;

/** Reads and writes {@code .wipe} files. */
public record ProjectFiles(Effects effects, WriteGate gate) {
    public static final String EXTENSION = "wipe";

    /** The endings of all that opens as a project. */
    public static final List<String> OPENED = Stream.concat(Stream.of(EXTENSION), ShaderImport.EXTENSIONS.stream())
            .toList();

    /** Also takes a gl-transition, as a project with that one shader. */
    public Project read(Path file, Strictness strictness) {
        if (ShaderImport.EXTENSIONS.contains(FileNames.extension(file))) {
            String text = SourceText.read(file);
            return WipelineException.at(file.toString(), () -> ShaderImport.project(file, text));
        }
        if (List.of("gdshader", "shader").contains(FileNames.extension(file))) {
            throw new WipelineException(file + " is a Godot or Unity shader. Wipeline opens its own projects, and "
                    + "gl-transition, ISF and Shadertoy-style shaders");
        }
        return read(file, strictness, new ProjectPaths(file, false));
    }

    /** A copy that {@link #writeCopy} wrote. */
    Project readCopy(Path file) {
        return read(file, Strictness.EDIT, new ProjectPaths(file, true));
    }

    /** For this machine alone: its paths are absolute, and may lead anywhere. */
    void writeCopy(Project project, Path file) {
        gate.write(file, contentOf(project, new ProjectPaths(file, true)));
    }

    /** Replaces the file in one step: it is the old project or the new one, whatever happens. */
    public void write(Project project, Path file) {
        gate.write(file, contentOf(project, file));
    }

    /** What a file in that place must hold. */
    public Draft.Content contentOf(Project project, Path file) {
        return contentOf(project, new ProjectPaths(file, false));
    }

    /** Applies one {@code --set}: a dotted path inside the transition's JSON, and JSON or else text. */
    public Design set(Design design, String path, String value) {
        ProjectPaths here = ProjectPaths.inWorkingFolder();
        ObjectNode json = new ProjectWriter(here::write).transition(design.transition(), design.project());
        JsonEdit.set(json, path, value);

        SettingsReader settings =
                new SettingsReader(here, design.project().swatches().keySet());
        return design.withTransition(new ProjectReader(effects, Strictness.RENDER, here)
                .transition(new LocatedJson(json, ""), design.project(), settings));
    }

    private Project read(Path file, Strictness strictness, ProjectPaths paths) {
        JsonNode json = JsonText.read(file);
        return WipelineException.at(
                file.toString(),
                () -> new ProjectReader(effects, strictness, paths).read(Upgrade.toPresent(json, effects)));
    }

    private static Draft.Content contentOf(Project project, ProjectPaths paths) {
        return out -> JsonLayout.write(new ProjectWriter(paths::write).write(project), out);
    }
}
