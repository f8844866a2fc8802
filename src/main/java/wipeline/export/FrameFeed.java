package wipeline.export;

import java.util.Set;
import wipeline.media.video.PixelLayout;
import wipeline.model.Size;
import wipeline.render.Renderer;

/** Frames to write, however they come about. */
public interface FrameFeed {
    int frames();

    Size size();

    /** Returns the warnings that came up. */
    Set<String> send(Renderer renderer, PixelLayout layout, FrameSink sink, Progress progress);
}
