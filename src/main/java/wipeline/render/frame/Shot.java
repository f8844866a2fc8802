package wipeline.render.frame;

import wipeline.media.video.Encoding;
import wipeline.media.video.PixelLayout;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Footage;
import wipeline.model.Item;
import wipeline.model.Role;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Snapshot;
import wipeline.model.Timing;
import wipeline.model.View;

/**
 * One frame to draw.
 *
 * @param straightAlpha as files store colour; the screen takes it premultiplied
 * @param overrun the seconds by which it lies after the transition's end, or below 0 before its start
 */
public record Shot(
        Design design, double progress, Size size, View view, boolean straightAlpha, double overrun, Use use) {
    public enum Use {
        /** Any other frame may come next. */
        ALONE,
        /** The viewport's, which may start to play at any time. */
        RESTING,
        /** The viewport's while it plays or is dragged, when a smaller copy of footage will do. */
        MOVING,
        /** It is one of a run of frames that are each drawn once, in order. */
        IN_SEQUENCE,
        /** The same, and it will be read only as luma and chroma. */
        AS_PLANES
    }

    public static Shot forScreen(Design design, double progress, Size size, View view) {
        return new Shot(design, progress, size, view, false, 0, Use.ALONE);
    }

    public static Shot forFile(Design design, double progress, Size size, View view) {
        return forScreen(design, progress, size, view).withStraightAlpha(true);
    }

    /** The first of a sequence that keeps its alpha. */
    public static Shot forSequence(Design design, Size size, View view) {
        return new Shot(design, 0, size, view, true, 0, Use.IN_SEQUENCE);
    }

    /** The first of a video. Premultiplied colour is the picture over black, which is all that some can show. */
    public static Shot forVideo(Design design, Size size, View view, Encoding encoding) {
        Use use = encoding.layout() == PixelLayout.PLANES ? Use.AS_PLANES : Use.IN_SEQUENCE;
        return new Shot(design, 0, size, view, encoding.keepsAlpha(), 0, use);
    }

    public Shot at(double newProgress) {
        return new Shot(design, newProgress, size, view, straightAlpha, overrun, use);
    }

    public Shot sized(Size newSize) {
        return new Shot(design, progress, newSize, view, straightAlpha, overrun, use);
    }

    public Shot showing(View newView) {
        return new Shot(design, progress, size, newView, straightAlpha, overrun, use);
    }

    public Shot withStraightAlpha(boolean straight) {
        return new Shot(design, progress, size, view, straight, overrun, use);
    }

    public Shot overrunning(double seconds) {
        return new Shot(design, progress, size, view, straightAlpha, seconds, use);
    }

    public Shot usedAs(Use newUse) {
        return new Shot(design, progress, size, view, straightAlpha, overrun, newUse);
    }

    /** As one of several that are added up. */
    public Shot asSample() {
        return withStraightAlpha(false).usedAs(inSequence() ? Use.IN_SEQUENCE : use);
    }

    /** At a frame of the transition, or one before or after it. */
    public Shot onFrame(int frame) {
        Timing timing = design.timing();
        int beyond = frame - Math.clamp(frame, 0, timing.lastFrame());
        return at(timing.progressOf(frame)).overrunning(beyond / timing.rate().perSecond());
    }

    public boolean inSequence() {
        return use == Use.IN_SEQUENCE || use == Use.AS_PLANES;
    }

    /** The moment that one side shows, which may be frozen. It plays on only where it is the side that is seen. */
    public Shot of(Role side) {
        boolean outgoing = side == Role.FROM;
        Shot own = overrunning(outgoing ? Math.min(overrun, 0) : Math.max(overrun, 0));
        return design.transition().settings().isOn(outgoing ? Blend.FREEZE_FROM : Blend.FREEZE_TO)
                ? own.at(outgoing ? 0 : 1)
                : own;
    }

    /** The time that it shows of a clip. */
    public double secondsInto(Item clip) {
        return new Footage(design).startOf(clip) + design.timing().secondsAt(progress) + overrun;
    }

    /** Output pixels to one pixel of the project's canvas. */
    public double pixelScale() {
        return (double) size.height() / design.canvasSize().height();
    }

    public Snapshot snapshot(Settings settings) {
        return settings.at(design.moment(progress));
    }
}
