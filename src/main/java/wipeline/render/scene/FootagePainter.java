package wipeline.render.scene;

import java.util.Map;
import java.util.Optional;
import wipeline.media.video.Planes;
import wipeline.model.Size;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;

/** Turns one clip's frames into colour. */
public final class FootagePainter implements AutoCloseable {
    private final Gpu gpu;
    private final Target words = new Target(Texture.Format.WORDS);
    private final Target packed = new Target(Texture.Format.PACKED);
    private final Target picture;
    private Optional<Planes> uploaded = Optional.empty();
    private Optional<Planes> pictured = Optional.empty();

    public FootagePainter(Gpu gpu) {
        this.gpu = gpu;
        picture = gpu.newPicture();
    }

    /** Binds a target of its own. */
    Texture pictureOf(Planes planes) {
        if (!pictured.equals(Optional.of(planes))) {
            paint(planes, picture);
            picture.texture().forgetMipmaps();
            pictured = Optional.of(planes);
        }
        return picture.texture();
    }

    void paint(Planes planes, Target target) {
        if (gpu.packs()) {
            prepare(planes, packed);
            gpu.drawSquare();
            gpu.repack(packed, target);
        } else {
            prepare(planes, target);
            gpu.drawSquare();
        }
    }

    /** Whatever is drawn next puts that part of the frame into {@code target}. */
    public void prepare(Planes planes, Target target) {
        Size size = planes.size();
        Planes.Coding coding = planes.coding();
        if (!uploaded.equals(Optional.of(planes))) {
            words.bind(planes.words()).texture().replace(planes.bytes());
            uploaded = Optional.of(planes);
        }
        target.bind(size);
        gpu.program(
                        "host/screen.vert",
                        "video/decode.frag",
                        Map.of("packed", target.isPacked(), "halfHeight", coding.halfHeight()))
                .set("words", words.texture())
                .set("chromaRows", size.height(), coding.rowsFor(size) - 1)
                .set("toColor", coding.matrix().toLevels(coding.fullRange()).invert());
    }

    @Override
    public void close() {
        words.close();
        packed.close();
        picture.close();
    }
}
