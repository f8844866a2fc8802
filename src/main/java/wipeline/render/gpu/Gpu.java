package wipeline.render.gpu;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import wipeline.glsl.Printed;
import wipeline.model.Size;
import wipeline.problem.WipelineException;
import wipeline.render.gl.Box;
import wipeline.render.gl.GlContext;
import wipeline.render.gl.Mesh;
import wipeline.render.gl.MultisampleTarget;
import wipeline.render.gl.Program;
import wipeline.render.gl.Repacker;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gl.Tiles;

/** One OpenGL context, with the programs and scratch geometry that its renderers share. */
public final class Gpu implements AutoCloseable {
    private static final int MOST_PROGRAMS = 160;
    private static final Size UNIT = new Size(1, 1);

    private record Recipe(String vertex, String fragment, Map<String, ?> values) {}

    /** A failure is kept too, or a broken shader would be compiled again for every frame. */
    private sealed interface Outcome {
        record Linked(Program program) implements Outcome {}

        record Refused(String message) implements Outcome {}
    }

    private final GlContext context = GlContext.open();
    private final RenderKit kit;
    private final SequencedMap<Object, Outcome> programs = new LinkedHashMap<>(16, 0.75f, true);
    private final Mesh square = new Mesh(List.of(2)).fill(Box.of(UNIT), UNIT);
    private final Mesh box = new Mesh(List.of(2));
    private final Tiles tiles = new Tiles();
    private final Repacker repacker = new Repacker();
    private final MultisampleTarget multisampled;
    private int compilations;

    private final BlendBuild build;

    public Gpu(RenderKit kit) {
        this(kit, BlendBuild.QUICKEST);
    }

    public Gpu(RenderKit kit, BlendBuild build) {
        this.kit = kit;
        this.build = build;
        multisampled = new MultisampleTarget(pictureFormat());
    }

    /** A target for a side or a finished picture. */
    public Target newPicture() {
        return new Target(pictureFormat());
    }

    private Texture.Format pictureFormat() {
        return build == BlendBuild.DEEP ? Texture.Format.DEEP : Texture.Format.COLOR;
    }

    /** From one level of such a picture to the next. */
    public double colorStep() {
        return build == BlendBuild.DEEP ? 0 : 1 / 255.0;
    }

    public BlendBuild build() {
        return build;
    }

    /** Loads the driver, which takes as long as the rest of a start, on another thread. */
    public static CompletableFuture<?> loadDriver() {
        // A failure is met again by the first context that is really needed.
        return CompletableFuture.runAsync(
                        () -> GlContext.open().close(), Thread.ofPlatform().name("driver")::start)
                .exceptionally(_ -> null);
    }

    public String name() {
        return context.renderer();
    }

    /** How many programs it has compiled. */
    public int compilations() {
        return compilations;
    }

    /** Whether to shade four pixels to a fragment, which only Mesa's software renderer gains by. */
    public boolean packs() {
        return (build == BlendBuild.QUICKEST || build == BlendBuild.PACKED) && name().startsWith("llvmpipe");
    }

    /** Copies between a plain target and a packed one, and leaves {@code to} bound. */
    public void repack(Target from, Target to) {
        repacker.copy(from, to);
    }

    /** Scratch space for one layer at a time: it takes eight times the memory of a picture. */
    public MultisampleTarget multisampled() {
        return multisampled;
    }

    public RenderKit kit() {
        return kit;
    }

    /** A program from two templates, in use. */
    public Program program(String vertex, String fragment, Map<String, ?> values) {
        return program(
                new Recipe(vertex, fragment, values),
                () -> new ProgramSource(
                        Printed.verbatim(kit.templates().text(vertex)),
                        Printed.verbatim(kit.templates().fill(fragment, values))));
    }

    /** In use. */
    public Program program(ProgramSource source) {
        return program(source, () -> source);
    }

    public boolean hasCompiled(ProgramSource source) {
        return programs.containsKey(source);
    }

    public void drawSquare() {
        square.draw();
    }

    /** Draws some tiles of the bound target, which is packed. */
    public void draw(BitSet some, Size picture) {
        tiles.draw(some, picture);
    }

    /** Draws a part of {@code source} into the same part of the bound target. */
    public void copy(Target source, Box part, boolean toStraightAlpha) {
        program("host/screen.vert", "host/copy.frag", Map.of("straight", toStraightAlpha))
                .set("picture", source.texture());
        draw(part, source.size());
    }

    /** Draws a part of the bound target. */
    public void draw(Box part, Size whole) {
        box.fill(part, whole).draw();
    }

    public void requireNoError() {
        context.requireNoError();
    }

    /** Everything that was made in the context goes with it. */
    @Override
    public void close() {
        context.close();
    }

    private Program program(Object key, Supplier<ProgramSource> source) {
        Outcome outcome = programs.computeIfAbsent(key, _ -> compile(source.get()));
        if (programs.size() > MOST_PROGRAMS
                && programs.pollFirstEntry().getValue() instanceof Outcome.Linked(Program oldest)) {
            oldest.close();
        }
        return switch (outcome) {
            case Outcome.Linked(Program program) -> program.use();
            case Outcome.Refused(String message) -> throw new WipelineException(message);
        };
    }

    private Outcome compile(ProgramSource source) {
        compilations++;
        try {
            return new Outcome.Linked(new Program(source.vertex(), source.fragment()));
        } catch (WipelineException failure) {
            return new Outcome.Refused(failure.getMessage());
        }
    }
}
