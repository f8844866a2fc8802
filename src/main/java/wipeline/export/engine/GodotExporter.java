package wipeline.export.engine;

import java.util.List;
import java.util.Map;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.OwnedFolder;
import wipeline.export.Players;
import wipeline.glsl.Dialect;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.Property;
import wipeline.shader.Pass;
import wipeline.shader.Templates;

/** An addon for Godot 4. Its files have fixed names, so the game's references survive a new export. */
public final class GodotExporter implements Exporter {
    private static final List<String> FILES = List.of(
            "passes.gd",
            "mirror.gd",
            "transition.tres",
            "transition.tscn",
            "transition.gd",
            "plugin.cfg",
            "plugin.gd",
            "README.md");

    @Override
    public Card card(Design design, Export export, Templates templates) {
        return Compilation.card(design, templates, Pass.Support.ALL, List.of(Property.of(Blend.FREEZE_FROM)));
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Portable portable = PortableBuilder.build(job, Pass.Support.ALL);
        Map<String, byte[]> files = portable.files(name -> name + ".png");
        Map<String, Object> values = portable.describe(job.resized());
        values.put("class", Names.forClass(job.design()) + "Transition");
        for (Stage stage : portable.stages()) {
            String[] entries = stage.pass().isPresent()
                    ? new String[] {stage.shade(), stage.project()}
                    : new String[] {stage.shade()};
            files.put(
                    stage.pass().map(Pass::buffer).orElse("transition") + ".gdshader",
                    job.shader("godot/transition.gdshader", portable.describe(values, stage, Dialect.GODOT, entries)));
        }
        FILES.forEach(name -> files.put(name, Players.file("godot/" + name, values)));
        portable.pictures()
                .forEach(picture ->
                        files.put(picture.name() + ".png.import", Players.file("godot/picture.import", values)));
        OwnedFolder.fill(staging, job.output(), "transition.gdshader", files);
        return portable.done();
    }
}
