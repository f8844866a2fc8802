package wipeline.export.engine;

import java.util.List;
import java.util.Map;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.OwnedFolder;
import wipeline.model.Design;

/** An addon for Godot 4. Its files have fixed names, so the game's references survive a new export. */
public final class GodotExporter implements Exporter {
    private static final List<String> FILES = List.of(
            "transition.gdshader",
            "transition.tres",
            "transition.tscn",
            "transition.gd",
            "plugin.cfg",
            "plugin.gd",
            "README.md");

    @Override
    public Card card(Design design) {
        return Portable.card(design, true);
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Portable portable = GodotDialect.of(Tidying.withSafeLocals(PortableBuilder.build(job)));
        Map<String, byte[]> files = portable.files(name -> name + ".png");
        Map<String, Object> values = portable.describe(job.resized());
        values.put("class", Names.forClass(job.design().transition().name()) + "Transition");
        FILES.forEach(name -> files.put(name, job.fill("godot/" + name, values)));
        portable.pictures()
                .forEach(
                        picture -> files.put(picture.name() + ".png.import", job.fill("godot/picture.import", values)));
        return OwnedFolder.plan(staging, job.output(), "transition.gdshader", files);
    }
}
