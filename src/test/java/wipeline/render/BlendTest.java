package wipeline.render;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.BlendBuild;

/** The pixel rules, against formulas written here. */
@ParameterizedClass
@EnumSource(names = {"PLAIN", "PACKED"})
class BlendTest {
    @Parameter
    BlendBuild build;

    private static final String BLACK = Studio.color("#000000");
    private static final String WHITE = Studio.color("#ffffff");

    @ParameterizedTest
    @CsvSource({
        "101,57,0,0.3,0.4",
        "57,101,90,0.05,0.7",
        "333,187,180,1,0.5",
        "65,33,270,0.5,0.2",
        "127,71,37,0.2,0.55",
        "31,97,-140,0.02,0.35"
    })
    void aSoftWipeFollowsTheFormula(int width, int height, double angle, double softness, double cut) {
        Frame from = Frame.telltale(width, height, 0);
        Frame to = Frame.telltale(width, height, 1);
        Design design = Studio.between(
                Studio.image(from.save()),
                Studio.image(to.save()),
                "'softness': " + softness + ", 'tint': '#ffcc80', 'masks': [" + linear(angle) + "]");
        double[] tint = {1, 0xcc / 255.0, 0x80 / 255.0, 1};
        Studio.render(build, design, cut, width, height)
                .assertMatches(
                        (x, y) -> {
                            double weight =
                                    smooth((cut * (1 + softness) - linearField(x, y, width, height, angle)) / softness);
                            return IntStream.range(0, 4)
                                    .mapToDouble(i -> mix(from.channel(x, y, i), to.channel(x, y, i), weight) * tint[i])
                                    .toArray();
                        },
                        1);
    }

