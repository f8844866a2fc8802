package wipeline.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.problem.WipelineException;

class TimecodeTest {
    @ParameterizedTest
    @CsvSource({
        "1.5, 25, 1.5",
        "' 2 s', 25, 2",
        "18f, 24, 0.75",
        "18 Frames, 24, 0.75",
        "1:02.5, 25, 62.5",
        "1:05, 25, 1.2",
        "01:02:10, 25, 62.4",
        "01:00:02:10, 25, 3602.4",
        "00:01:00:00, 29.97, 60.06",
        "00:01:00;02, 29.97, 60.06",
        "00:10:00;00, 29.97, 599.9994"
    })
    void aTimeIsReadAsPeopleTypeIt(String typed, String rate, double seconds) {
        assertThat(Timecode.seconds(typed, FrameRate.parse(rate))).isCloseTo(seconds, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soon", "1:", ":5", "1:x:2"})
    void whatIsNoTimeIsRefused(String typed) {
        assertThatThrownBy(() -> Timecode.seconds(typed, FrameRate.parse("25"))).isInstanceOf(WipelineException.class);
    }
}
