package wipeline.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.Studio;
import wipeline.model.Effect;
import wipeline.model.Kind;
import wipeline.model.Parameter;
import wipeline.model.Range;
import wipeline.model.Unit;
import wipeline.model.Value;

class EffectFileTest {
    private static final String HEAD = "// Mask: Mine\n// Help.\n\n";
    private static final String BODY = "\nfloat mask(vec2 uv) { return uv.x; }";

    @Test
    void aDeclarationGivesItsParameter() {
        Effect effect = Studio.FILES.effects().parse("mine", HEAD + """
                // Form: Which.
                uniform int form; // choice = soft hard-edged
                // Size: How big.
                uniform float size; // pixels = 4; slider 1 10; legal 0 99; when form is hard-edged""" + BODY, Effect.Origin.USER);
        assertThat(effect.parameters().getLast())
                .isEqualTo(new Parameter<>(
                        "params.size",
                        "Size",
                        "How big.",
                        new Kind.Scalar(Unit.PIXELS, new Range(1, 10), new Range(0, 99)),
                        Value.of(4),
                        true,
                        Optional.of(new Parameter.Condition("params.form", List.of("hard-edged"))),
                        Value.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            uniform float a; // percnt = 1 | did you mean "percent"?
            uniform vec2 a; // percent = 1 | must be a uniform float
            uniform float a; // percent = 7 | outside the limits
            uniform float a; // number = 1; slider 3 2 | lower number
            uniform float a; // number = 1; when b is c | earlier choice
            uniform int a; // choice = one | two or more
            uniform float a; | takes two lines
            """)
    void nonsenseIsRefusedOnItsLine(String declaration, String cause) {
        assertThatThrownBy(() -> Studio.FILES
                        .effects()
                        .parse("mine", HEAD + "// A: Help.\n" + declaration + BODY, Effect.Origin.USER))
                .hasMessageStartingWith("line 5: ")
                .hasMessageContaining(cause);
    }

    @Test
    void theUsersFolderAddsEffectsAndABrokenOneSpoilsNothing(@TempDir Path folder) {
        Studio.writeText(folder.resolve("mine.GLSL"), HEAD + BODY);
        Studio.writeText(folder.resolve("linear.glsl"), HEAD + BODY);
        Studio.writeText(folder.resolve("broken.glsl"), HEAD);
        List<String> problems = new ArrayList<>();
        List<Effect> effects = new Effects(Studio.LOCATIONS.shaders(), folder).all(problems::add);
        assertThat(effects)
                .filteredOn(effect -> effect.origin() == Effect.Origin.USER)
                .extracting(Effect::id)
                .containsExactly("mine");
        assertThat(problems).singleElement().asString().contains("broken.glsl", "must define");
    }
}
