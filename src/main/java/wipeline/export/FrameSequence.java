package wipeline.export;

import java.util.List;
import java.util.stream.IntStream;
import wipeline.model.ExportTarget;
import wipeline.model.Footage;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Timing;
import wipeline.render.Renderer;
import wipeline.render.frame.Shot;

/**
 * Some moments of one design, in the order that they are written.
 *
 * @param samples how many renders each frame is the average of; more than one gives motion blur
 */
public record FrameSequence(List<Shot> shots, int samples) implements FrameSource {
    /** The shutter is open for half of each frame, as a film camera's is. */
    private static final double SHUTTER = 0.5;

    public static FrameSequence still(Shot shot, Settings options) {
        return new FrameSequence(List.of(shot), (int) options.number(ExportTarget.MOTION_BLUR));
    }

    /** Every frame of the transition alone, with the blur that {@code options} ask for. */
    public static FrameSequence of(Shot shot, Settings options) {
        return around(shot, options, 0, 0);
    }

    /** The same with the footage that plays before and after it, and the holds that {@code options} ask for. */
    public static FrameSequence whole(Shot shot, Settings options) {
        Footage footage = new Footage(shot.design());
        return around(shot, options, footage.framesBefore(), footage.framesAfter());
    }

    private static FrameSequence around(Shot shot, Settings options, int before, int after) {
        Timing timing = shot.design().timing();
        List<Shot> shots = IntStream.range(
                        -before - timing.rate().framesIn(options.number(ExportTarget.HOLD_BEFORE)),
                        timing.frames() + after + timing.rate().framesIn(options.number(ExportTarget.HOLD_AFTER)))
                .mapToObj(frame -> shot.onFrame(Math.clamp(frame, -before, timing.lastFrame() + after)))
                .toList();
        return new FrameSequence(shots, (int) options.number(ExportTarget.MOTION_BLUR));
    }

    @Override
    public int frames() {
        return shots.size();
    }

    @Override
    public Size size() {
        return shots.getFirst().size();
    }

    @Override
    public List<String> draw(Renderer renderer, int frame) {
        Shot shot = shots.get(frame);
        double open = SHUTTER * shot.design().timing().progressOf(1);
        // The ends stay exact.
        return samples == 1 || shot.progress() == 0 || shot.progress() == 1
                ? renderer.drawExactly(shot)
                : renderer.drawMean(IntStream.range(0, samples)
                        .mapToObj(sample -> shot.at(shot.progress() + open * sample / samples))
                        .toList());
    }
}
