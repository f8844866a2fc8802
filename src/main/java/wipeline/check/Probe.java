package wipeline.check;

import java.nio.ByteBuffer;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.render.Pace;
import wipeline.render.Renderer;
import wipeline.render.Shot;
import wipeline.render.View;

/** Renders frames of one size into memory. */
final class Probe {
    private final Renderer renderer;
    private final Size size;
    private final ByteBuffer buffer;

    Probe(Renderer renderer, Size size) {
        this.renderer = renderer;
        this.size = size;
        buffer = ByteBuffer.allocateDirect(4 * size.area());
    }

    Size size() {
        return size;
    }

    /** Premultiplied RGBA, top row first. */
    byte[] pixels(Design design, int frame, View view) {
        renderer.draw(Shot.forScreen(design, design.timing().progressOf(frame), size, view), Pace.FINAL);
        renderer.readRgba(buffer);
        byte[] pixels = new byte[buffer.capacity()];
        buffer.get(0, pixels);
        return pixels;
    }

    /** In levels, over all channels of all pixels. */
    static IntSummaryStatistics difference(byte[] first, byte[] second) {
        return IntStream.range(0, first.length)
                .map(i -> Math.abs((first[i] & 255) - (second[i] & 255)))
                .summaryStatistics();
    }
}
