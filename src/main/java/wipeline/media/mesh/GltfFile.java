package wipeline.media.mesh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.GltfModels;
import de.javagl.jgltf.model.io.GltfAsset;
import de.javagl.jgltf.model.io.GltfAssetReader;
import de.javagl.jgltf.model.io.GltfReference;
import de.javagl.jgltf.model.io.IO;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;
import wipeline.media.load.Source;
import wipeline.model.Asset;
import wipeline.model.Lists;
import wipeline.problem.WipelineException;

/** Reads a glTF or GLB file, guarding against what the library would take on trust. */
public final class GltfFile {
    private static final long MOST_TRIANGLES = 10_000_000;

    private GltfFile() {}

    public static Model read(Source source) throws IOException {
        GltfAsset asset = readHeader(source);
        if (!(asset.getGltf() instanceof GlTF gltf)) {
            throw new WipelineException("it is glTF 1; export it as glTF 2");
        }
        List<String> warnings = GltfExtensions.settle(gltf).stream()
                .map(feature -> source.asset().name() + " is drawn without " + feature + ".")
                .toList();
        requireTree(requireNonNullElse(gltf.getNodes(), List.of()));
        requireSmall(gltf);
        Meshopt.unpack(
                gltf,
                buffer -> buffer.getUri() == null
                        ? asset.getBinaryData()
                        : ByteBuffer.wrap(contentOf(buffer.getUri(), source)));
        for (GltfReference reference : asset.getReferences()) {
            reference
                    .getTarget()
                    .accept(ByteBuffer.wrap(contentOf(reference.getUri(), source))
                            .order(ByteOrder.LITTLE_ENDIAN));
        }
        GltfModel model = GltfModels.create(asset);
        if (model.getSceneModels().isEmpty()) {
            throw new WipelineException("it holds no scene");
        }

        SequencedMap<String, GltfAnimation> animations = new LinkedHashMap<>();
        model.getAnimationModels()
                .forEach(animation -> animations.put(
                        Lists.freeName(requireNonNullElse(animation.getName(), "Animation"), animations.keySet()),
                        new GltfAnimation(animation)));
        return new Model(new GltfScene(gltf, model), animations, warnings);
    }

    private static GltfAsset readHeader(Source source) throws IOException {
        try (InputStream content = source.open()) {
            try {
                return new GltfAssetReader().readWithoutReferences(content);
            } catch (IOException failure) {
                throw new IOException("it is not a whole glTF or GLB file", failure);
            }
        }
    }

    private static void requireTree(List<Node> nodes) {
        Map<Integer, Integer> parents = new HashMap<>();
        for (int i = 0; i < nodes.size(); i++) {
            for (int child : requireNonNullElse(nodes.get(i).getChildren(), List.<Integer>of())) {
                if (child < 0 || child >= nodes.size() || parents.put(child, i) != null) {
                    throw new WipelineException("its nodes do not form a tree");
                }
            }
        }
        for (Integer start : parents.keySet()) {
            if (Stream.iterate(start, parents::containsKey, node -> requireNonNull(parents.get(node)))
                            .limit(1000)
                            .count()
                    == 1000) {
                throw new WipelineException("its nodes form a loop");
            }
        }
    }

    /** Counted from the header, before any data is read. */
    private static void requireSmall(GlTF gltf) {
        long corners = requireNonNullElse(gltf.getNodes(), List.<Node>of()).stream()
                .filter(node -> node.getMesh() != null)
                .flatMap(node -> gltf.getMeshes().get(node.getMesh()).getPrimitives().stream())
                .map(primitive -> primitive.getIndices() != null
                        ? primitive.getIndices()
                        : primitive.getAttributes().getOrDefault("POSITION", 0))
                .mapToLong(accessor -> gltf.getAccessors().get(accessor).getCount())
                .sum();
        if (corners / 3 > MOST_TRIANGLES) {
            throw new WipelineException("its " + corners / 3 + " triangles are over the limit of 10 million");
        }
    }

    private static byte[] contentOf(String uri, Source source) throws IOException {
        if (IO.isDataUriString(uri)) {
            return IO.readDataUri(uri);
        }
        String path = pathOf(uri);
        if (path.startsWith("/") || path.contains(":") || !(source.asset() instanceof Asset.Linked(Path model))) {
            throw new WipelineException("it refers to " + uri + ", and only files beside a model are opened");
        }
        try {
            return Files.readAllBytes(Source.regularFile(model.resolveSibling(path)));
        } catch (NoSuchFileException _) {
            throw new WipelineException("its file " + path + " is missing");
        }
    }

    /** The other files that a model needs, relative to it. */
    public static List<String> companionsOf(Source source) throws IOException {
        return readHeader(source).getReferences().stream()
                .map(GltfReference::getUri)
                .filter(uri -> !IO.isDataUriString(uri))
                .map(GltfFile::pathOf)
                .toList();
    }

    private static String pathOf(String uri) {
        return URLDecoder.decode(uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8)
                .replace('\\', '/');
    }
}
