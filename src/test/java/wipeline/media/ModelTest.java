package wipeline.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.model.Design;
import wipeline.problem.WipelineException;

class ModelTest {
    /** A unit square that faces the camera: four positions, four texture coordinates and six indices. */
    private static final String BUFFER = Base64.getEncoder().encodeToString(squareBuffer());

    private static final String FRONT =
            "'camera': {'projection': 'orthographic', 'pitch': 0, 'distance': 1, 'fov': 90}";

    @Test
    void aTextureIsUprightAndNodesCanGoOnTheirOwnLayers() {
        String png = Base64.getEncoder()
                .encodeToString(Studio.unchecked(() ->
                        Files.readAllBytes(Frame.of(16, 16, (x, y) -> Frame.rgba(x < 8 ? 255 : 0, y < 8 ? 255 : 0, 90))
                                .save())));
        Path file = gltf(
                "{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}, 'extensions': {'KHR_materials_unlit': {}}}",
                "'textures': [{'source': 0}], 'images': [{'uri': 'data:image/png;base64," + png
                        + "'}], 'scenes': [{'nodes': [0, 2]}],"
                        + "'nodes': [{'name': 'Left', 'translation': [-0.5, 0, 0], 'children': [1]}, {'mesh': 0, 'translation': [0, 0.5, 0]}, {'name': 'Right', 'mesh': 0, 'translation': [0.5, -0.5, 0]}]");
        render("{'layer': 'A', 'model': '" + file + "', 'nodes': ['Left']}")
                .assertPixel(8, 8, 1, 255, 255, 90)
                .assertPixel(24, 8, 1, 0, 255, 90)
                .assertPixel(8, 24, 1, 255, 0, 90)
                .assertPixel(48, 48, 0, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"OPAQUE,0.25,255", "BLEND,0.25,64", "MASK,0.25,0", "MASK,0.75,255"})
    void alphaFollowsItsMode(String mode, double alpha, int expected) {
        Path file = square(
                "{'alphaMode': '" + mode + "', 'pbrMetallicRoughness': {'baseColorFactor': [1, 1, 1, " + alpha + "]}}");
        assertThat(render("{'layer': 'A', 'model': '" + file + "'}").channel(32, 32, 3))
                .isCloseTo(expected, within(1));
    }

    @Test
    void lightAddsUpInLinearLight() {
        Path file = square(
                "{'emissiveFactor': [0, 0, 0.25], 'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0, 1], 'metallicFactor': 0}}");
        // Ambient 0.2, and a sun of 0.6 at 60 degrees, give 0.5. The rough highlight adds a trace.
        render(
                        "{'layer': 'A', 'model': '" + file
                                + "'}, {'layer': 'A', 'light': 'ambient', 'intensity': 0.2}, {'layer': 'A', 'light': 'directional', 'intensity': 0.6, 'azimuth': 60, 'elevation': 0}")
                .assertPixel(32, 32, 2, 188, 137, 137);
    }

    @Test
    void aLampFallsOffWithTheSquareOfTheDistance() {
        String wall =
                "{'layer': 'A', 'mesh': 'plane', 'orientation': [90, 0, 0], 'roughness': 1}, {'layer': 'A', 'light': 'point', 'location': [0, 0, 2]}";
        render(wall).assertPixel(32, 32, 2, 137, 137, 137);
    }

    @Test
    void nearThingsHideFarOnesWhateverTheirOrderAndEdgesAreSmooth() {
        Frame frame = render("""
                {'layer': 'A', 'light': 'ambient'}, {'layer': 'A', 'mesh': 'sphere', 'color': '#f00', 'location': [0, 0, 1]}, {'layer': 'A', 'color': '#00000000'},
                {'layer': 'A', 'mesh': 'box', 'color': '#00f', 'size': [3, 3, 1], 'location': [0, 0, -1]}""");
        frame.assertPixel(32, 32, 0, 255, 0, 0).assertPixel(4, 4, 0, 0, 0, 255);
        assertThat(IntStream.range(0, 64 * 64)
                        .map(i -> frame.red(i % 64, i / 64))
                        .filter(red -> red > 30 && red < 225)
                        .count())
                .isGreaterThan(30);
    }

    @ParameterizedTest
    @CsvSource({"true,0", "false,219"})
    void theSunCastsAShadow(boolean shadow, int level) {
        render(
                        "{'layer': 'A', 'mesh': 'box', 'size': [2, 2, 0.1], 'location': [0, 0, -0.05], 'roughness': 1}, {'layer': 'A', 'mesh': 'box', 'size': [0.4, 0.4, 0.05], 'location': [0.5, 0, 0.5]},"
                                + "{'layer': 'A', 'light': 'directional', 'azimuth': 45, 'elevation': 0, 'shadow': "
                                + shadow + "}")
                .assertPixel(32, 32, 2, level, level, level)
                .assertPixel(32, 8, 2, 219, 219, 219);
    }

