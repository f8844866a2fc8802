package wipeline.export.video;

import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.List;
import wipeline.export.FrameSource;
import wipeline.export.Reel;
import wipeline.export.Trait;
import wipeline.model.Size;
import wipeline.render.Renderer;

/** Artwork on the left and its matte on the right, as OBS takes a track matte. */
final class SideBySide implements FrameSource {
    private final Reel artwork;
    private final Reel matte;
    private final ByteBuffer half;
    private final byte[] levels = new byte[256];

    /** @param encodesMatte OBS decodes a ProRes matte from sRGB before it uses it, but takes a VP9 one as stored */
    SideBySide(Reel artwork, Reel matte, boolean encodesMatte) {
        this.artwork = artwork;
        this.matte = matte;
        half = ByteBuffer.allocateDirect(4 * artwork.size().area());
        for (int level = 0; level < levels.length; level++) {
            double weight = level / 255.0;
            levels[level] = (byte) Math.round(255
                    * (!encodesMatte
                            ? weight
                            : weight <= 0.0031308 ? 12.92 * weight : 1.055 * Math.pow(weight, 1 / 2.4) - 0.055));
        }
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
        for (int i = 0; i < half.limit(); i += 4) {
            half.putInt(i, (levels[half.get(i) & 255] & 255) * 0x01010100 | 255);
        }
        copyRows(pixels, 1);
        return warnings;
    }

    private void copyRows(ByteBuffer pixels, int side) {
        int row = 4 * artwork.size().width();
        for (int y = 0; y < artwork.size().height(); y++) {
            pixels.put((2 * y + side) * row, half, y * row, row);
        }
    }

    /** What the artwork and the matte hold between them. */
    static EnumSet<Trait> bakedTraits() {
        return EnumSet.of(
                Trait.TIMING,
                Trait.MASKS,
                Trait.SOFTNESS,
                Trait.MOVING_MASKS,
                Trait.BANDS,
                Trait.OUTLINE,
                Trait.ARTWORK,
                Trait.MOVING_ARTWORK,
                Trait.WORLD_ARTWORK);
    }
}
