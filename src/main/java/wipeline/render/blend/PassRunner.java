package wipeline.render.blend;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wipeline.model.Lists;
import wipeline.model.Placement;
import wipeline.model.Size;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Mesh;
import wipeline.render.gl.Pipeline;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.ProgramSource;
import wipeline.shader.Pass;

/** Draws a composition's passes, each only when something that it reads has changed. */
final class PassRunner implements AutoCloseable {
    private final class Buffer implements AutoCloseable {
        private final Target target;
        private final Optional<Mesh> mesh;
        private Optional<Size> grid = Optional.empty();
        private List<Object> drawnFrom = List.of();

        /** New with each draw. What it was drawn from would take ever longer to compare along a chain. */
        private Object content = new Object();

        Buffer(Pass pass) {
            target = new Target(pass.halfFloat() ? Texture.Format.HALF_FLOAT : Texture.Format.COLOR);
            mesh = pass.mesh().map(_ -> new Mesh(List.of(2)));
        }

        void layOut(Size quads) {
            if (!grid.equals(Optional.of(quads))) {
                mesh.orElseThrow().fillWithQuads(quads.width(), quads.height());
                grid = Optional.of(quads);
            }
        }

        void draw(ProgramSource source, BlendInputs inputs, Size size) {
            Program program = gpu.program(source);
            List<Object> from = List.of(source, size, grid, inputs.readBy(program));
            if (!from.equals(drawnFrom)) {
                inputs.applyTo(program, target, size);
                mesh.ifPresentOrElse(
                        quads -> {
                            Pipeline.clearColor();
                            Pipeline.blended(Placement.BlendMode.NORMAL, quads::draw);
                        },
                        gpu::drawSquare);
                drawnFrom = from;
                content = new Object();
            }
        }

        @Override
        public void close() {
            target.close();
            mesh.ifPresent(Mesh::close);
        }
    }

    private final Gpu gpu;
    private final Map<Pass, Buffer> buffers = new HashMap<>();

    PassRunner(Gpu gpu) {
        this.gpu = gpu;
    }

    /** Adds each result to {@code inputs}. */
    void run(List<Pass> passes, BlendCode code, BlendInputs inputs, Shot shot) {
        for (Pass stale : Lists.where(List.copyOf(buffers.keySet()), pass -> !passes.contains(pass))) {
            requireNonNull(buffers.remove(stale)).close();
        }
        for (Pass pass : passes) {
            Buffer buffer = buffers.computeIfAbsent(pass, Buffer::new);
            pass.mesh()
                    .ifPresent(mesh -> buffer.layOut(mesh.gridIn(shot.design()).sizeFor(shot.size())));
            buffer.draw(code.pass(pass), inputs, pass.sizeIn(shot.size()));
            inputs.add(pass.buffer(), buffer.content, buffer.target);
        }
    }

    /** The results of the last run. */
    void addTo(BlendInputs inputs) {
        buffers.forEach((pass, buffer) -> inputs.add(pass.buffer(), buffer.content, buffer.target));
    }

    @Override
    public void close() {
        buffers.values().forEach(Buffer::close);
    }
}
