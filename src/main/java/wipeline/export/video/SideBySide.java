package wipeline.export.video;

import java.nio.ByteBuffer;
import java.util.List;
import wipeline.export.FrameSequence;
import wipeline.export.FrameSource;
import wipeline.model.Size;
import wipeline.render.Renderer;

/** Artwork on the left and its matte on the right, as OBS takes a track matte. */
final class SideBySide implements FrameSource {
    private final FrameSequence artwork;
    private final FrameSequence matte;
    private final ByteBuffer half;

    SideBySide(FrameSequence artwork, FrameSequence matte) {
        this.artwork = artwork;
        this.matte = matte;
        half = ByteBuffer.allocateDirect(4 * artwork.size().area());
    }

    @Override
    public int frames() {
        return artwork.frames();
    }

    @Override
    public Size size() {
        return new Size(2 * artwork.size().width(), artwork.size().height());
    }

    @Override
    public List<String> draw(Renderer renderer, int frame, ByteBuffer pixels) {
        List<String> warnings = artwork.draw(renderer, frame, half);
        copyRows(pixels, 0);
        matte.draw(renderer, frame, half);

        copyRows(pixels, 1);
        return warnings;
    }

    private void copyRows(ByteBuffer pixels, int side) {
        int row = 4 * artwork.size().width();
        for (int y = 0; y < artwork.size().height(); y++) {
            pixels.put((2 * y + side) * row, half, y * row, row);
        }
    }
}
