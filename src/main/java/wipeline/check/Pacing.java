package wipeline.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import wipeline.effect.Given;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Property;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.model.Value;
import wipeline.model.View;

/** Finds jumps and dead time in how much each frame differs from the one before. */
final class Pacing {
    /** A change of this many levels on average is a jump, if the frames around it are much calmer. */
    private static final double JUMP_LEVELS = 24;

    private static final double DEAD_SHARE = 0.2;

    private Pacing() {}

    static List<Finding> check(Probe probe, Design design, Cover cover, Runnable onFrame) {
        Design plain = Checker.onTestPictures(design);
        int last = design.timing().lastFrame();
        double[] changes = new double[last + 2];
        byte[] before = probe.pixels(plain, 0, View.RESULT);
        for (int frame = 1; frame <= last; frame++) {
            onFrame.run();
            byte[] now = probe.pixels(plain, frame, View.RESULT);
            changes[frame] = Probe.difference(before, now).getAverage();
            before = now;
        }
        List<Finding> findings = new ArrayList<>();
        IntStream.rangeClosed(1, last)
                .filter(frame -> changes[frame] > JUMP_LEVELS
                        && changes[frame] > 5 * Math.max(changes[frame - 1], changes[frame + 1]))
                .forEach(frame -> findings.add(Finding.warning(
                        "jump", "The picture jumps between frames " + (frame - 1) + " and " + frame + ".", frame)));
        // The pace of a mask that reads the pictures is theirs, and the test pictures cannot tell it.
        if (Given.masksReadSides(design.transition())) {
            return findings;
        }
        int stillSince = 0;
        for (int frame = 1; frame <= last + 1; frame++) {
            // Holding on a cover is the point of one.
            boolean covered = cover.isComplete() && frame >= cover.firstFrame() && frame <= cover.lastFrame();
            if (frame > last || changes[frame] > 0 || covered) {
                int stillFrames = frame - 1 - stillSince;
                if (stillFrames >= 3 && stillFrames > DEAD_SHARE * last) {
                    findings.add(deadTime(design, stillSince, frame - 1));
                }
                stillSince = frame;
            }
        }
        return findings;
    }

    private static Finding deadTime(Design design, int first, int last) {
        Transition transition = design.transition();
        boolean masksToBlame = !transition.parts(Stack.MASKS).isEmpty()
                && !transition.settings().isOn(Blend.EVEN_SPEED)
                && design.moment(design.timing().progressOf(first)).cut()
                        != design.moment(design.timing().progressOf(last)).cut();
        return Finding.warning("dead-time", "Nothing changes from frame " + first + " to frame " + last + ".", first)
                .withFix(Optional.of(new Finding.Fix(
                                "Turn on even speed",
                                edited -> edited.with(Property.of(Blend.EVEN_SPEED), new Value.Flag(true))))
                        .filter(_ -> masksToBlame));
    }
}
