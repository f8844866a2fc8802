package wipeline.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.OwnedFolder;
import wipeline.export.Players;
import wipeline.glsl.CrossCompiler;
import wipeline.glsl.Dialect;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.FileNames;
import wipeline.model.Property;
import wipeline.shader.Pass;
import wipeline.shader.Templates;

/** A package for Unity: a UPM folder, or a .unitypackage. GUIDs come from names, so references survive a new export. */
public final class UnityExporter implements Exporter {
    private static final String RESOURCES = "Runtime/Resources";
    private static final List<String> IMPORTED =
            List.of("folder", "cs", "shader", "mat", "asmdef", "json", "md", "png");
    private static final List<String> RUNTIME = List.of(
            "PassPlayer.cs",
            "Transition.mat",
            "Transition.asmdef",
            "TransitionPlayer.cs",
            "LayerMaskTransition.cs",
            "RootTransition.cs",
            "SceneTransition.cs");

    @Override
    public Card card(Design design, Export export, Templates templates) {
        return Compilation.card(design, templates, Pass.Support.ALL, List.of(Property.of(Blend.FREEZE_FROM)));
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Portable portable = PortableBuilder.build(job, Pass.Support.ALL);
        String name = Names.forClass(job.design());
        UnaryOperator<String> guidOf = path -> Names.guid("wipeline/" + name + "/" + path);
        Map<String, Object> values = portable.describe(job.resized());
        values.putAll(Map.of(
                "class",
                name,
                "package",
                name.toLowerCase(Locale.ROOT),
                "shaderGuid",
                guidOf.apply("Runtime/Transition.shader"),
                "materialGuid",
                guidOf.apply("Runtime/Transition.mat"),
                "split",
                job.design().track(Property.CUT).isEmpty(),
                "start",
                Glsl.number(job.design().moment(0).cut()),
                "pictures",
                portable.pictures().stream()
                        .map(picture -> Map.of(
                                "name", picture.name(), "guid", guidOf.apply("Runtime/" + picture.name() + ".png")))
                        .toList()));
        List<Map<String, Object>> stages = portable.stages().stream()
                .map(stage -> {
                    Map<String, Object> own =
                            portable.describe(values, stage, Dialect.VULKAN, stage.shade(), stage.project());
                    own.put(
                            "hlsl",
                            CrossCompiler.toUnityHlsl(job.kit().templates().fill("export/unity/wrapper.frag", own)));
                    return own;
                })
                .toList();
        values.putAll(Map.of("stages", List.of(stages.getLast()), "hidden", false));

        Map<String, byte[]> files = portable.files(picture -> "Runtime/" + picture + ".png");
        RUNTIME.forEach(file -> files.put("Runtime/" + file, Players.file("unity/" + file, values)));
        files.put("Runtime/Transition.shader", job.shader("unity/Transition.shader", values));
        if (!portable.passes().isEmpty()) {
            // A RawImage draws every pass of its shader, so these have their own. Under Resources, every build has it.
            values.putAll(Map.of("stages", stages.subList(0, stages.size() - 1), "hidden", true));
            files.put(RESOURCES + "/Passes.shader", job.shader("unity/Transition.shader", values));
        }
        files.put("README.md", Players.file("unity/README.md", values));
        Function<String, byte[]> metaOf = path -> {
            Map<String, Object> own =
                    new HashMap<>(Templates.flags(IMPORTED, path.contains(".") ? FileNames.extension(path) : "folder"));
            own.putAll(Map.of("guid", guidOf.apply(path), "materialGuid", guidOf.apply("Runtime/Transition.mat")));
            return Players.file("unity/asset.meta", own);
        };
        if (FileNames.extension(job.output()).equals("unitypackage")) {
            staging.replace(job.output()).willHold(archive(files, "Assets/Wipeline/" + name + "/", guidOf, metaOf));
            return portable.done();
        }
        files.put("package.json", Players.file("unity/package.json", values));
        Stream.concat(
                        files.keySet().stream(),
                        portable.passes().isEmpty() ? Stream.of("Runtime") : Stream.of("Runtime", RESOURCES))
                .toList()
                .forEach(path -> files.put(path + ".meta", metaOf.apply(path)));
        OwnedFolder.fill(staging, job.output(), "Runtime/Transition.shader", files);
        return portable.done();
    }

    /** A gzipped tar with a folder for each GUID. */
    private static byte[] archive(
            Map<String, byte[]> files, String root, UnaryOperator<String> guidOf, Function<String, byte[]> metaOf) {
        Map<String, byte[]> entries = new TreeMap<>();
        files.forEach((path, content) -> entries.putAll(Map.of(
                guidOf.apply(path) + "/asset",
                content,
                guidOf.apply(path) + "/asset.meta",
                metaOf.apply(path),
                guidOf.apply(path) + "/pathname",
                (root + path).getBytes(UTF_8))));
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (TarArchiveOutputStream tar = new TarArchiveOutputStream(new GZIPOutputStream(archive))) {
            for (Map.Entry<String, byte[]> file : entries.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                entry.setModTime(0);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return archive.toByteArray();
    }
}
