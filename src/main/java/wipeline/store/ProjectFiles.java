package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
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

    /** Also takes a gl-transition, as a project with that one shader. */
    public Project read(Path file, Strictness strictness) {
        if (FileNames.extension(file).equals("glsl")) {
            String text = SourceText.read(file);
            return WipelineException.at(file.toString(), () -> ShaderImport.project(FileNames.stem(file), text));
        }
        JsonNode json = JsonText.read(file);
        return WipelineException.at(
                file.toString(), () -> new ProjectReader(effects, strictness, folderOf(file)).read(json));
    }

    /** Replaces the file in one step: it is the old project or the new one, whatever happens. */
    public void write(Project project, Path file) {
        gate.write(file, contentOf(project, file));
    }

    /** What a file in that place must hold. */
    public Draft.Content contentOf(Project project, Path file) {
        Path folder = folderOf(file);
        return out -> out.write(JsonText.write(new ProjectWriter(path -> relative(folder, path)).write(project))
                .getBytes(UTF_8));
    }

    /** Applies one {@code --set}: a dotted path inside the transition's JSON, and JSON or else text. */
    public Design set(Design design, String path, String value) {
        ObjectNode json = new ProjectWriter(Path::toString).transition(design.transition(), design.project());
        JsonEdit.set(json, path, value);
        Path here = Path.of("").toAbsolutePath();
        SettingsReader settings =
                new SettingsReader(here, design.project().swatches().keySet());
        return design.withTransition(new ProjectReader(effects, Strictness.RENDER, here)
                .transition(new Place(json, ""), design.project(), settings));
    }

    static Path folderOf(Path file) {
        return file.toAbsolutePath().normalize().resolveSibling("");
    }

    /** With forward slashes on every system. A file on another drive has no relative path. */
    private static String relative(Path folder, Path file) {
        Path written = Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file;
        return written.toString().replace(File.separatorChar, '/');
    }
}
