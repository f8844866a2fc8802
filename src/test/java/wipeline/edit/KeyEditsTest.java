package wipeline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Key;
import wipeline.model.Property;
import wipeline.model.Role;
import wipeline.model.Value;

class KeyEditsTest {
    private static final Property SOFTNESS = Property.of(Blend.SOFTNESS);

    /** 101 frames, so that a frame is a hundredth. */
    private final Design design = Studio.design("""
            'canvas': {'fps': 101}, 'transitions': [{'softness': {'keys': [
              {'time': 0, 'value': 0, 'easing': 'ease-in'}, {'time': 0.1, 'value': 1, 'easing': 'bounce-out'}, {'time': 0.3, 'value': 0.5}]}}]""");

    private final Set<KeyRef> all = KeyTimes.keysOf(design, List.of(SOFTNESS));

    @Test
    void scalingKeepsTheShapeOfTheCurve() {
        Design scaled = KeyEdits.scale(design, all, 0, 0.3, 0.6).design();
        assertThat(framesOf(scaled)).containsExactly(0, 20, 60);
        IntStream.rangeClosed(0, 30)
                .forEach(frame ->
                        assertThat(softness(scaled, 2 * frame)).isCloseTo(softness(design, frame), within(1e-6)));
    }

    @Test
    void reversingMirrorsTheCurve() {
        Design reversed = KeyEdits.reverse(design, all).design();
        IntStream.rangeClosed(0, 30)
                .forEach(frame ->
                        assertThat(softness(reversed, 30 - frame)).isCloseTo(softness(design, frame), within(1e-6)));
    }

    @Test
    void aMoveStopsAtTheEndAndReplacesWhatItLandsOn() {
        assertThat(framesOf(KeyEdits.move(design, all, 5, false).design())).containsExactly(70, 80, 100);
        Set<KeyRef> middle = Set.of(new KeyRef(SOFTNESS, 0.1));
        Design landed = KeyEdits.move(design, middle, 0.2, false).design();
        assertThat(framesOf(landed)).containsExactly(0, 30);
        assertThat(softness(landed, 30)).isOne();
        assertThat(framesOf(KeyEdits.move(design, middle, 0.4, true).design())).containsExactly(0, 10, 30, 50);
    }

    @Test
    void anAnimatedValueKeysItselfAndAConstantStaysOne() {
        assertThat(framesOf(ValueEdits.set(design, SOFTNESS, 0.5, Value.of(0.2))))
                .containsExactly(0, 10, 30, 50);
        assertThat(framesOf(ValueEdits.set(design, SOFTNESS, 0.1, Value.of(0.2))))
                .containsExactly(0, 10, 30);
        assertThat(ValueEdits.set(design, Property.of(Blend.GLOW), 0.5, Value.of(3))
                        .setting(Property.of(Blend.GLOW)))
                .isEqualTo(Value.of(3));
    }

    @Test
    void keysPasteAtThePlayheadIntoAnotherRowAndTransition() {
        Design other = TransitionEdits.add(design);
        Design pasted = KeyClipboard.copy(design, all)
                .paste(other, 0.5, Optional.of(Property.of(Blend.GLOW)))
                .design();
        assertThat(pasted.track(Property.of(Blend.GLOW)).orElseThrow().keys())
                .extracting(Key::time)
                .containsExactly(0.5, 0.6, 0.8);
        assertThat(framesOf(KeyClipboard.copy(design, all)
                        .paste(other, 0.9, Optional.of(Property.of(Blend.TINT)))
                        .design()))
                .containsExactly(70, 80, 100);
    }

    @Test
    void aNewDurationStretchesTheKeysOrKeepsTheirFrames() {
        assertThat(framesOf(TransitionEdits.setDuration(design, 1.99, false))).containsExactly(0, 20, 60);
        assertThat(framesOf(TransitionEdits.setDuration(design, 1.99, true))).containsExactly(0, 10, 30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"iris", "brand-stripes", "card-flip", "cartoon-iris", "shutters", "slide-over", "pinwheel"})
    void aReversedTransitionShowsTheSameFramesBackwards(String preset) {
        Design scene = Studio.between(
                Studio.image(Frame.telltale(96, 54, 0).save()),
                Studio.image(Frame.telltale(96, 54, 1).save()),
                "");
        Design forwards = TransitionEdits.applyPreset(scene, Studio.preset(preset));
        Design backwards = forwards.mapTransition(Reversal::of);
        assertThat(backwards.transition().layers(Role.FROM)).contains(List.of("B"));
        DoubleStream.of(0, 0.2, 0.45, 0.8, 1)
                .forEach(progress -> assertThat(Studio.render(backwards, 1 - progress, 96, 54)
                                .shareNear(Studio.render(forwards, progress, 96, 54), 2))
                        .as("at %s", progress)
                        .isGreaterThan(0.97));
    }

    private static List<Integer> framesOf(Design edited) {
        return edited.track(SOFTNESS).orElseThrow().keys().stream()
                .map(key -> edited.timing().frameAt(key.time()))
                .toList();
    }

    private static double softness(Design edited, int frame) {
        return edited.valueAt(SOFTNESS, frame / 100.0).components().getFirst();
    }
}
