package wipeline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.check.Checker;
import wipeline.check.Finding;
import wipeline.export.Samples;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.FrameRate;
import wipeline.model.Hold;
import wipeline.model.Key;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Timing;
import wipeline.model.Value;
import wipeline.render.gpu.BlendBuild;

class HoldTest {
    private static final String SPINNER = """
            'hold': {'on': true, 'start': 0.25, 'end': 0.75}, 'duration': 1.0166,
            'cut': {'keys': [{'time': 0, 'value': 0}, {'time': 0.25, 'value': 0.5}, {'time': 0.75, 'value': 0.5}, {'time': 1, 'value': 1}]},
            'masks': [{'effect': 'radial'}], 'bands': [{'kind': 'cover'}],
            'artwork': [{'shape': 'star', 'rotation': {'keys': [{'time': 0.25, 'value': 0}, {'time': 0.75, 'value': %s}]},
              'opacity': {'keys': [{'time': 0, 'value': 0}, {'time': 0.25, 'value': 1}, {'time': 0.75, 'value': 1}, {'time': 1, 'value': 0}]}}]""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'softness': 0",
                "'masks': [{'effect': 'radial'}], 'outline': {'width': 6, 'glow': 80}",
                "'masks': [{'effect': 'noise'}], 'softness': 0.4, 'evenSpeed': true",
                "'masks': [{'effect': 'clock'}], 'bands': [{'width': 0.3, 'color': '#f00'}], 'reveal': 'reversed'",
                "'shader': {'source': 'vec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }'}"
            })
    void anyDesignComesToCoverTheScreenAllThroughItsHold(String transition) {
        Design design = HoldEdits.turnOn(Samples.own(transition), Optional.empty());
        Range hold = Hold.of(design.transition()).orElseThrow();
        assertThat(design.timing().secondsAt(hold.span())).isCloseTo(1, within(0.03));
        Design softer = design.with(Property.of(Blend.SOFTNESS), Value.of(0.7));
        for (Design covering : List.of(design, softer)) {
            Stream.of(0.0, 0.5, 1.0)
                    .forEach(share ->
                            Studio.render(covering, hold.at(share), 192, 108).assertAll(0, 0x15, 0x17, 0x2b));
            Studio.render(covering, 0, 192, 108).assertMatches(Samples.FROM::at, 1);
            Studio.render(covering, 1, 192, 108).assertMatches(Samples.TO::at, 1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "PACKED"})
    void aCoverIsWholeHalfWayWhateverStripesLeadIt(BlendBuild build) {
        Design design = Studio.between(
                Studio.color("#000"),
                Studio.color("#fff"),
                "'masks': [{'effect': 'linear'}], 'bands': [{'width': 0.5, 'color': '#f00'}, {'kind': 'cover', 'color': '#00f'}]");
        // In the first half the front goes 1.5 widths, and in the second the cover's tail goes one.
        for (int again = 0; again < 2; again++) {
            Frame covering = Studio.render(build, design, 0.25, 400, 8);
            assertThat(List.of(covering.at(97, 4), covering.at(103, 4), covering.at(297, 4), covering.at(303, 4)))
                    .containsExactly(
                            Frame.rgba(0, 0, 255, 255),
                            Frame.rgba(255, 0, 0, 255),
                            Frame.rgba(255, 0, 0, 255),
                            Frame.grey(0));
            Frame revealing = Studio.render(build, design, 0.75, 400, 8);
            assertThat(List.of(revealing.at(197, 4), revealing.at(203, 4)))
                    .containsExactly(Frame.grey(255), Frame.rgba(0, 0, 255, 255));
        }
    }

    @Test
    void keysStretchWithTheHoldAndAStillOneOpensUp() {
        Design moved = HoldEdits.move(Samples.own(SPINNER.formatted(72)), new Range(0.1, 0.5));
        assertThat(moved.track(Property.CUT).orElseThrow().keys())
                .extracting(Key::time)
                .containsExactly(0.0, 0.1, 0.5, 1.0);
        Design reopened = HoldEdits.move(HoldEdits.move(moved, new Range(0.5, 0.5)), new Range(0, 1));
        assertThat(reopened.track(Property.CUT).orElseThrow().keys())
                .extracting(key -> reopened.timing().frameAt(key.time()), Key::value)
                .containsExactly(
                        tuple(0, Value.of(0)),
                        tuple(1, Value.of(0.5)),
                        tuple(59, Value.of(0.5)),
                        tuple(60, Value.of(1)));
    }

    @Test
    void theCheckerFindsALoopThatJumpsAndAHoldThatShowsTheGame() {
        assertThat(findings(Samples.own(SPINNER.formatted(72)))).isEmpty();
        assertThat(findings(Samples.own(SPINNER.formatted(100))))
                .extracting(Finding::code)
                .containsExactly("loop");
        Design open = Samples.own("'masks': [{'effect': 'linear'}], 'hold': {'on': true, 'start': 0.3, 'end': 0.6}");
        List<Finding> found = findings(open);
        assertThat(found).extracting(Finding::code).containsExactly("hold");
        assertThat(findings(found.getFirst().fix().orElseThrow().edit().apply(open)))
                .isEmpty();
    }

    @Test
    void aValueAlongTheLoadTakesOnePassOfTheHoldUnlessItIsTold() {
        Design design = Samples.own("""
                'hold': {'on': true, 'start': 0.2, 'end': 0.6},
                'softness': {'along': 'load', 'keys': [{'time': 0, 'value': 0}, {'time': 1, 'value': 0.8}]}""");
        Property softness = Property.of(Blend.SOFTNESS);
        assertThat(design.valueAt(softness, 0.3).components().getFirst()).isCloseTo(0.2, within(1e-9));
        assertThat(design.whenLoaded(0.5).valueAt(softness, 0.3)).isEqualTo(Value.of(0.4));
    }

    @ParameterizedTest
    @CsvSource({
        "0.6, 1.1, 0.1, 0.1, 0",
        "0.6, 1.1, 0.5, 0.5, 0.273",
        "0.6, 1.1, 0.7, 0.3, 0.455",
        "0.6, 1.1, 1.35, 0.55, 1",
        "0.6, 1.1, 1.5, 0.7, 1",
        "0.2, 2, 1.2, 0.2, 0.5",
        "0.2, 2, 2.3, 0.3, 1"
    })
    void aSimulatedWaitLoopsTheHoldAndFinishesItsLastPass(
            double holdEnd, double wait, double seconds, double progress, double load) {
        Playback playback = new Playback(
                new Timing(101, FrameRate.parse("100")),
                Range.UNIT,
                Playback.Mode.ONCE,
                1,
                0,
                new Playback.Wait(new Range(0.2, holdEnd), wait),
                Playback.ALONE);
        assertThat(playback.progressAt(seconds)).isCloseTo(progress, within(1e-9));
        assertThat(playback.loadAt(seconds).orElseThrow()).isCloseTo(load, within(1e-3));
    }

    private static List<Finding> findings(Design design) {
        return Studio.onRenderThread(renderer -> Checker.check(renderer, design, () -> {}))
                .findings();
    }
}