    @Test
    void oneCameraMovesBothSidesAndEachHasItsOwnLight() {
        Design design = Studio.design(FRONT + """
                , 'items': [{'layer': 'Thing', 'mesh': 'box', 'size': [0.5, 2, 0.5], 'location': [0, 0, 0.6]},
                  {'layer': 'Day', 'light': 'ambient', 'color': '#ff0'}, {'layer': 'Night', 'light': 'ambient', 'color': '#00f'}],
                'transitions': [{'from': {'layers': ['Thing', 'Day']}, 'to': {'layers': ['Thing', 'Night']}, 'cut': 0.5, 'masks': [{'effect': 'linear', 'params': {'angle': 90}}],
                  'camera': {'orbit': {'keys': [{'time': 0, 'value': 0}, {'time': 1, 'value': 90}]}}}]""");
        Studio.render(design, 0, 64, 64).assertPixel(32, 10, 0, 255, 255, 0).assertPixel(32, 54, 0, 0, 0, 255);
        Studio.render(design, 1, 64, 64)
                .assertPixel(13, 10, 0, 255, 255, 0)
                .assertPixel(13, 54, 0, 0, 0, 255)
                .assertPixel(32, 10, 0, 0, 0, 0, 0);
    }

    @Test
    void aModelOnTheCommandLineIsFramedAndLit() {
        Path far = gltf(
                "{}",
                "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'translation': [900, 50, 0], 'scale': [400, 400, 400]}]");
        Frame frame = new Frame(
                64,
                64,
                Studio.run("render", "cross-dissolve", "--from", far, "--at", 0, "--size", "64x64", "-o", "-")
                        .bytes());
        assertThat(frame.mean(3)).isBetween(0.3, 0.7);
        assertThat(frame.red(32, 32)).isGreaterThan(100);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `"asset"` | `"extensionsRequired": ["KHR_draco_mesh_compression"], "asset"` | needs KHR_draco_mesh_compression
            `"mesh": 0` | `"mesh": 0, "children": [0]` | loop
            `"count": 6` | `"count": 40000000` | over the limit of 10 million
            `"count": 4, "type": "VEC3"` | `"count": 2, "type": "VEC3"` | vertex that does not exist
            `data:application/octet-stream;base64,` | `square.bin","name":"` | square.bin is missing
            `"scenes"` | `scenes` | not a whole glTF
            """)
    void aFaultyModelIsRefusedByNameAndCause(String sound, String faulty, String cause) throws IOException {
        Path file = square("{}");
        Files.writeString(file, Files.readString(file).replace(sound, faulty));
        assertThatThrownBy(() -> render("{'layer': 'A', 'model': '" + file + "'}"))
                .isInstanceOf(WipelineException.class)
                .hasMessageContainingAll("square.gltf", cause);
    }

    /** A rough white square gives 1 / pi of its lux. 683 lumens are one of Blender's watts. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type': 'directional', 'intensity': 1.1 | 188 | 188
            'type': 'directional', 'intensity': 751 | 188 | 188
            'type': 'point', 'intensity': 4.4 | 188 | 185
            'type': 'spot', 'intensity': 4.4, 'spot': {'innerConeAngle': 0.1, 'outerConeAngle': 0.15} | 188 | 108
            """)
    void aFilesOwnLightsShine(String light, int middle, int aside) {
        Path file = gltf(
                "{'pbrMetallicRoughness': {'metallicFactor': 0}, 'extensions': {'KHR_materials_clearcoat': {}}}",
                "'extensionsRequired': ['KHR_lights_punctual', 'KHR_materials_clearcoat'], 'extensions': {'KHR_lights_punctual': {'lights': [{"
                        + light + "}]}},"
                        + "'scenes': [{'nodes': [0, 1]}], 'nodes': [{'mesh': 0}, {'translation': [0, 0, 2], 'extensions': {'KHR_lights_punctual': {'light': 0}}}]");

        render("{'layer': 'A', 'model': '" + file + "'}")
                .assertPixel(32, 32, 2, Frame.grey(middle))
                .assertPixel(45, 32, 2, Frame.grey(aside));
    }

