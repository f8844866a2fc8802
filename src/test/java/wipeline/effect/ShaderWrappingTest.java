package wipeline.effect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.StackEdits;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Stack;

/** Shaders pasted from Shadertoy or from ISF. */
class ShaderWrappingTest {
    @Test
    void aShadertoyShaderHasItsChannelsAsTheSidesAndYUp() {
        Design design = withShader("""
                vec4 sampled(sampler2D channel, vec2 uv) { return texture(channel, uv); }
                void mainImage(out vec4 fragColor, in vec2 fragCoord) {
                  vec2 uv = fragCoord / iResolution.xy;
                  fragColor = uv.y < iTime ? sampled(iChannel1, uv) : sampled(iChannel0, uv);
                  fragColor.a = 0.0;
                }""");
        assertThat(rowsOf(design)).containsExactly("timeSpan", "timeOffset");
        Studio.render(design, 0.25, 192, 108)
                .assertMatches((x, y) -> (y >= 81 ? Samples.TO : Samples.FROM).at(x, y), 1);
    }

    @Test
    void anIsfTransitionHasItsInputsAsRows() {
        Design design = withShader("""
                /*{"INPUTS": [{"NAME": "startImage", "TYPE": "image"}, {"NAME": "endImage", "TYPE": "image"}, {"NAME": "progress", "TYPE": "float"},
                  {"NAME": "gain", "TYPE": "float", "DEFAULT": 2, "MIN": 0, "MAX": 4}, {"NAME": "flipped", "TYPE": "bool", "DEFAULT": true}]}*/
                void main() {
                  float along = flipped ? 1.0 - isf_FragNormCoord.x : isf_FragNormCoord.x;
                  gl_FragColor = along < progress * gain ? IMG_THIS_PIXEL(endImage) : IMG_NORM_PIXEL(startImage, isf_FragNormCoord);
                }""");
        assertThat(rowsOf(design)).containsExactly("gain", "flipped");
        Studio.render(design, 0.125, 192, 108)
                .assertMatches((x, y) -> (x >= 144 ? Samples.TO : Samples.FROM).at(x, y), 1);
    }

    @Test
    void aShaderSavedInFormatOneStillCountsItsPixelsFromTheTop() {
        Design design = Studio.between(
                Studio.color("#000"),
                Studio.color("#fff"),
                "'shader': {'source': 'vec4 transition(vec2 uv) { return vec4(vec3(step(gl_FragCoord.y, 2.0)), 1.0); }'}");
        Studio.render(design, 0.5, 4, 8).assertMatches((_, y) -> Frame.grey(y < 2 ? 255 : 0), 0);
    }

    private static Design withShader(String source) {
        return StackEdits.add(Samples.own(""), Stack.SHADER, Part.of(GlTransition.parse("pasted", source)));
    }

    private static List<String> rowsOf(Design design) {
        return design.transition().parts(Stack.SHADER).getFirst().effect().parameters().stream()
                .map(Parameter::name)
                .toList();
    }
}
