package wipeline.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.RandomEdits;
import wipeline.Studio;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Footprint;
import wipeline.model.FrameRate;
import wipeline.model.Owner;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Stack;
import wipeline.model.Timing;
import wipeline.model.Value;
import wipeline.problem.WipelineException;
import wipeline.store.Strictness;

class EditorTest {
    private static final Property SOFTNESS = Property.of(Blend.SOFTNESS);

    private final Editor editor = new Editor(
            Studio.between(Studio.color("#000"), Studio.color("#fff"), "").project());

    @net.jqwik.api.Property(tries = 60, seed = "5", shrinking = ShrinkingMode.OFF)
    void anyEditsCanBeSavedAndAllUndone(@ForAll long seed) {
        Random random = new Random(seed);
        Project start = Studio.FILES.read(Path.of("projects/samples/lighthouse.wipe"), Strictness.EDIT);
        Editor edited = new Editor(start);
        Path file = Studio.scratch("edited.wipe");
        for (int i = 0; i < 30; i++) {
            Design before = edited.design();
            try {
                edited.apply(
                        "Edit",
                        design -> random.nextInt(4) == 0
                                ? RandomEdits.risky(design, random)
                                : RandomEdits.any(design, random));
            } catch (WipelineException refusal) {
                assertThat(refusal).hasMessageMatching(".*(over the limit|a project holds).*");
                assertThat(edited.design()).isEqualTo(before);
            }
        }
        Project end = edited.design().project();
        Studio.FILES.write(end, file);
        assertThat(Studio.FILES.read(file, Strictness.EDIT)).isEqualTo(end);
        assertThat(file.toFile().length()).isLessThan(Footprint.of(end).bytes());

        while (edited.state().history().undoable().isPresent()) {
            edited.undo();
        }
        assertThat(edited.design().project()).isEqualTo(start);
        assertThat(edited.state().isUnsaved()).isFalse();
        while (edited.state().history().redoable().isPresent()) {
            edited.redo();
        }
        assertThat(edited.design().project()).isEqualTo(end);
    }

    @Test
    void theSelectionAndItsKeysFollowAPartWhereverItMoves() {
        editor.apply("Masks", design -> Studio.FILES.set(design, "masks", """
                [{"effect": "linear", "params": {"angle": {"keys": [{"time": 0, "value": 10}]}}},
                 {"effect": "linear", "params": {"angle": {"keys": [{"time": 0, "value": 20}]}}}]"""));
        Owner.Stacked first = editor.design().transition().ownersIn(Stack.MASKS).getFirst();
        Property angle = editor.design().element(first).animated().findFirst().orElseThrow();
        editor.select(Selection.of(first).withKeys(Set.of(new KeyRef(angle, 0))));
        editor.apply("Move down", design -> StackEdits.move(design, first, 1));
        editor.apply(
                "Duplicate",
                design -> StackEdits.duplicate(
                        design, design.transition().ownersIn(Stack.MASKS).getFirst()));

        Selection selection = editor.state().selection();
        assertThat(editor.design().transition().indexOf((Owner.Stacked) selection.owner()))
                .isEqualTo(2);
        assertThat(selection.keys())
                .extracting(key -> editor.state().valueOf(key.property()))
                .containsExactly(Value.of(10));
        editor.apply("Delete", design -> StackEdits.remove(design, (Owner.Stacked) selection.owner()));
        assertThat(editor.state().selection()).isEqualTo(Selection.NONE);
        assertThat(editor.design().transition().parts(Stack.MASKS))
                .extracting(part -> part.settings().get(angle.parameter()).sample())
                .containsExactly(Value.of(20), Value.of(20));
    }

    @Test
    void anEditThatWouldPassTheLimitOfKeysIsRefusedAndSoIsADrag() {
        editor.apply("Keys", design -> design.with(SOFTNESS, RandomEdits.denseTrack(36_000)));
        editor.apply("Duplicate", TransitionEdits::duplicate);
        Design full = editor.design();
        assertThatThrownBy(() -> editor.apply("Duplicate", TransitionEdits::duplicate))
                .hasMessageContaining("108006 keys");
        Editor.Gesture drag = editor.begin("Copy keys");
        drag.preview(design -> design.with(Property.CUT, RandomEdits.denseTrack(36_000)));
        assertThatThrownBy(drag::commit).hasMessageContaining("a project holds 100000");
        assertThat(editor.design()).isEqualTo(full);
        assertThat(editor.state().history().steps()).hasSize(2);
    }