    @Test
    void specularGlossinessGivesItsOwnColour() {
        Path file = square(
                "{'pbrMetallicRoughness': {'baseColorFactor': [0, 0, 1, 1]}, 'extensions': {'KHR_materials_pbrSpecularGlossiness': {'diffuseFactor': [0.5, 0, 0, 1], 'specularFactor': [0, 0, 0]}}}");

        render("{'layer': 'A', 'model': '" + file + "'}, {'layer': 'A', 'light': 'ambient'}")
                .assertPixel(32, 32, 1, 188, 0, 0);
    }

    /** The map leans 60 degrees to the right or upwards, where the sun is: a flat square would get half of its light. */
    @ParameterizedTest
    @CsvSource({"238, 128, 60, 0", "128, 238, 0, 60"})
    void aNormalMapTurnsASurfaceToTheLight(int red, int green, int azimuth, int elevation) {
        Path file = textured("'normalTexture'", Frame.rgba(red, green, 191));

        render("{'layer': 'A', 'model': '" + file
                        + "'}, {'layer': 'A', 'light': 'directional', 'intensity': 0.5, 'shadow': false, 'azimuth': "
                        + azimuth + ", 'elevation': " + elevation + "}")
                .assertPixel(32, 32, 2, Frame.grey(188));
    }

    @Test
    void anOcclusionMapShadesAmbientLight() {
        render("{'layer': 'A', 'model': '" + textured("'occlusionTexture'", Frame.rgba(128, 0, 0))
                        + "'}, {'layer': 'A', 'light': 'ambient'}")
                .assertPixel(32, 32, 1, Frame.grey(188));
    }

    /** The square moves right by half a unit in a second, by itself or with the one joint of its skin. */
    @ParameterizedTest
    @CsvSource({
        "LINEAR, false, 0.25, 4",
        "LINEAR, true, 0.75, 12",
        "LINEAR, true, 1.5, 8",
        "STEP, false, 0.75, 0",
        "CUBICSPLINE, false, 0.5, 8"
    })
    void anAnimationPlaysOnTheTimeline(String interpolation, boolean skinned, double seconds, int pixels)
            throws IOException {
        boolean spline = interpolation.equals("CUBICSPLINE");
        ByteBuffer data = ByteBuffer.allocate(224)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putFloat(4, 1)
                .putFloat(spline ? 56 : 20, 0.5f);
        IntStream.range(0, 4).forEach(i -> data.putFloat(96 + 16 * i, 1).putFloat(160 + 20 * i, 1));
        Path file = gltf(
                "{'extensions': {'KHR_materials_unlit': {}}}",
                "'scenes': [{'nodes': [0, 1]}], 'skins': [{'joints': [1], 'inverseBindMatrices': 7}], 'nodes': [{'mesh': 0"
                        + (skinned ? ", 'skin': 0" : "") + "}, {}],"
                        + "'animations': [{'name': 'Slide', 'samplers': [{'input': 3, 'output': 4, 'interpolation': '"
                        + interpolation
                        + "'}], 'channels': [{'sampler': 0, 'target': {'node': " + (skinned ? 1 : 0)
                        + ", 'path': 'translation'}}]}]");
        String accessor = ", {'bufferView': 1, 'byteOffset': %s, 'componentType': %s, 'count': %s, 'type': '%s'}";
        Files.writeString(
                file,
                Files.readString(file)
                        .replace('"', '\'')
                        .replace("'TEXCOORD_0': 1", "'JOINTS_0': 5, 'WEIGHTS_0': 6")
                        .replace(
                                "'SCALAR'}",
                                "'SCALAR'}" + accessor.formatted(0, 5126, 2, "SCALAR")
                                        + accessor.formatted(8, 5126, spline ? 6 : 2, "VEC3")
                                        + accessor.formatted(80, 5121, 4, "VEC4")
                                        + accessor.formatted(96, 5126, 4, "VEC4")
                                        + accessor.formatted(160, 5126, 1, "MAT4"))
                        .replace("86}], 'buffers'", "86}, {'buffer': 1, 'byteLength': 224}], 'buffers'")
                        .replace(
                                BUFFER + "'}",
                                BUFFER + "'}, {'byteLength': 224, 'uri': 'data:application/octet-stream;base64,"
                                        + Base64.getEncoder().encodeToString(data.array()) + "'}")
                        .replace('\'', '"'));
        String item = "{'layer': 'A', 'model': '" + file + "'%s}";
        Function<String, Design> designOf = more -> Studio.design(FRONT + ", 'items': [" + item.formatted(more)
                + "], 'transitions': [{'from': {'layers': ['A']}, 'cut': 0, 'duration': 2.0167}]");

        Studio.render(designOf.apply(""), seconds / 2, 64, 64)
                .assertPixel(15 + pixels, 32, 0, 0, 0, 0, 0)
                .assertPixel(16 + pixels, 32, 0, Frame.grey(255));
        Studio.render(designOf.apply(", 'animations': []"), seconds / 2, 64, 64)
                .assertPixel(16, 32, 0, Frame.grey(255));
    }

