package wipeline.export.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.spvc.Spvc;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.effect.Folders;
import wipeline.effect.SourceText;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.render.gl.Box;
import wipeline.render.gl.Mesh;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.store.JsonText;

/** Unity cannot run here, so its HLSL is compiled, translated back and drawn, and its C# is compiled against stubs. */
class UnityTest {
    @TempDir
    Path folder;

    @Test
    void everyPresetsHlslMatchesThePreviewWhenTranslatedBack() {
        Map<String, Design> designs = Samples.all();
        assertThat(designs.keySet())
                .allSatisfy(name -> Samples.assertLikeThePreview(
                        name, designs.get(name), draw(export(name, designs.get(name)), false)));
        Samples.assertWipedFromTheTop(draw(folder.resolve("from-the-top"), false));
    }

    @Test
    void aLinearProjectBlendsTheSameStoredValues() {
        // Its textures give light, which 0.216 and 1 are of the stored 128 and 255. Half way is 191, or 0.52 as light.
        Path dissolve = export("dissolve", Samples.own(""));
        List<Frame> frames = draw(
                dissolve,
                true,
                Frame.of(192, 108, (_, _) -> Frame.grey(55)),
                Frame.of(192, 108, (_, _) -> Frame.grey(255)));
        frames.get(2).assertAll(1, 133.5, 133.5, 133.5);
    }

