package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoarsenessTest {
    @ParameterizedTest
    @CsvSource({"5 5 5, 1", "200 5 200, 1", "20 20, 2", "200 200, 3", "40 40 20 20, 2", "40 40 40 40, 3", "900 900, 4"})
    void itGrowsWithTheRootOfTheTimeOfTwoSlowFramesRunning(String millis, int factor) {
        Coarseness coarseness = new Coarseness();
        Stream.of(millis.split(" ")).map(Double::valueOf).forEach(coarseness::note);
        assertThat(coarseness.factor()).isEqualTo(factor);
    }
}
