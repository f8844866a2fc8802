package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.model.Design;

class FlatItemTest {
    @ParameterizedTest
    @CsvSource({"normal,128,64,0", "multiply,100,25,0", "screen,228,139,50", "add,255,164,50"})
    void aBlendModeMeetsWhatLiesBehindInASideAndInTheOverlay(String mode, int red, int green, int blue) {
        Design design = Studio.design("""
                'items': [{'layer': 'A', 'color': '#c86432'}, {'layer': 'Top', 'color': '#804000', 'blend': '%s'}],
                'transitions': [{'from': {'layers': ['A', 'Top']}, 'to': {'layers': []}}, {'from': {'layers': ['A']}, 'to': {'layers': []}, 'overlay': {'layers': ['Top']}}]""".formatted(mode));
        IntStream.range(0, 2)
                .forEach(index -> Studio.render(new Design(design.project(), index), 0, 4, 4)
                        .assertAll(1, red, green, blue));
    }

    @Test
    void aSharedItemMultipliesEachSidesOwnBackground() {
        Design design = Studio.design("""
                'items': [{'layer': 'A', 'color': '#f00'}, {'layer': 'B', 'color': '#0ff'}, {'layer': 'Shade', 'color': '#808040', 'blend': 'multiply'}],
                'transitions': [{'from': {'layers': ['A', 'Shade']}, 'to': {'layers': ['B', 'Shade']}}]""");
        DoubleStream.of(0, 0.5, 0.999, 1)
                .forEach(cut -> Studio.render(design, cut, 4, 4).assertAll(1, 128 * (1 - cut), 128 * cut, 64 * cut));
    }

    @Test
    void aGradientRunsAlongItsDirection() {
        Studio.renderItem("'gradient': 'linear', 'angle': 90, 'startColor': '#ff0000', 'endColor': '#0000ff'", 9, 51)
                .assertMatches((_, y) -> Frame.rgba(5 * (y + 0.5), 0, 255 - 5 * (y + 0.5)), 1);
    }

    /** Each is 540 pixels across on a canvas of 1080, and so has a radius of a quarter of the picture. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "`'rectangle'`|4",
                "`'ellipse'`|3.1416",
                "`'rounded', 'radius': 135`|3.7854",
                "`'polygon', 'points': 6`|2.5981",
                "`'star', 'waist': 0.5`|1.4695",
                "`'ellipse', 'fill': '#0000', 'strokeWidth': 27`|0.6283",
                "`'rectangle', 'scale': 0.5, 'rotation': 30`|1"
            })
    void aShapeCoversItsArea(String shape, double area) {
        assertThat(16
                        * Studio.renderItem("'size': [540, 540], 'shape': " + shape, 200, 200)
                                .mean(3))
                .isCloseTo(area, within(0.02));
    }

    @Test
    void anItemTurnsCounterClockwiseAboutItsPosition() {
        Studio.renderItem("'color': '#fff', 'extent': [0.5, 0.05], 'position': [0.3, 0.7], 'rotation': 45", 100, 100)
                .assertPixel(42, 17, 0, 255, 255, 255)
                .assertPixel(42, 42, 0, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"cover,1", "contain,0.5", "stretch,1"})
    void aPictureFitsAsAsked(String fit, double covered) {
        assertThat(Studio.renderItem(Studio.image(Frame.telltale(20, 20, 0).save()) + ", 'fit': '" + fit + "'", 80, 40)
                        .mean(3))
                .isCloseTo(covered, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({"left,100,200", "right,0,100", "center,50,150"})
    void textLiesOnTheSideThatItsAlignmentSays(String align, int first, int last) {
        Frame frame =
                Studio.renderItem("'text': 'HH', 'size': 300, 'color': '#0f0', 'align': '" + align + "'", 200, 200);
        int[] inked = IntStream.range(0, 200)
                .filter(x -> frame.channel(x, 110, 3) == 255)
                .toArray();
        assertThat(IntStream.of(inked))
                .hasSizeGreaterThan(8)
                .allMatch(x -> x >= first && x < last && frame.channel(x, 110, 1) == 255 && frame.red(x, 110) == 0);
    }

    @Test
    void lettersThatTheFontLacksComeFromAnother() {
        // Two different words would give the same two boxes if nothing had their letters.
        Frame first = Studio.renderItem("'text': 'של', 'size': 500", 100, 100);
        assertThat(first.shareNear(Studio.renderItem("'text': 'אב', 'size': 500", 100, 100), 8))
                .isLessThan(0.98);
    }

    @Test
    void aFlatItemInTheWorldIsHiddenByWhatStandsBeforeIt() {
        Design design = Studio.design("""
                'camera': {'pitch': 0}, 'items': [{'layer': 'A', 'light': 'ambient'}, {'layer': 'A', 'mesh': 'box', 'color': '#f00'},
                  {'layer': 'A', 'color': '#00f', 'space': 'world', 'location': [0, 0, -2]}], 'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': []}}]""");
        Studio.render(design, 0, 64, 64)
                .assertPixel(32, 32, 0, 255, 0, 0)
                .assertPixel(14, 32, 0, 0, 0, 255)
                .assertPixel(1, 1, 0, 0, 0, 0, 0);
    }
}