    @Test
    void everyPublishedShaderCompiles() {
        assertThat(Samples.published())
                .allSatisfy(shader -> assertThat(
                                spirvOf(export(shader.transitions().getFirst().name(), Samples.on(shader)), false)
                                        .remaining())
                        .isPositive());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'cut': 0.5",
                "'masks': [{'effect': 'radial', 'expose': ['params.center']}], 'bands': [{'width': 1.5}]"
            })
    void theScriptsCompile(String transition) {
        Path runtime = export(
                        "package", Samples.own(transition).mapTransition(own -> own.withName("7 \"class\" */ 夜\n")))
                .resolve("Runtime");
        Studio.program(Stream.concat(
                        Stream.of(
                                "mcs",
                                "-target:library",
                                "-warnaserror",
                                "-out:" + folder.resolve("a.dll"),
                                "src/test/unity/UnityStubs.cs"),
                        Folders.filesIn(runtime, "cs").stream())
                .toArray());
    }

    @Test
    void bothFormsOfThePackageAreWellFormed() throws IOException {
        Design design = Samples.all().get("map");
        Path upm = export("upm", design);
        List<Path> assets;
        try (Stream<Path> files = Files.walk(upm)) {
            assets = files.skip(1)
                    .filter(file -> !file.toString().matches(".*(\\.meta|/\\.[^/]*)"))
                    .toList();
        }
        UnaryOperator<String> guidOf = asset -> Studio.unchecked(
                () -> Files.readAllLines(upm.resolve(asset + ".meta")).get(1).replace("guid: ", ""));
        assertThat(assets.stream().map(asset -> guidOf.apply(asset.toString())))
                .doesNotHaveDuplicates()
                .allMatch(guid -> guid.matches("[0-9a-f]{32}"));
        assertThat(upm.resolve("Runtime/Transition.mat"))
                .content()
                .contains(guidOf.apply("Runtime/Transition.shader"), guidOf.apply("Runtime/map1.png"));
        assertThat(JsonText.read(upm.resolve("package.json")).get("name").asString())
                .matches("com\\.wipeline\\.[a-z0-9]+");

        Samples.export(design, ExportTarget.UNITY, folder.resolve("a.unitypackage"));
        Studio.program("tar", "-xzf", folder.resolve("a.unitypackage"), "-C", folder);
        Path entry = folder.resolve(guidOf.apply("Runtime/Transition.shader"));
        assertThat(entry.resolve("pathname")).hasContent("Assets/Wipeline/Transition/Runtime/Transition.shader");
        assertThat(entry.resolve("asset")).hasSameBinaryContentAs(upm.resolve("Runtime/Transition.shader"));
        assertThat(entry.resolve("asset.meta")).hasSameBinaryContentAs(upm.resolve("Runtime/Transition.shader.meta"));
    }

    private Path export(String name, Design design) {
        Samples.export(design, ExportTarget.UNITY, folder.resolve(name));
        return folder.resolve(name);
    }

    private static IntBuffer spirvOf(Path unityPackage, boolean linear) {
        String hlsl = SourceText.read(unityPackage.resolve("Runtime/Transition.shader"))
                .split("CGPROGRAM|ENDCG", -1)[1]
                .replace(
                        "#include \"UnityCG.cginc\"",
                        "float4 UnityObjectToClipPos(float3 position) { return float4(position, 1); }");
        return CrossCompiler.toSpirv(
                (linear ? "" : "#define UNITY_COLORSPACE_GAMMA\n") + hlsl,
                Shaderc.shaderc_source_language_hlsl,
                "wl_fragment");
    }

    private static List<Frame> draw(Path unityPackage, boolean linear) {
        return draw(unityPackage, linear, Samples.FROM, Samples.TO);
    }

    private static List<Frame> draw(Path unityPackage, boolean linear, Frame from, Frame to) {
        String glsl =
                CrossCompiler.fromSpirv(spirvOf(unityPackage, linear), Spvc.SPVC_BACKEND_GLSL, (compiler, options) -> {
                    Spvc.spvc_compiler_options_set_uint(options, Spvc.SPVC_COMPILER_OPTION_GLSL_VERSION, 330);
                    Spvc.spvc_compiler_options_set_bool(
                            options, Spvc.SPVC_COMPILER_OPTION_GLSL_EMIT_UNIFORM_BUFFER_AS_PLAIN_UNIFORMS, true);
                    Spvc.spvc_compiler_build_combined_image_samplers(compiler);
                    PointerBuffer list = BufferUtils.createPointerBuffer(1);
                    PointerBuffer count = BufferUtils.createPointerBuffer(1);
                    Spvc.spvc_compiler_get_combined_image_samplers(compiler, list, count);
                    org.lwjgl.util.spvc.SpvcCombinedImageSampler.create(list.get(0), (int) count.get(0))
                            .forEach(pair -> Spvc.spvc_compiler_set_name(
                                    compiler,
                                    pair.combined_id(),
                                    "t" + Spvc.spvc_compiler_get_name(compiler, pair.image_id())));
                });
        String globals = glsl.replaceFirst("(?s).*uniform \\w*Global\\w* (\\w+);.*", "$1");
        String varying = glsl.replaceFirst("(?s).*\\nin vec2 (\\w+);.*", "$1");
        Map<String, Frame> pictures = new HashMap<>(Map.of("FromSide", from, "ToSide", to));
        Folders.filesIn(unityPackage.resolve("Runtime"), "png")
                .forEach(file -> pictures.put(FileNames.stem(file), Frame.read(file)));
        return Studio.onRenderThread(_ -> {
            String vertex =
                    "#version 330\nin vec2 corner; out vec2 V; void main() { V = corner; gl_Position = vec4(2.0 * corner - 1.0, 0, 1); }"
                            .replace("V", varying);
            try (Program program = new Program(vertex, glsl, log -> log);
                    Target target = new Target(Texture.Format.COLOR);
                    Mesh square = new Mesh(List.of(2)).fill(Box.of(Samples.SIZE), Samples.SIZE)) {
                // Unity's textures, and its screen, have the bottom row first.
                Map<String, Texture> textures = pictures.keySet().stream()
                        .collect(Collectors.toMap(
                                name -> "t" + name,
                                name -> new Texture(
                                        pictures.get(name).upsideDown().asBitmap())));
                target.bind(Samples.SIZE);
                textures.forEach(program.use()::set);
                ByteBuffer pixels = ByteBuffer.allocateDirect(4 * Samples.SIZE.area());
                List<Frame> frames = Samples.MOMENTS.stream()
                        .map(moment -> {
                            program.set(globals + "._Progress", moment).set(globals + "._Resolution", 192, 108, 0, 0);
                            square.draw();
                            target.readRgba(pixels);
                            return Frame.of(
                                            192,
                                            108,
                                            (x, y) -> Frame.ofArgb(
                                                    Integer.rotateRight(pixels.getInt(4 * (192 * y + x)), 8)))
                                    .upsideDown();
                        })
                        .toList();
                textures.values().forEach(Texture::close);
                return frames;
            }
        });
    }
}
