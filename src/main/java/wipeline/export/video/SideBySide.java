package wipeline.export.video;

import java.util.List;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSource;
import wipeline.model.Size;
import wipeline.render.Renderer;

/** Artwork on the left and its matte on the right, as OBS takes a track matte. */
record SideBySide(FrameSequence artwork, FrameSequence matte) implements FrameSource {
    @Override
    public int frames() {
        return artwork.frames();
    }

    @Override
    public Size size() {
        return new Size(2 * artwork.size().width(), artwork.size().height());
    }

    @Override
    public List<String> draw(Renderer renderer, int frame) {
        List<String> warnings = artwork.draw(renderer, frame);
        renderer.placeInRow(0, 2);
        matte.draw(renderer, frame);
        renderer.placeInRow(1, 2);
        return warnings;
    }
}
