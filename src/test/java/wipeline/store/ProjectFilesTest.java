package wipeline.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.LayerEdits;
import wipeline.edit.TransitionEdits;
import wipeline.effect.Folders;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.model.Size;
import wipeline.model.Transition;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;

class ProjectFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'transitions': [{'sofness': 0.2}] | transitions.0.sofness: unknown key "sofness"; did you mean "softness"?
            'transitions': [{'from': {'layer': []}}] | transitions.0.from.layer: unknown key "layer"; did you mean "layers"?
            'transitions': [{'softness': 'lots'}] | transitions.0.softness: expected a number but found "lots"
            'transitions': [{'softness': -1}] | -1 is outside the limits
            'transitions': [{'softness': 1e999}] | outside the limits
            'transitions': [{'masks': [{'effect': 'liner'}]}] | masks.0.effect: unknown effect "liner"; did you mean "linear"?
            'transitions': [{'masks': [{'effect': 'blur'}]}] | "blur" is a filter, not a mask
            'transitions': [{'masks': [{'effect': 'linear', 'params': {'angel': 3}}]}] | did you mean "angle"?
            'transitions': [{'cut': {'keys': [{'time': 0, 'value': 0, 'easing': 'ease-inn'}]}}] | cut.keys.0.easing: unknown easing
            'transitions': [{'cut': {'keys': []}}] | at least one key
            'transitions': [{'cut': {'keys': [{'time': 0, 'value': 0}, {'time': 0, 'value': 1}]}}] | same time
            'transitions': [{'tint': 'red'}] | write #rrggbb
            'transitions': [{'duration': 601}] | 600
            'canvas': {'width': 8193}, 'transitions': [{}] | canvas.width: 8193 is outside the limits, 1 to 8192
            'transitions': [] | at least one transition
            'items': [{'layer': 'Day', 'color': '#fff'}], 'transitions': [{'to': {'layers': ['Dya']}}] | did you mean "Day"?
            'items': [{'layer': 'Day', 'colour': '#fff'}], 'transitions': [{}] | did you mean "color"?
            'items': [{'layer': 'A', 'image': 'https://localhost/a.png'}], 'transitions': [{}] | network address
            'items': [{'layer': 'A', 'image': '//localhost/a.png'}], 'transitions': [{}] | network address
            'transitions': [{'softness': 0, 'softness': 1}] | Duplicate
            'transitions': [{'sound': {'file': {'name': 'a.wav', 'base64': 'a!b'}}}] | the embedded file is damaged
            """)
    void aFaultIsNamedWithItsFileAndPlace(String members, String message) {
        Path file = Studio.write(folder.resolve("faulty.wipe"), members);
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(WipelineException.class)
                .hasMessageStartingWith(file + ": ")
                .hasMessageContaining(message);
    }

    @Test
    void anEnginesShaderIsNamedForWhatItIs() {
        Path file = Studio.writeText(folder.resolve("wipe.gdshader"), "shader_type canvas_item;");

        assertThatThrownBy(() -> read(file)).hasMessageContaining("is a Godot or Unity shader");
    }

    static Stream<Arguments> refusedTexts() {
        String many =
                "{\"format\": 1, \"transitions\": [{\"masks\": [" + "{\"effect\": \"linear\"},".repeat(17) + "]}]}";
        String keys = IntStream.rangeClosed(0, 100_000)
                .mapToObj(i -> "{\"time\": " + i / 1e5 + ", \"value\": 0}")
                .collect(joining(","));
        return Stream.of(
                Arguments.of("", "empty"),
                Arguments.of(
                        "{\"format\": 1,\n \"transitions\": [{\"name\": \"Du",
                        "line 2, column 30: the file is cut off"),
                Arguments.of("{\"format\": 3, \"novelty\": 1}", "format 3"),
                Arguments.of("[".repeat(100), "64 levels"),
                Arguments.of(many, "17 masks are over the limit of 16"),
                Arguments.of("{\"format\": 1, \"items\": [" + "{},".repeat(10_001) + "]}", "10000 items"),
                Arguments.of(
                        "{\"format\": 1, \"transitions\": [{\"cut\": {\"keys\": [" + keys + "]}}]}", "100000 keys"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusedTexts")
    void brokenOrOversizedTextIsRefusedByCause(String text, String message) {
        assertThatThrownBy(() -> read(Studio.writeText(folder.resolve("a.wipe"), text)))
                .isInstanceOf(WipelineException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeACleanOne() throws IOException {
        String clean =
                "{\"format\": 1,\n\"items\": [{\"layer\": \"夜\", \"image\": \"média/a b.png\"}],\n\"transitions\": [{\"softness\": 0.5}]}";
        Project expected = read(Studio.writeText(folder.resolve("clean.wipe"), clean));
        String typed = "\uFEFF// Mine\r\n"
                + clean.replace("\n", "\r\n").replace("0.5}", ".5,}").replace("/", "\\\\");
        assertThat(read(Studio.writeText(folder.resolve("TYPED.WIPE"), typed))).isEqualTo(expected);
        assertThat(read(Files.writeString(folder.resolve("wide.wipe"), clean, StandardCharsets.UTF_16)))
                .isEqualTo(expected);
    }

    @Test
    void handlesStandForABezier() {
        Design design = Studio.design(
                "'transitions': [{'cut': {'keys': [{'time': 0, 'value': 0, 'out': [0.42, 0]}, {'time': 1, 'value': 1, 'in': [0.58, 1]}]}}]");
        assertThat(design.moment(0.25).cut()).isCloseTo(0.1292, within(1e-4));
    }

    static List<Path> shipped() {
        return Stream.of("samples", "templates", "presets")
                .flatMap(name -> Folders.filesIn(Path.of("projects", name), "wipe").stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void everyShippedProjectSurvivesSavingElsewhere(Path file) {
        Project project = read(file);
        Studio.FILES.write(project, folder.resolve("copy.wipe"));
        assertThat(read(folder.resolve("copy.wipe"))).isEqualTo(project);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void filesAreTheSameInEveryLocale(String language) {
        Supplier<byte[]> saved = () -> {
            ProjectFiles fresh = Studio.LOCATIONS.library().files();
            fresh.write(
                    fresh.read(Path.of("projects/samples/lighthouse.wipe"), Strictness.RENDER),
                    folder.resolve("a.wipe"));
            return Studio.unchecked(() -> Files.readAllBytes(folder.resolve("a.wipe")));
        };
        assertThat(Studio.inLocale(language, saved)).isEqualTo(Studio.inLocale("en-US", saved));
    }

    @Test
    void aMovedFolderKeepsItsMedia() throws IOException {
        Path first = Studio.write(
                folder.resolve("here/a.wipe"),
                "'items': [{'layer': 'A', 'image': 'media/x.png'}], 'transitions': [{}]");
        Studio.FILES.write(read(first), folder.resolve("here/sub/b.wipe"));
        Files.move(folder.resolve("here"), folder.resolve("there"));
        assertThat(read(folder.resolve("there/sub/b.wipe")).linkedFiles())
                .containsExactly(new Asset.Linked(folder.resolve("there/media/x.png")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"desk/link.wipe", "desk/folder/a.wipe"})
    void mediaIsFoundFromWhereTheProjectReallyIs(String spelling) {
        Path picture = Studio.writeText(folder.resolve("work/media/a.png"), "");
        Path real = Studio.write(
                folder.resolve("work/projects/a.wipe"),
                "'items': [{'layer': 'A', 'image': '../media/a.png'}], 'transitions': [{}]");
        Studio.writeText(folder.resolve("desk/media/a.png"), "");
        Studio.link(folder.resolve("desk/link.wipe"), real);
        Studio.link(folder.resolve("desk/folder"), real.getParent());
        Project project = read(folder.resolve(spelling));
        assertThat(project.linkedFiles()).containsExactly(new Asset.Linked(picture));

        Design more = LayerEdits.addAtBack(
                Design.of(project), "B", List.of(Item.showing(folder.resolve("desk/folder/b.png"), ItemKind.IMAGE)));
        Studio.FILES.write(more.project(), folder.resolve(spelling));
        assertThat(real).content().contains("\"../media/a.png\"", "\"b.png\"");
    }

    @Test
    void aProjectThatTheFirstReleaseSavedThroughALinkStillFindsItsMedia() {
        Path real = Studio.write(
                folder.resolve("work/a.wipe"), "'items': [{'layer': 'A', 'image': '../a.png'}], 'transitions': [{}]");
        Path picture = Studio.writeText(folder.resolve("desk/a.png"), "");
        Path link = Studio.link(folder.resolve("desk/folder"), real.getParent());
        assertThat(read(link.resolve("a.wipe")).linkedFiles()).containsExactly(new Asset.Linked(picture));
    }

    /** Opens a project with a large clip in it, and saves it again. */
    static final class Resaver {
        public static void main(String[] arguments) {
            Path file = Path.of(arguments[0]);
            ProjectFiles files = new Locations(file, file.getParent()).library().files();
            files.write(files.read(file, Strictness.EDIT), Path.of(arguments[1]));
        }
    }

    @Test
    void anEmbeddedClipNeedsLittleMoreMemoryThanItsSize() {
        byte[] clip = new byte[40 << 20];
        new Random(1).nextBytes(clip);
        Studio.FILES.write(
                Project.of(Transition.named("A").with(Blend.SOUND, new Asset.Embedded("a.wav", clip))),
                folder.resolve("a.wipe"));
        List<String> command = Studio.java(Resaver.class, folder.resolve("a.wipe"), folder.resolve("b.wipe"));
        Studio.program(Lists.inserted(command, 1, "-Xmx160m").toArray());
        assertThat(folder.resolve("b.wipe")).hasSameBinaryContentAs(folder.resolve("a.wipe"));
    }

    @Test
    void anEffectThatThisMachineLacksIsFlaggedAndKept() throws IOException {
        Path file = Studio.write(
                folder.resolve("a.wipe"),
                "'transitions': [{'masks': [{'effect': 'theirs', 'params': {'size': [1, 2.5]}, 'invert': true}]}]");
        Project project = Studio.FILES.read(file, Strictness.EDIT);
        Diagnostics findings = Studio.onRenderThread(renderer ->
                renderer.draw(Shot.forScreen(Design.of(project), 0.5, new Size(8, 8), View.RESULT), RenderMode.FINAL));
        assertThat(findings.errors()).singleElement().asString().contains("theirs");
        Studio.FILES.write(project, file);
        assertThat(Files.readString(file))
                .contains("{ \"effect\": \"theirs\", \"invert\": true, \"params\": { \"size\": [1, 2.5] } }");
    }

    @Test
    void aPresetCarriesItsFilesAndEffectsButNoScene() throws IOException {
        Studio.writeText(
                folder.resolve("user/effects/mine.glsl"),
                "// Mask: Mine\n// Top first.\nfloat mask(vec2 uv) { return 1.0 - uv.y; }");
        Path logo = Frame.of(4, 4, (_, _) -> Frame.rgba(0, 255, 0)).save(folder.resolve("logo.png"));
        Path file = Studio.write(folder.resolve("a.wipe"), """
                'swatches': {'Brand': '#ff0000', 'Unused': '#123456'}, 'items': [{'layer': 'A', 'image': 'scene.png'}],
                'transitions': [{'from': {'layers': ['A']}, 'tint': 'Brand', 'masks': [{'effect': 'mine'}], 'artwork': [{'image': 'logo.png', 'scale': 0.25}]}]""");
        ProjectFiles theirs = new Locations(Studio.LOCATIONS.home(), folder.resolve("user"))
                .library()
                .files();
        theirs.write(Presets.of(Design.of(theirs.read(file, Strictness.RENDER))), folder.resolve("preset.wipe"));
        Files.delete(logo);

        Project preset = read(folder.resolve("preset.wipe"));
        assertThat(preset.items()).isEmpty();
        assertThat(preset.swatches()).containsOnlyKeys("Brand");
        Design applied = TransitionEdits.applyPreset(
                Studio.between(Studio.color("#000000"), Studio.color("#ffffff"), ""), preset);
        Studio.render(applied, 0.5, 40, 40)
                .assertPixel(2, 2, 0, 255, 0, 0)
                .assertPixel(2, 37, 0, 0, 0, 0)
                .assertPixel(20, 20, 0, 0, 255, 0);
    }

    @Test
    void aSharedPresetCanNeitherReadNorWriteOutsideItself() {
        Path prying = Studio.write(
                folder.resolve("downloads/a.wipe"), "'transitions': [{'artwork': [{'image': '../private.png'}]}]");
        assertThatThrownBy(() -> Presets.requireContained(read(prying), prying))
                .hasMessageContaining("private.png, outside its own folder");
        Studio.unchecked(() -> Files.createSymbolicLink(
                folder.resolve("downloads/link.png"), Studio.writeText(folder.resolve("private.png"), "Mine")));
        Path linking = Studio.write(
                folder.resolve("downloads/c.wipe"), "'transitions': [{'artwork': [{'image': 'link.png'}]}]");
        assertThatThrownBy(() -> Presets.requireContained(read(linking), linking))
                .hasMessageContaining("link.png, outside its own folder");
        Project writing = read(Studio.write(
                folder.resolve("b.wipe"),
                "'transitions': [{'exports': [{'target': 'preset', 'path': '../yours.wipe'}]}]"));
        assertThat(TransitionEdits.applyPreset(Studio.design("'transitions': [{}]"), writing)
                        .transition()
                        .exports())
                .isEmpty();
    }

    private static Project read(Path file) {
        return Studio.FILES.read(file, Strictness.RENDER);
    }
}
