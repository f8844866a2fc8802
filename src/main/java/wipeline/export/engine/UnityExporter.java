package wipeline.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.OwnedFolder;
import wipeline.model.Design;
import wipeline.model.FileNames;
import wipeline.model.Lists;
import wipeline.model.Property;

/** A package for Unity: a UPM folder, or a .unitypackage. GUIDs come from names, so references survive a new export. */
public final class UnityExporter implements Exporter {
    private static final List<String> RUNTIME = List.of(
            "Transition.shader",
            "Transition.mat",
            "Transition.asmdef",
            "TransitionPlayer.cs",
            "LayerMaskTransition.cs",
            "RootTransition.cs",
            "SceneTransition.cs");

    @Override
    public Card card(Design design) {
        return Portable.card(design, true);
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Portable portable = Tidying.withSafeLocals(PortableBuilder.build(job));
        String name = Names.forClass(job.design().transition().name());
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
        values.put(
                "body",
                job.kit().templates().fill("export/body.glsl", values).replaceAll("\\btexture2D\\b", "wl_read"));
        values.put(
                "hlsl",
                functionsOf(CrossCompiler.glslToHlsl(job.kit().templates().fill("export/unity/wrapper.frag", values))));

        Map<String, byte[]> files = portable.files(picture -> "Runtime/" + picture + ".png");
        RUNTIME.forEach(file -> files.put("Runtime/" + file, job.fill("unity/" + file, values)));
        files.put("README.md", job.fill("unity/README.md", values));
        Function<String, byte[]> metaOf = path -> job.fill(
                "unity/asset.meta",
                Map.of(
                        "guid",
                        guidOf.apply(path),
                        "materialGuid",
                        guidOf.apply("Runtime/Transition.mat"),
                        path.contains(".") ? FileNames.extension(path) : "folder",
                        true));
        if (FileNames.extension(job.output()).equals("unitypackage")) {
            staging.replace(job.output()).willHold(archive(files, "Assets/Wipeline/" + name + "/", guidOf, metaOf));
            return Plan.DONE;
        }
        files.put("package.json", job.fill("unity/package.json", values));
        Lists.plus(List.copyOf(files.keySet()), "Runtime")
                .forEach(path -> files.put(path + ".meta", metaOf.apply(path)));
        return OwnedFolder.plan(staging, job.output(), "Runtime/Transition.shader", files);
    }

    /** Without the translator's own entry point and registers, and with samplers named as Unity pairs them with textures. */
    private static String functionsOf(String hlsl) {
        return hlsl.replaceAll("(?s)struct SPIRV_Cross_\\w+\\s*\\{.*?};\\s*", "")
                .replaceFirst("(?s)SPIRV_Cross_Output main\\(.*", "")
                .replaceAll(" : register\\(\\w+\\)", "")
                .replaceAll("\\b_(\\w+)_sampler\\b", "sampler$1")
                .strip();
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
