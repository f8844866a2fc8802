package wipeline.effect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.TransitionEdits;
import wipeline.model.Design;
import wipeline.model.Easing;
import wipeline.model.Effect;
import wipeline.model.Key;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Rgba;
import wipeline.model.Stack;
import wipeline.model.Track;
import wipeline.model.Value;
import wipeline.problem.WipelineException;
import wipeline.store.ShaderImport;

class GlTransitionTest {
    private static final String PLAIN =
            "vec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }";

    @Test
    void readsDefaultsInEverySpelling() {
        Effect effect = GlTransition.parse("t", """
                \uFEFF// Author: Someone\r
                uniform float a; // = 0.5 ; // a remark
                uniform float b /* = 1 */, c /* = -2. */;
                uniform vec2 d, e; //=vec2(3.)
                uniform ivec2 f;// = ivec2(4, 5)
                uniform bool g; // = true
                uniform vec3 color /* = vec3(1.0, 0.0, 0.0) */;
                uniform float h;
                """ + PLAIN);
        assertThat(effect.parameters())
                .extracting(Parameter::fallback)
                .containsExactly(
                        Value.of(0.5),
                        Value.of(1),
                        Value.of(-2),
                        Value.of(3, 3),
                        Value.of(3, 3),
                        Value.of(4, 5),
                        new Value.Flag(true),
                        Rgba.parse("#f00"),
                        Value.of(0));
        assertThat(effect.help()).contains("Author: Someone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            void f() { while (true) {} } | never end
            void f() { for (;;) {} } | must count
            void f() { for (int i = 0; i < 100000; i++) {} } | more than the limit
            void f() { for (int i = 0; i < 8; i--) {} } | more than the limit
            void f() { for (float i = 1e9; i < 1000000010.0; i += 1.0) {} } | more than the limit
            void f() { for (int i = 0; i < 8; i += 1 / 2) {} } | more than the limit
            void f() { for (int i = 0; i < 8; i++) { i = 0; } } | own counter
            void f() { for (int i = 0; i < 8; i++) { --(i); } } | own counter
            void g(inout int n) { n = 0; } void f() { for (int i = 0; i < 8; i++) g(i); } | own counter
            uniform int n; void f() { for (int i = 0; i < n; i++) {} } | constant bounds
            const int n = 2; void f(int n) { for (int i = 0; i < n; i++) {} } | constant bounds
            void f() { for (int i = 0; i < 999; i++) for (int j = 0; j < 999; j++) {} } | too much work
            void g() { for (int i = 0; i < 999; i++) {} } void f() { for (int j = 0; j < 999; j++) g(); } | too much work
            void f() { f(); } | call itself
            `#include "other.glsl"` | not allowed
            float big[99999999]; | at most
            uniform mat4 m; | plain float
            uniform vec2 v; // = vec2(1, 2, 3) | 2 numbers
            uniform float v; // = lots | not a number
            uniform float progress; | declared already
            void f() { ) | expected
            """)
    void refusesWhatCouldHangOrMakesNoSense(String code, String cause) {
        assertThatThrownBy(() -> GlTransition.parse("t", "\n" + code + "\n" + PLAIN))
                .isInstanceOf(WipelineException.class)
                .hasMessageStartingWith("line 2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void refusesCallsThatMultiplyWithoutALoop() {
        String doubling = IntStream.range(1, 40)
                .mapToObj(i -> "float f%d() { return f%d() + f%d(); }\n".formatted(i, i - 1, i - 1))
                .collect(joining());
        assertThatThrownBy(() -> GlTransition.parse("t", "float f0() { return 1.0; }\n" + doubling + PLAIN))
                .hasMessageContaining("too long to compile");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sin(x)", "atan(x, 0.3)", "getFromColor(vec2(x)).r"})
    void refusesATreeOfCallsThatRunsQuicklyButCompilesForMinutes(String leaf) {
        String tree = IntStream.range(1, 13)
                .mapToObj(i -> "float f%d(float x) { return f%d(x) + f%d(x * 1.1); }\n".formatted(i, i - 1, i - 1))
                .collect(joining());
        assertThatThrownBy(() -> GlTransition.parse("t", "float f0(float x) { return " + leaf + "; }\n" + tree + PLAIN))
                .hasMessageMatching("line \\d+: .*too long to compile.*");
    }

    @Test
    void aCompileErrorIsOnTheAuthorsOwnLineAndUnderTheirOwnNames() {
        String head =
                "uniform float size; // = 1\nfloat twice(float x) { return 2.0 * x; }\n\nvec4 transition(vec2 uv) {\n";
        assertThatThrownBy(() -> withShader(head + "return twice(uv, size);\n}"))
                .hasMessage("line 5: there is no function twice(vec2, float)");
    }

    @Test
    void aParameterCanBeKeyedAndALocalMayHideIt() {
        Design design = withShader("""
                uniform float level; // = 0
                float halved(float x) { float level = x / 2.0, progress = 1.0; return level * progress; }
                vec4 transition(vec2 uv) { return vec4(level, halved(level), progress, 1.0); }""");
        Property level = new Property(
                design.transition().ownersIn(Stack.SHADER).getFirst(),
                design.transition().parts(Stack.SHADER).getFirst().parameters().getFirst());
        Design keyed = design.with(
                level, Track.of(new Key(0, Value.of(1), Easing.LINEAR), new Key(1, Value.of(0), Easing.LINEAR)));
        Studio.render(keyed, 0.2, 4, 4).assertAll(1, 204, 102, 51);
    }

    @Test
    void everyPublishedTransitionRenders() {
        Path published = Studio.npmPackages().resolve("gl-transitions");
        List<String> problems = new ArrayList<>();
        List<Project> shaders = ShaderImport.read(published.resolve("gl-transitions.json"), problems::add);
        assertThat(problems).isEmpty();
        assertThat(shaders)
                .hasSize(125)
                .containsExactlyInAnyOrderElementsOf(
                        ShaderImport.read(published.resolve("transitions"), problems::add));

        Frame from = Frame.telltale(96, 54, 0);
        Frame to = Frame.telltale(96, 54, 1);
        Design scene = Studio.between(Studio.image(from.save()), Studio.image(to.save()), "");
        List<String> inexact = shaders.stream()
                .filter(shader -> {
                    Design design = TransitionEdits.applyPreset(scene, shader);
                    return Studio.render(design, 0, 96, 54).shareNear(from, 1) < 1
                            || Studio.render(design, 1, 96, 54).shareNear(to, 1) < 1;
                })
                .map(shader -> shader.transitions().getFirst().name())
                .toList();
        // By their own formulas, these do not quite start on From or end on To.
        assertThat(inexact)
                .containsExactlyInAnyOrder(
                        "AdvancedMosaic",
                        "BlockDissolve",
                        "InvertedPageCurl",
                        "Radial",
                        "tangentMotionBlur",
                        "undulatingBurnOut");
    }

    private static Design withShader(String source) {
        return Studio.between(Studio.color("#000"), Studio.color("#fff"), "")
                .mapTransition(transition ->
                        transition.withParts(Stack.SHADER, List.of(Part.of(GlTransition.parse("t", source)))));
    }
}
