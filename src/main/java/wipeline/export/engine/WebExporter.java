package wipeline.export.engine;

import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.StringNode;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.OwnedFolder;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.FileNames;
import wipeline.store.JsonLayout;
import wipeline.store.JsonText;

/** An ES module with its types, and a demo page. */
public final class WebExporter implements Exporter {
    @Override
    public Card card(Design design) {
        return Portable.card(design, true);
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Portable portable = PortableBuilder.build(job);
        Map<String, byte[]> files = portable.files(name -> name + ".png");
        Map<String, Object> values = portable.describe(job.resized());
        values.put("body", job.kit().templates().fill("export/body.glsl", values));
        String shader = job.kit().templates().fill("export/web/transition.frag", values);
        // The same text also goes inside the demo's script element, which "<" could end.
        values.put(
                "shader",
                JsonLayout.text(JsonText.array()
                                .addAll(shader.lines().map(StringNode::valueOf).toList()))
                        .strip()
                        .replace("<", "\\u003c"));
        values.put("freezeTo", job.design().transition().settings().isOn(Blend.FREEZE_TO));
        values.put("module", job.kit().templates().fill("export/web/transition.js", values));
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
                .forEach(name -> files.put(name, job.fill("web/" + name, values)));
        return OwnedFolder.plan(staging, job.output(), "transition.js", files);
    }
}
