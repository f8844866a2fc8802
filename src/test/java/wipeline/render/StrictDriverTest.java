package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.effect.Folders;
import wipeline.effect.SourceText;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.RenderKit;
import wipeline.shader.Templates;

/** What the software renderer lets pass, and the drivers of real GPUs need not. */
class StrictDriverTest {
    @ParameterizedTest
    @ValueSource(strings = {"+ 1e-4", "- 1e-4"})
    void theEndsAreExactHoweverTheFrontIsRounded(String error) {
        Path shaders = Studio.scratch("shaders");
        Studio.program("cp", "-r", Studio.LOCATIONS.shaders(), shaders);
        Path fronts = shaders.resolve("lib/fronts.glsl");
        assertThat(fronts).content().containsOnlyOnce("- ahead;");
        Studio.writeText(fronts, SourceText.read(fronts).replace("- ahead;", "- ahead " + error + ";"));
        // Half of this field is exactly 0 and half is exactly 1.
        Design design = Studio.between(
                Studio.color("#000"),
                Studio.color("#fff"),
                "'bands': [{'width': 90, 'color': '#f00'}], 'masks': [{'effect': 'halves', 'source': ['// Mask: Halves', '// Help.', 'float mask(vec2 uv) { return step(0.5, uv.x); }']}]");
        try (Gpu gpu = new Gpu(new RenderKit(new Templates(shaders), Studio.KIT.media(), Studio.KIT.standIns()));
                Renderer renderer = new Renderer(gpu)) {
            for (int end = 0; end <= 1; end++) {
                Studio.render(renderer, Shot.forFile(design, end, new Size(16, 8), View.RESULT))
                        .assertAll(0, Frame.grey(255 * end));
            }
        }
    }

    @Test
    void noTextureIsReadAfterADiscard() {
        assertThat(Stream.of("frag", "glsl")
                        .flatMap(ending -> Folders.filesIn(Studio.LOCATIONS.shaders(), ending).stream()))
                .isNotEmpty()
                .allSatisfy(file -> assertThat(file).content().doesNotContainPattern("(?s)discard;.*texture\\w*\\("));
    }
}
