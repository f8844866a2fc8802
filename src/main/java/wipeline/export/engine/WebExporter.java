package wipeline.export.engine;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.StringNode;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.Ledger;
import wipeline.export.OwnedFolder;
import wipeline.export.Players;
import wipeline.glsl.Dialect;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.FileNames;
import wipeline.shader.Pass;
import wipeline.shader.Templates;
import wipeline.store.JsonLayout;
import wipeline.store.JsonText;

/** An ES module with its types, and a demo page. */
public final class WebExporter implements Exporter {
    @Override
    public Card card(Design design, Export export, Templates templates) {
        return Compilation.card(design, templates, Pass.Support.ALL, Ledger.FREEZES);
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Portable portable = PortableBuilder.build(job, Pass.Support.ALL);
        Map<String, byte[]> files = portable.files(name -> name + ".png");
        Map<String, Object> values = portable.describe(job.resized());
        Templates templates = job.kit().templates();
        List<Map<String, Object>> stages = new ArrayList<>();
        for (Stage stage : portable.stages()) {
            Map<String, Object> own = stage.describe();
            own.put(
                    "vertexSource",
                    asLines(templates.fill(
                            "export/web/stage.vert",
                            portable.describe(values, stage, Dialect.WEBGL, stage.project()))));
            own.put(
                    "fragmentSource",
                    asLines(templates.fill(
                            "export/web/stage.frag", portable.describe(values, stage, Dialect.WEBGL, stage.shade()))));
            stages.add(own);
        }
        values.put("stages", stages);
        values.put("module", Players.text("web/transition.js", values));
        // A page opened from disk may load neither modules nor textures, so the demo holds its own copies.
        values.put(
                "inlined",
                files.entrySet().stream()
                        .map(file -> Map.of(
                                "name",
                                FileNames.stem(file.getKey()),
                                "base64",
                                Base64.getEncoder().encodeToString(file.getValue())))
                        .toList());
        Stream.of("transition.js", "transition.d.ts", "index.html", "README.md")
                .forEach(name -> files.put(name, Players.file("web/" + name, values)));
        OwnedFolder.fill(staging, job.output(), "transition.js", files);
        return portable.done();
    }

    /** The same text also goes inside the demo's script element, which "<" could end. */
    private static String asLines(String shader) {
        return JsonLayout.text(JsonText.array()
                        .addAll(shader.lines().map(StringNode::valueOf).toList()))
                .strip()
                .replace("<", "\\u003c");
    }
}
