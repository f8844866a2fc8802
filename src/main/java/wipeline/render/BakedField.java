package wipeline.render;

import java.util.List;
import java.util.Optional;
import wipeline.model.Size;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;

/** A mask stack's field as a texture, which is shaded again only when something that it reads has changed. */
final class BakedField implements AutoCloseable {
    private final Gpu gpu;
    private final Target target;
    private List<Object> bakedFrom = List.of();
    private Optional<TileRanges> ranges = Optional.empty();
    private boolean steady;

    BakedField(Gpu gpu, Texture.Format format) {
        this.gpu = gpu;
        target = new Target(format);
    }

    /** Adds it to {@code inputs} under {@code name}. */
    void bake(String name, String source, BlendInputs inputs, Size size) {
        Program program = gpu.screenProgram(source);
        List<Object> from = List.of(source, size, inputs.readBy(program));
        steady = from.equals(bakedFrom);
        if (!steady) {
            target.bind(size);
            inputs.applyTo(program);
            gpu.drawSquare();
            bakedFrom = from;
            ranges = Optional.empty();
        }
        inputs.add(name, bakedFrom, target);
    }

    boolean isSteady() {
        return steady;
    }

    /** Measured once the field has held still for two frames: for one that moves, it would cost more than it saves. */
    Optional<TileRanges> ranges() {
        if (steady && ranges.isEmpty()) {
            ranges = Optional.of(new TileRanges(target.readField(), target.size()));
        }
        return ranges;
    }

    float[] values() {
        return target.readField();
    }

    @Override
    public void close() {
        target.close();
    }
}
