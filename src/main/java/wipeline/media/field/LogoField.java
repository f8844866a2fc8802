package wipeline.media.field;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import wipeline.media.picture.Bitmap;
import wipeline.model.Sampler;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.problem.WipelineException;

/** The signed distance to a logo's outline: 0.5 on it, less inside, and 1 a whole texture length away. */
public final class LogoField {
    /** The longest side to draw a logo at. */
    public static final Size ROOM = new Size(960, 960);

    private static final int MARGIN = 96;

    private LogoField() {}

    public static FieldTexture of(Bitmap logo) {
        Size inner = logo.size();
        Size size = new Size(inner.width() + 2 * MARGIN, inner.height() + 2 * MARGIN);
        IntToDoubleFunction ink = inkOf(logo);
        double[] coverage = new double[size.area()];
        for (int i = 0; i < inner.area(); i++) {
            coverage[(i / inner.width() + MARGIN) * size.width() + i % inner.width() + MARGIN] = ink.applyAsDouble(i);
        }
        double[] outside = Distances.from(size, i -> coverage[i] >= 0.5 ? 0 : Distances.FAR);
        double[] inside = Distances.from(size, i -> coverage[i] < 0.5 ? 0 : Distances.FAR);
        double[] signed = new double[size.area()];
        // On the outline, coverage places the edge between pixels, which shows when the logo is blown up.
        Arrays.setAll(
                signed,
                i -> Math.max(outside[i], inside[i]) <= 1
                        ? 0.5 - coverage[i]
                        : outside[i] - inside[i] + (coverage[i] >= 0.5 ? 0.5 : -0.5));
        int deepest = IntStream.range(0, signed.length)
                .reduce((best, i) -> signed[i] < signed[best] ? i : best)
                .orElseThrow();
        if (signed[deepest] >= 0) {
            throw new WipelineException("the logo is empty");
        }

        double unit = size.longestSide();
        int row = deepest / size.width();
        Value.Vector core = Value.of(
                (deepest % size.width() + 0.5) / size.width(),
                1 - (row + 0.5) / size.height(),
                -signed[deepest] / unit);
        return new FieldTexture(
                FieldTexture.of(size, i -> 0.5 + signed[i] / (2 * unit)).packed(), core);
    }

    /** Alpha, or for a picture without any, whatever differs from its corner: black on white, or white on black. */
    private static IntToDoubleFunction inkOf(Bitmap logo) {
        int[] pixels = logo.pixels();
        if (!logo.isOpaque()) {
            return i -> WipeMap.byteOf(pixels[i], 3);
        }
        IntToDoubleFunction luma = i -> WipeMap.pick(Sampler.Channel.LUMA, band -> WipeMap.byteOf(pixels[i], band));
        IntToDoubleFunction contrast = i -> Math.abs(luma.applyAsDouble(i) - luma.applyAsDouble(0));
        double strongest =
                IntStream.range(0, pixels.length).mapToDouble(contrast).max().orElseThrow();
        return i -> strongest == 0 ? 1 : contrast.applyAsDouble(i) / strongest;
    }
}
