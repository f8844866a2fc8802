package wipeline.export;

import java.util.List;
import wipeline.model.Size;
import wipeline.render.Renderer;

/** Frames to write. */
public interface FrameSource {
    int frames();

    Size size();

    /** Leaves a frame in the renderer, and returns its warnings. */
    List<String> draw(Renderer renderer, int frame);
}