    @Test
    void anEditThatWouldPassTheLimitOfBytesIsRefused() {
        Asset clip = new Asset.Embedded("a.mov", new byte[100 << 20]);
        editor.apply("Clip", design -> design.with(Property.of(Blend.SOUND), clip));
        assertThatThrownBy(() -> editor.apply("Duplicate", TransitionEdits::duplicate))
                .hasMessageContaining("256 MB");
    }

    @Test
    void aGestureIsOneStepOrNone() {
        Editor.Gesture kept = editor.begin("Drag");
        DoubleStream.of(0.1, 0.2, 0.3)
                .forEach(softness -> kept.preview(design -> design.with(SOFTNESS, Value.of(softness))));
        kept.commit();
        Editor.Gesture dropped = editor.begin("Another");
        dropped.preview(design -> design.with(SOFTNESS, Value.of(0.9)));
        dropped.scrub(1);
        editor.cancelGesture();
        dropped.preview(design -> design.with(SOFTNESS, Value.of(0.8)));
        dropped.commit();

        assertThat(editor.state().history().steps())
                .extracting(History.Step::name)
                .containsExactly("Drag");
        assertThat(editor.state().valueOf(SOFTNESS)).isEqualTo(Value.of(0.3));
        assertThat(editor.progress()).isZero();
    }

    @Test
    void scrubbingMakesNeitherAKeyNorAStep() {
        Editor.Gesture scrub = editor.begin("Scrub");
        scrub.scrub(0.4);
        scrub.commit();
        assertThat(editor.state().frame()).isEqualTo(24);
        assertThat(editor.state().history().steps()).isEmpty();
        assertThat(editor.state().isUnsaved()).isFalse();
    }

    @Test
    void undoGoesToTheTransitionThatWasEdited() {
        editor.apply("Duplicate", TransitionEdits::duplicate);
        editor.apply("Soften", design -> design.with(SOFTNESS, Value.of(0.5)));
        editor.showTransition(0);
        editor.undo();
        assertThat(editor.design().index()).isOne();
    }

    @Test
    void aRunOfTypingIsOneStep() {
        Stream.of("D", "Du", "Dusk")
                .forEach(name -> editor.applyMerging("Type", design -> TransitionEdits.rename(design, name)));
        assertThat(editor.state().history().steps()).hasSize(1);
    }

    @Test
    void editsMadeDuringASaveStayUnsaved() {
        Project written = editor.design().project();
        editor.apply("Soften", design -> design.with(SOFTNESS, Value.of(0.5)));
        editor.markSaved(written, Path.of("a.wipe"));
        assertThat(editor.state().isUnsaved()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "LOOP,1,0.5,0.5",
        "LOOP,1,1.3,1",
        "LOOP,1,1.7,0",
        "LOOP,1,2.05,0.25",
        "ONCE,2,0.25,0.5",
        "ONCE,1,9,1",
        "BACK_AND_FORTH,1,1.65,0.75",
        "LOOP,0.1,5,0.5"
    })
    void playbackFollowsTheClockAndRestsAtEachEnd(Playback.Mode mode, double speed, double seconds, double progress) {
        assertThat(new Playback(
                                new Timing(61, FrameRate.parse("60")),
                                Range.UNIT,
                                mode,
                                speed,
                                1,
                                Playback.Wait.NONE,
                                Playback.ALONE)
                        .progressAt(seconds))
                .isCloseTo(progress, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, -2", "1.5, 0, -0.5", "2.5, 0.5, 0", "3.25, 1, 0.25", "3.7, 1, 0.5", "4, 0, -2", "4.8, 0, -1.5"})
    void footagePlaysBeforeAndAfterEachRun(double seconds, double progress, double overrun) {
        Playback playback = new Playback(
                new Timing(61, FrameRate.parse("60")),
                Range.UNIT,
                Playback.Mode.LOOP,
                1,
                0,
                Playback.Wait.NONE,
                new Range(-2, 0.5));

        assertThat(playback.progressAt(seconds)).isCloseTo(progress, within(1e-9));
        assertThat(playback.overrunAt(seconds)).isCloseTo(overrun, within(1e-9));
    }
}
