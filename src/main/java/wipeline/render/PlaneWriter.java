package wipeline.render;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.media.picture.Alpha;
import wipeline.media.video.Planes;
import wipeline.model.Size;
import wipeline.render.gl.Box;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.shader.Templates;

/** Turns pictures into the luma and chroma that H.264 is written from. Rows of alpha follow those. */
final class PlaneWriter implements AutoCloseable {
    private static final Planes.Coding CODING = Planes.Coding.DELIVERY;

    /** The rows of a picture whose alpha is summed up in one. */
    private static final int ALPHA_ROWS = 8;

    private final Gpu gpu;
    private final Target packed = new Target(Texture.Format.PACKED);
    private final Target planes = new Target(Texture.Format.PACKED);

    private final Target from = new Target(Texture.Format.PACKED);
    private final Target to = new Target(Texture.Format.PACKED);

    PlaneWriter(Gpu gpu) {
        this.gpu = gpu;
    }

    /**
     * The result's "pixels" are words of four samples.
     *
     * @param mix what to mix, if the picture is only a matte
     */
    Target write(Target picture, Optional<PlainMix> mix) {
        Size size = picture.size();
        Target source = picture.isPacked() || !gpu.packs() ? picture : packed;
        if (source != picture) {
            gpu.repack(picture, packed);
        }
        mix.ifPresent(sides -> {
            upload(sides.from(), from);
            upload(sides.to(), to);
        });
        int chromaEnd = CODING.rowsFor(size);
        planes.bind(new Size(Math.ceilDiv(size.width(), 4), chromaEnd + Math.ceilDiv(size.height(), ALPHA_ROWS)));
        draw("luma", source, mix.isPresent(), 0, size.height());
        draw("chroma", source, mix.isPresent(), size.height(), chromaEnd);
        draw("alpha", source, mix.isPresent(), chromaEnd, planes.size().height());
        return planes;
    }

    /** Parts what was read from {@link #write} into the frame, and whether it was opaque. */
    static Readout.Pixels unpack(ByteBuffer bytes, Size size) {
        int frame = 16 * Math.ceilDiv(size.width(), 16) * CODING.rowsFor(size);
        return new Readout.Pixels(bytes.slice(0, frame), !Alpha.isOpaque(bytes.slice(frame, bytes.limit() - frame)));
    }

    @Override
    public void close() {
        Stream.of(packed, planes, from, to).forEach(Target::close);
    }

    private static void upload(Planes frame, Target target) {
        target.bind(frame.words()).texture().replace(frame.bytes());
    }

    private void draw(String plane, Target source, boolean mixed, int top, int bottom) {
        Map<String, Object> variant = new HashMap<>(Templates.flags(List.of("luma", "chroma", "alpha"), plane));
        variant.putAll(Map.of("packed", source.isPacked(), "mixed", mixed, "alphaRows", ALPHA_ROWS));
        Program program = gpu.program("host/screen.vert", "video/encode.frag", variant)
                .set("picture", source.texture())
                .set("last", source.size().width() - 1, source.size().height() - 1)
                .set("top", top)
                .set("toLevels", CODING.matrix().toLevels(CODING.fullRange()));
        if (mixed) {
            program.set("fromPlanes", from.texture()).set("toPlanes", to.texture());
        }
        gpu.draw(new Box(0, top, planes.size().width(), bottom), planes.size());
    }
}
