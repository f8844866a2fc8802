package wipeline.render.blend;

import java.util.List;
import java.util.Optional;
import wipeline.model.Size;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.ProgramSource;

/** A field, or one of its slopes, as a texture that is shaded again only when something that it reads has changed. */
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
    void bake(String name, ProgramSource source, BlendInputs inputs, Size size) {
        Program program = gpu.program(source);
        List<Object> from = List.of(source, size, inputs.readBy(program));
        steady = from.equals(bakedFrom);
        if (!steady) {
            inputs.applyTo(program, target, size);
            gpu.drawSquare();
            bakedFrom = from;
            ranges = Optional.empty();
        }
        inputs.add(name, bakedFrom, target);
    }

    /** Whether it has held still for two frames. To measure one that moves would cost more than it saves. */
    boolean isSteady() {
        return steady;
    }

    TileRanges ranges() {
        if (ranges.isEmpty()) {
            ranges = Optional.of(new TileRanges(values(), target.size()));
        }
        return ranges.orElseThrow();
    }

    float[] values() {
        return target.readField();
    }

    @Override
    public void close() {
        target.close();
    }
}
