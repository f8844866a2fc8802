package wipeline.render.blend;

import java.util.BitSet;
import wipeline.model.Size;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gl.Tiles;
import wipeline.render.gpu.Gpu;
import wipeline.render.scene.FootagePainter;
import wipeline.render.scene.LayerPass;

/** A packed copy of a side, for a blend that reads it only in place. Of footage, it holds only what is seen. */
final class PackedSide implements AutoCloseable {
    private final Gpu gpu;
    private final LayerPass pass;
    private final FootagePainter footage;
    private final Target packed = new Target(Texture.Format.PACKED);
    private final BitSet filled = new BitSet();
    private int revision = -1;

    PackedSide(Gpu gpu, LayerPass pass) {
        this.gpu = gpu;
        this.pass = pass;
        footage = new FootagePainter(gpu);
    }

    void addTo(BlendInputs inputs, String name, BitSet seen) {
        inputs.add(name, pass.revision(), () -> holding(seen));
    }

    @Override
    public void close() {
        packed.close();
        footage.close();
    }

    private Target holding(BitSet seen) {
        if (revision != pass.revision()) {
            filled.clear();
            revision = pass.revision();
        }
        Size size = pass.frame().size();
        BitSet missing = (BitSet) seen.clone();
        missing.andNot(filled);
        packed.bind(size);
        if (!missing.isEmpty()) {
            pass.asFootage()
                    .ifPresentOrElse(
                            planes -> {
                                footage.prepare(planes, packed);
                                gpu.draw(missing, size);
                                filled.or(missing);
                            },
                            () -> {
                                gpu.repack(pass.picture(), packed);
                                filled.or(Tiles.allOf(size));
                            });
        }
        return packed;
    }
}
