package wipeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wipeline.problem.WipelineException;

class EasingTest {
    /** Worked out by hand from the curves that CSS defines. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "linear|0.3|0.3",
                "ease|0.5|0.8024",
                "ease-in|0.5|0.3154",
                "ease-out|0.5|0.6846",
                "ease-in-out|0.25|0.1292",
                "hold|0.99|0",
                "steps(4)|0.49|0.25",
                "steps(4)|0.5|0.5",
                "steps(4, start)|0.1|0.25",
                "cubic-bezier(0, 0, 1, 1)|0.4|0.4",
                " Cubic-Bezier(.42,0,.58,1); |0.75|0.8708",
                "back-in|0.5|-0.0877",
                "bounce-out|0.3636363636|1",
                "bounce-out|0.5454545|0.75",
                "elastic-out|0.15|1.3536"
            })
    void givesItsKnownValue(String text, double time, double expected) {
        assertThat(EasingText.parse(text).apply(time)).isCloseTo(expected, within(1e-4));
    }

    static Stream<String> names() {
        return Stream.concat(
                EasingText.named().keySet().stream(), Stream.of("steps(3)", "cubic-bezier(0.1, -0.5, 0.7, 2)"));
    }

    @ParameterizedTest
    @MethodSource("names")
    void runsFromZeroToOneAndKeepsItsSpelling(String name) {
        Easing easing = EasingText.parse(name);
        assertThat(easing.apply(0)).isCloseTo(0, within(1e-9));
        assertThat(easing.apply(1)).isCloseTo(1, within(1e-9));
        assertThat(EasingText.of(easing)).isEqualTo(name);
    }

    @ParameterizedTest
    @MethodSource("names")
    void reversedIsItsMirrorImage(String name) {
        Easing easing = EasingText.parse(name);
        for (double time : new double[] {0.07, 0.31, 0.58, 0.93}) {
            assertThat(easing.reversed().apply(1 - time)).isCloseTo(1 - easing.apply(time), within(1e-6));
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ease-inout|ease-in-out",
                "cubic-bezier(2, 0, 1, 1)|between 0 and 1",
                "steps(0)|limits",
                "cubic-bezier(a, 0, 1, 1)|not a number"
            })
    void refusesWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> EasingText.parse(text))
                .isInstanceOf(WipelineException.class)
                .hasMessageContaining(cause);
    }
}