    @Test
    void aModelThatGltfpackHasCompressedIsRead() {
        Path packed = Studio.scratch("packed.glb");
        Studio.program("gltfpack", "-cc", "-i", square("{'extensions': {'KHR_materials_unlit': {}}}"), "-o", packed);

        assertThat(packed).content(StandardCharsets.ISO_8859_1).contains("meshopt_compression");
        assertThat(render("{'layer': 'A', 'model': '" + packed + "'}").mean(3)).isCloseTo(0.25, within(0.002));
    }

    @Test
    void aVertexAtInfinityIsRefused() throws IOException {
        byte[] faulty = squareBuffer();
        ByteBuffer.wrap(faulty).order(ByteOrder.LITTLE_ENDIAN).putFloat(Float.POSITIVE_INFINITY);
        Path file = square("{}");
        Files.writeString(
                file, Files.readString(file).replace(BUFFER, Base64.getEncoder().encodeToString(faulty)));
        assertThatThrownBy(() -> render("{'layer': 'A', 'model': '" + file + "'}"))
                .hasMessageContainingAll("square.gltf", "no finite position");
    }

    @Test
    void noFileMakesTheProductOpenAnAddress() throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            String address = "http://localhost:" + listener.getLocalPort() + "/a";
            Path model = square("{}");
            Files.writeString(model, Files.readString(model).replaceFirst("data:[^\"]*", address + ".bin"));
            Path playlist = Studio.writeText(
                    Studio.scratch("list.mp4"),
                    "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + address + ".ts\n#EXT-X-ENDLIST\n");
            Path drawing = Studio.writeText(Studio.scratch("a.svg"), """
                    <?xml-stylesheet href="%1$s.css"?><!DOCTYPE svg SYSTEM "%1$s.dtd"><svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
                    <style>@import url(%1$s.css);</style><image href="%1$s.png" width="9" height="9"/><use href="%1$s.svg#a"/></svg>""".formatted(address));
            assertThat(Stream.of(model, playlist, drawing)
                            .map(file -> Studio.run(
                                            "render", "iris", "--from", file, "--at", 0, "--size", "8x8", "-o", "-")
                                    .status()))
                    .containsExactly(1, 1, 0);
            listener.setSoTimeout(100);
            assertThatThrownBy(listener::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    /** The view is two units square, so a unit is 32 pixels. */
    private static Frame render(String items) {
        return Studio.render(
                Studio.design(FRONT + ", 'items': [" + items
                        + "], 'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': []}}]"),
                0,
                64,
                64);
    }

    /** Its one texture is a WebP. */
    private static Path textured(String slot, double[] texel) {
        Path webp = Clips.make("a.webp", "-i", Frame.of(4, 4, (_, _) -> texel).save(), "-lossless 1 -pix_fmt bgra");
        return gltf(
                "{'pbrMetallicRoughness': {'metallicFactor': 0}, " + slot + ": {'index': 0}}",
                "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}], 'extensionsRequired': ['EXT_texture_webp'], 'textures': [{'extensions': {'EXT_texture_webp': {'source': 0}}}],"
                        + "'images': [{'uri': 'data:image/webp;base64,"
                        + Base64.getEncoder().encodeToString(Studio.unchecked(() -> Files.readAllBytes(webp))) + "'}]");
    }

    private static Path square(String material) {
        return gltf(material, "'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}]");
    }

    private static Path gltf(String material, String more) {
        return Studio.writeText(Studio.scratch("square.gltf"), """
                {'asset': {'version': '2.0'}, 'materials': [%s], %s,
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 2, 'material': 0}]}],
                 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}, {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},
                   {'bufferView': 0, 'byteOffset': 80, 'componentType': 5121, 'count': 6, 'type': 'SCALAR'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': 86}], 'buffers': [{'byteLength': 86, 'uri': 'data:application/octet-stream;base64,%s'}]}""".formatted(material, more, BUFFER)
                .replace('\'', '"'));
    }

    private static byte[] squareBuffer() {
        ByteBuffer buffer = ByteBuffer.allocate(86).order(ByteOrder.LITTLE_ENDIAN);
        DoubleStream.of(-0.5, -0.5, 0, 0.5, -0.5, 0, 0.5, 0.5, 0, -0.5, 0.5, 0, 0, 1, 1, 1, 1, 0, 0, 0)
                .forEach(number -> buffer.putFloat((float) number));
        return buffer.put(new byte[] {0, 1, 2, 0, 2, 3}).array();
    }
}