    @ParameterizedTest
    @CsvSource({"mix,", "mix,0.2", "min,", "max,0.6", "multiply,"})
    void masksCombineInOrder(String combine, Double amount) {
        String second = "{'effect': 'radial', 'params': {'center': [0.3, 0.6]}, 'invert': true, 'combine': '" + combine
                + "'" + (amount == null ? "" : ", 'amount': " + amount) + "}";
        Studio.render(
                        build,
                        Studio.between(BLACK, WHITE, "'softness': 0.5, 'masks': [" + linear(0) + ", " + second + "]"),
                        0.45,
                        91,
                        51)
                .assertMatches(
                        (x, y) -> {
                            double first = (x + 0.5) / 91;
                            double next = 1
                                    - Math.hypot(x + 0.5 - 0.3 * 91, y + 0.5 - 0.4 * 51)
                                            / Math.hypot(0.7 * 91, 0.6 * 51);
                            double combined = switch (combine) {
                                case "min" -> Math.min(first, next);
                                case "max" -> Math.max(first, next);
                                case "multiply" -> first * next;
                                default -> next;
                            };
                            return Frame.grey(255
                                    * smooth((0.45 * 1.5
                                                    - mix(
                                                            first,
                                                            combined,
                                                            requireNonNullElse(
                                                                    amount, combine.equals("mix") ? 0.5 : 1)))
                                            / 0.5));
                        },
                        1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'same'", "'reversed'", "[{'effect': 'linear', 'params': {'angle': 90}}]"})
    void bandsFollowTheFormula(String reveal) {
        Design design = Studio.between(
                BLACK,
                WHITE,
                "'softness': 0.1, 'masks': [" + linear(0) + "], 'reveal': " + reveal
                        + ", 'bands': [{'color': '#ff0000', 'width': 0.2}, {'color': '#0000ff80', 'width': 0.3}]");
        Studio.render(build, design, 0.55, 201, 41)
                .assertMatches(
                        (x, y) -> {
                            double field = (x + 0.5) / 201;
                            double last = reveal.equals("'same'")
                                    ? field
                                    : reveal.equals("'reversed'") ? 1 - field : 1 - (y + 0.5) / 41;
                            double front = 0.55 * 1.6;
                            double[] weights = {
                                smooth((front - field) / 0.1),
                                smooth((front - 0.2 - field) / 0.1),
                                smooth((front - 0.5 - last) / 0.1)
                            };
                            double[][] colors = {{255, 0, 0, 255}, {0, 0, 128, 255}, {255, 255, 255, 255}};
                            return IntStream.range(0, 4)
                                    .mapToDouble(i -> mix(
                                            mix(
                                                    mix(i == 3 ? 255 : 0, colors[0][i], weights[0]),
                                                    colors[1][i],
                                                    weights[1]),
                                            colors[2][i],
                                            weights[2]))
                                    .toArray();
                        },
                        1);
    }

    @Test
    void bandsWithoutMasksAreEqualDissolves() {
        Design design = Studio.between(BLACK, WHITE, "'bands': [{'color': '#ff0000'}, {'color': '#00ff00'}]");
        Studio.render(build, design, 1 / 6.0, 4, 4).assertAll(1, 128, 0, 0);
        Studio.render(build, design, 0.5, 4, 4).assertAll(1, 128, 128, 0);
        Studio.render(build, design, 5 / 6.0, 4, 4).assertAll(1, 128, 255, 128);
    }

    @ParameterizedTest
    @CsvSource({"15,64", "30,128", "45,191"})
    void aDissolveMixesStoredValues(int frame, int grey) {
        Studio.render(build, Studio.between(BLACK, WHITE, ""), frame / 60.0, 5, 3)
                .assertAll(0, grey, grey, grey);
    }

    @Test
    void theLinearBlendSpaceMixesLight() {
        Studio.render(build, Studio.between(BLACK, WHITE, "'blendSpace': 'linear'"), 0.5, 5, 3)
                .assertAll(0.6, 187.5, 187.5, 187.5);
    }

    @Test
    void aConstantCutSplitsTheScreenBetweenTwoMasksOfOneScene() {
        Design design = Studio.design("""
                'items': [{'layer': 'Shared', 'color': '#0000ff'}, {'layer': 'Analysis', 'color': '#ff000080'}],
                'transitions': [{'from': {'layers': ['Analysis', 'Shared']}, 'to': {'layers': ['Shared']}, 'cut': 0.25, 'masks': [%s]}]""".formatted(linear(90)));
        for (double progress : new double[] {0, 0.6, 1}) {
            Studio.render(build, design, progress, 64, 36)
                    .assertMatches((_, y) -> y < 27 ? Frame.rgba(128, 0, 127) : Frame.rgba(0, 0, 255), 1);
        }
    }

    @Test
    void aCutThatOvershootsIsClamped() {
        Design design = Studio.between(
                Studio.color("#ff0000"),
                Studio.color("#0000ff"),
                "'cut': {'keys': [{'time': 0, 'value': -0.2}, {'time': 1, 'value': 1.2}]}, 'masks': [" + linear(30)
                        + "]");
        Studio.render(build, design, 0.05, 33, 19).assertAll(0, 255, 0, 0);
        Studio.render(build, design, 0.95, 33, 19).assertAll(0, 0, 0, 255);
    }

    @Test
    void aHardEdgeMovesEvenlyBetweenPixels() {
        Design design = Studio.between(BLACK, WHITE, "'masks': [" + linear(0) + "]");
        double[] covered = IntStream.range(0, 1800)
                .mapToDouble(frame -> 1920
                        * Studio.render(build, design, frame / 1799.0, 1920, 2).mean(0))
                .toArray();
        assertThat(IntStream.range(1, 1800).mapToObj(frame -> covered[frame] - covered[frame - 1]))
                .allSatisfy(growth -> assertThat(growth).isCloseTo(1.067, within(0.02)));
    }

    @Test
    void fadingToNothingKeepsTheColour() {
        Design design = Studio.design(
                "'items': [{'layer': 'A', 'color': '#3366cc'}], 'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': []}}]");
        Studio.render(build, design, 0.5, 4, 4).assertAll(0.6, 0x33, 0x66, 0xcc, 127.5);
        Studio.render(build, design, 0.95, 4, 4).assertAll(1, 0x33, 0x66, 0xcc, 13);
    }

    @ParameterizedTest
    @CsvSource({"srgb,0", "srgb,0.4", "linear,0", "linear,0.4"})
    void oneColourOnBothSidesNeverChanges(String space, double softness) {
        String color = Studio.color("#3366cc");
        Design design = Studio.between(
                color,
                color,
                "'blendSpace': '" + space + "', 'softness': " + softness + ", 'masks': [{'effect': 'radial'}]");
        IntStream.rangeClosed(0, 10)
                .forEach(step ->
                        Studio.render(build, design, step / 10.0, 41, 23).assertAll(0, 0x33, 0x66, 0xcc));
    }

    @Test
    void aHudInTheOverlayStaysAndOneInFromIsWipedAway() {
        Design design = Studio.design("""
                'items': [{'layer': 'A', 'color': '#000'}, {'layer': 'B', 'color': '#fff'}, {'layer': 'HUD', 'color': '#0f0', 'extent': [0.5, 0.25], 'position': [0.25, 0.875]}],
                'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': ['B']}, 'overlay': {'layers': ['HUD']}, 'tint': '#808080', 'masks': [%1$s]},
                  {'from': {'layers': ['A', 'HUD']}, 'to': {'layers': ['B']}, 'masks': [%1$s]}]""".formatted(linear(0)));
        DoubleStream.of(0, 0.3, 1)
                .forEach(progress -> Studio.render(build, design, progress, 40, 40)
                        .assertPixel(2, 2, 0, 0, 255, 0)
                        .assertPixel(19, 9, 0, 0, 255, 0));
        Studio.render(build, new Design(design.project(), 1), 0.25, 40, 40)
                .assertPixel(2, 2, 0, 255, 255, 255)
                .assertPixel(15, 2, 0, 0, 255, 0);
    }

    @ParameterizedTest
    @CsvSource({"false,false,128,128", "true,false,0,128", "false,true,128,255"})
    void aFrozenSideHoldsItsOwnEnd(boolean freezeFrom, boolean freezeTo, int from, int to) {
        Design design = Studio.design("""
                'items': [{'name': 'Lamp', 'layer': 'A', 'color': '#000'}],
                'transitions': [{'from': {'layers': ['A'], 'freeze': %s}, 'to': {'layers': ['A'], 'freeze': %s}, 'masks': [%s],
                  'tracks': {'Lamp': {'color': {'keys': [{'time': 0, 'value': '#000'}, {'time': 1, 'value': '#fff'}]}}}}]""".formatted(freezeFrom, freezeTo, linear(0)));
        Studio.render(build, design, 0.5, 8, 2)
                .assertPixel(7, 0, 1, from, from, from)
                .assertPixel(0, 0, 1, to, to, to);
    }

    @Test
    void aSlideLeavesNoHoleAndAFlipShowsTheBackdrop() {
        Design slide = Studio.FILES.set(
                Studio.between(
                        Studio.color("#f00"),
                        Studio.color("#00f"),
                        "'composite': 'to-over', 'masks': [{'effect': 'switch', 'params': {'moment': 0}}]"),
                "to.filters",
                "[{\"effect\": \"move\", \"params\": {\"offset\": [0.5, 0]}}]");
        Studio.render(build, slide, 0.5, 40, 20)
                .assertMatches((x, _) -> x < 20 ? Frame.rgba(255, 0, 0) : Frame.rgba(0, 0, 255), 1);
        Design flip = Studio.FILES.set(
                Studio.between(WHITE, WHITE, "'cut': 0, 'backdrop': '#00ff00'"),
                "from.filters",
                "[{\"effect\": \"flip\", \"params\": {\"angle\": 60, \"perspective\": 0, \"shading\": 0}}]");
        Studio.render(build, flip, 0, 40, 20)
                .assertMatches((x, _) -> x >= 10 && x < 30 ? Frame.grey(255) : Frame.rgba(0, 255, 0), 1);
    }

    @Test
    void theMatteAndTheArtworkAreTheBlendTakenApart() {
        Design design = Studio.between(
                Studio.color("#123"),
                Studio.color("#456"),
                "'masks': [" + linear(0) + "], 'bands': [{'color': '#ff0000', 'width': 0.5}]");
        Size size = new Size(40, 4);
        Studio.render(build, Shot.forFile(design, 0.5, size, View.MATTE))
                .assertMatches((x, _) -> Frame.grey(x < 10 ? 255 : 0), 1);
        Studio.render(build, Shot.forFile(design, 0.5, size, View.ARTWORK))
                .assertPixel(5, 1, 0, 0, 0, 0, 0)
                .assertPixel(20, 1, 0, 255, 0, 0)
                .assertPixel(35, 1, 0, 0, 0, 0, 0);
    }

    static String linear(double angle) {
        return "{'effect': 'linear', 'params': {'angle': " + angle + "}}";
    }

    /** The projection on the direction of travel, between those of the nearest and the farthest corner. */
    private static double linearField(int x, int y, int width, int height, double angle) {
        DoubleBinaryOperator along =
                (across, up) -> across * Math.cos(Math.toRadians(angle)) + up * Math.sin(Math.toRadians(angle));
        DoubleSummaryStatistics corners = DoubleStream.of(
                        0,
                        along.applyAsDouble(width, 0),
                        along.applyAsDouble(0, height),
                        along.applyAsDouble(width, height))
                .summaryStatistics();
        return (along.applyAsDouble(x + 0.5, height - y - 0.5) - corners.getMin())
                / (corners.getMax() - corners.getMin());
    }

    private static double smooth(double x) {
        double t = Math.clamp(x, 0, 1);
        return t * t * (3 - 2 * t);
    }

    private static double mix(double from, double to, double weight) {
        return from + (to - from) * weight;
    }
}
