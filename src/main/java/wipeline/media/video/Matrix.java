package wipeline.media.video;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The shares of red and blue in luma, from which both chroma signals follow. */
public enum Matrix {
    BT709(0.2126, 0.0722),
    SMPTE170M(0.299, 0.114),
    BT470BG(0.299, 0.114);

    private final double red;
    private final double blue;

    Matrix(double red, double blue) {
        this.red = red;
        this.blue = blue;
    }

    static Optional<Matrix> named(String name) {
        return Stream.of(values()).filter(matrix -> matrix.id().equals(name)).findFirst();
    }

    /** FFmpeg's name for it. */
    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** From R, G and B to Y, Cb and Cr, all counted from 0 to 255. */
    public Matrix4f toLevels(boolean fullRange) {
        Vector3f luma = new Vector3f((float) red, (float) (1 - red - blue), (float) blue);
        Matrix3f signals = new Matrix3f()
                .setRow(0, luma)
                .setRow(1, new Vector3f(0, 0, 1).sub(luma).div(2 - 2 * luma.z))
                .setRow(2, new Vector3f(1, 0, 0).sub(luma).div(2 - 2 * luma.x));
        float chromaSpan = fullRange ? 1 : 224f / 255;
        return new Matrix4f()
                .translate(fullRange ? 0 : 16, 128, 128)
                .scale(fullRange ? 1 : 219f / 255, chromaSpan, chromaSpan)
                .mul(new Matrix4f(signals));
    }
}
