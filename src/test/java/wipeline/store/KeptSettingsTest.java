package wipeline.store;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Studio;
import wipeline.edit.StackEdits;
import wipeline.edit.SwatchEdits;
import wipeline.model.Design;
import wipeline.model.Part;
import wipeline.model.Stack;

/** No value or key is lost because its effect is broken, missing or changed. */
class KeptSettingsTest {
    private static final String BODY = "\nvec4 transition(vec2 uv) { return vec4(vec3(gain), 1.0); }";
    private static final String SOUND = "uniform float gain; // = 1" + BODY;
    private static final String KEYS = "{'keys': [{'time': 0, 'value': 0.2}, {'time': 1, 'value': 0.6}]}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                SOUND + "float f() {",
                "uniform float gai;" + BODY,
                "uniform vec2 gain;" + BODY,
                "uniform int gain;" + BODY,
                ""
            })
    void aShadersKeysOutliveAnyTextAndASave(String typed) {
        Design design = Studio.design("'transitions': [{'shader': {'source': '" + SOUND.replace("\n", "\\n")
                + "', 'params': {'gain': " + KEYS + "}, 'expose': ['params.gain']}}]");
        Design reopened = savedAndOpened(StackEdits.setShaderSource(design, typed), Studio.FILES);
        assertThat(reopened.transition().parts(Stack.SHADER).getFirst().unusedNames())
                .containsExactly("gain");
        Design mended = StackEdits.setShaderSource(reopened, SOUND);
        assertThat(mended).isEqualTo(design);
        Studio.render(mended, 0.5, 4, 4).assertAll(1, 102, 102, 102);
    }

    @Test
    void twoFormsOfOneUniformAreBothKept() {
        Design design = Studio.design(
                "'transitions': [{'shader': {'source': 'uniform vec2 gain; vec4 transition(vec2 uv) { return vec4(0.0); }', 'params': {'gain': [1, 2]}, 'unused': {'gain': "
                        + KEYS + "}}}]");
        Design neither = savedAndOpened(StackEdits.setShaderSource(design, "uniform vec3 gain;" + BODY), Studio.FILES);
        Studio.render(StackEdits.setShaderSource(neither, SOUND), 0.5, 4, 4).assertAll(1, 102, 102, 102);
        assertThat(StackEdits.setShaderSource(
                        neither,
                        design.transition()
                                .parts(Stack.SHADER)
                                .getFirst()
                                .effect()
                                .source()))
                .isEqualTo(design);
    }

    @Test
    void aMissingEffectsSettingsFollowTheProjectAndWorkWhereItIs() {
        Path file = Studio.write(
                folder.resolve("a/first.wipe"),
                "'swatches': {'Brand': '#f00'}, 'transitions': [{'masks': [{'effect': 'mine', 'invert': true, 'expose': ['params.gain', 'params.spare'], 'params': {'gain': "
                        + KEYS
                        + ", 'tone': 'Brand', 'ink': 'ink.png', 'form': 'hard', 'flip': true, 'at': [0.1, 0.2]}}]}]");
        Design away = Design.of(Studio.FILES.read(file, Strictness.EDIT));
        assertThat(away.transition().parts(Stack.MASKS)).singleElement().matches(Part::isSkipped);
        Studio.FILES.write(SwatchEdits.rename(away, "Brand", "Ours").project(), folder.resolve("second.wipe"));

        ProjectFiles home = filesWith(
                "float gain; // percent = 1",
                "float spare; // percent = 1",
                "vec4 tone; // color = #000",
                "sampler2D ink; // map",
                "int form; // choice = soft hard",
                "bool flip; // toggle",
                "vec2 at; // point = 0 0");
        assertThat(home.read(folder.resolve("second.wipe"), Strictness.RENDER))
                .isEqualTo(SwatchEdits.rename(Design.of(home.read(file, Strictness.RENDER)), "Brand", "Ours")
                        .project());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "float other; // percent = 1",
                "float gain; // percent = 0; slider 0 0.5",
                "float gain; // nonsense"
            })
    void aProjectOpensAfterItsUsersEffectHasChanged(String declaration) {
        Path file = Studio.write(
                folder.resolve("first.wipe"),
                "'transitions': [{'masks': [{'effect': 'mine', 'params': {'gain': " + KEYS + "}}]}]");
        ProjectFiles changed = filesWith(declaration);
        savedAndOpened(Design.of(changed.read(file, Strictness.EDIT)), changed);
        ProjectFiles restored = filesWith("float gain; // percent = 1");
        assertThat(restored.read(folder.resolve("saved.wipe"), Strictness.RENDER))
                .isEqualTo(restored.read(file, Strictness.RENDER));
    }

    @Test
    void anEmbeddedEffectThatCannotBeReadKeepsItsSource() {
        Path file = Studio.write(
                folder.resolve("first.wipe"),
                "'transitions': [{'masks': [{'effect': 'theirs', 'source': 'nonsense', 'params': {'gain': 3}}]}]");
        savedAndOpened(Design.of(Studio.FILES.read(file, Strictness.EDIT)), Studio.FILES);
        assertThat(folder.resolve("saved.wipe")).content().contains("\"nonsense\"", "\"gain\": 3");
    }

    private Design savedAndOpened(Design design, ProjectFiles files) {
        files.write(design.project(), folder.resolve("saved.wipe"));
        Design opened = Design.of(files.read(folder.resolve("saved.wipe"), Strictness.EDIT));
        assertThat(opened).isEqualTo(design);
        return opened;
    }

    private ProjectFiles filesWith(String... uniforms) {
        Studio.writeText(
                folder.resolve("user/effects/mine.glsl"),
                Stream.of(uniforms)
                        .map(uniform -> "// Label: Help.\nuniform " + uniform + "\n")
                        .collect(joining("", "// Mask: Mine\n// Help.\n\n", "float mask(vec2 uv) { return uv.x; }")));
        return new Locations(Studio.LOCATIONS.home(), folder.resolve("user"))
                .library()
                .files();
    }
}
