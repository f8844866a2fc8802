package wipeline.export;

import java.util.List;
import java.util.Set;
import wipeline.media.video.PixelLayout;
import wipeline.render.Renderer;

/** Frames that are each drawn. */
public interface FrameSource extends FrameFeed {
    /** Leaves a frame in the renderer, and returns its warnings. */
    List<String> draw(Renderer renderer, int frame);

    @Override
    default Set<String> send(Renderer renderer, PixelLayout layout, FrameSink sink, Progress progress) {
        return FrameExport.run(renderer, this, layout, sink, progress);
    }
}
