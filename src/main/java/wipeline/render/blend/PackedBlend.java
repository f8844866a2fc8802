package wipeline.render.blend;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wipeline.model.Effect;
import wipeline.model.Role;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.model.Words;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Program;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gl.Tiles;
import wipeline.render.gpu.BlendBuild;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.ProgramSource;
import wipeline.render.scene.LayerPass;

/**
 * The blend as the software renderer runs it quickest. Each fragment shades four pixels, which share its fetches and
 * all work on uniforms. While the fields hold still, only the tiles that an edge touches get the whole blend.
 */
final class PackedBlend implements AutoCloseable {
    private static final List<Role> SIDES = List.of(Role.FROM, Role.TO);
    /** Smaller frames do not repay compiling it, unless they are a viewport's that has been made coarse. */
    private static final int FEWEST_PIXELS = 256 * 256;

    /** The tiles that hold one side since the frame before, and what they were drawn from. */
    private record Kept(List<Object> drawnFrom, BitSet tiles) {}

    private final Gpu gpu;

    private final Target target = new Target(Texture.Format.PACKED);
    private final Map<Role, PackedSide> sides;
    private final Map<String, BakedField> probes = new HashMap<>();
    private Map<Role, Kept> kept = Map.of();

    /** How many frames in a row had a field that moved. A change of size makes one. */
    private int unsteadyFrames;

    /** The code whose field has been seen to move, and will again, though it may be still now. */
    private Optional<BlendCode> moving = Optional.empty();

    PackedBlend(Gpu gpu, LayerPass from, LayerPass to) {
        this.gpu = gpu;
        sides = Map.of(Role.FROM, new PackedSide(gpu, from), Role.TO, new PackedSide(gpu, to));
    }

    /** Other people's code may read {@code gl_FragCoord} or keep state, which four pixels cannot share. */
    boolean suits(Shot shot, RenderMode mode) {
        Transition transition = shot.design().transition();
        boolean repays = gpu.build() == BlendBuild.PACKED
                || mode != RenderMode.FINAL
                || shot.size().area() >= FEWEST_PIXELS;
        return gpu.packs()
                && repays
                && Stream.of(Stack.FROM_FILTERS, Stack.TO_FILTERS, Stack.SHADER, Stack.PIECES)
                        .flatMap(stack -> transition.parts(stack).stream())
                        .allMatch(part -> part.effect().origin() == Effect.Origin.BUILT_IN);
    }

    /** Empty if it would have to compile and may not. */
    Optional<Target> draw(Shot shot, BlendCode code, BlendInputs inputs, List<BakedField> fields, boolean mayCompile) {
        // On a silhouette a pixel takes its neighbour's field too, which a packed probe cannot give.
        boolean steady = !fields.isEmpty()
                && !code.composition().readsWorld()
                && !code.composition().playsMatte()
                && fields.stream().allMatch(BakedField::isSteady);
        List<ProgramSource> needed = new ArrayList<>(List.of(code.packedBlend(steady)));
        if (steady) {
            needed.addAll(code.probes().values());
            SIDES.forEach(side -> needed.add(code.packedSide(side)));
        }
        unsteadyFrames = steady ? 0 : unsteadyFrames + 1;
        moving = unsteadyFrames > 2 ? Optional.of(code) : moving.filter(code::equals);
        if (steady && mayCompile && moving.isPresent()) {
            needed.add(code.packedBlend(false));
        }
        List<ProgramSource> fresh =
                needed.stream().filter(source -> !gpu.hasCompiled(source)).toList();
        if (!mayCompile && !fresh.isEmpty()) {
            return Optional.empty();
        }
        Optional<TilePlan> plan = Optional.empty();
        if (steady) {
            code.probes()
                    .forEach((name, source) -> probes.computeIfAbsent(
                                    name, _ -> new BakedField(gpu, Texture.Format.PACKED))
                            .bake(name, source, inputs, shot.size()));
            plan = TilePlan.of(
                    shot,
                    code.features(),
                    fields.getFirst().ranges(),
                    fields.getLast().ranges());
        }
        for (Role side : SIDES) {
            BitSet seen = plan.map(tiles -> tiles.reading(side)).orElseGet(() -> Tiles.allOf(shot.size()));
            requireNonNull(sides.get(side)).addTo(inputs, "wl_" + Words.id(side) + "Packed", seen);
        }
        Map<Role, Kept> before = fresh.isEmpty() ? kept : Map.of();
        kept = Map.of();
        // The driver finishes a program when it first shades a pixel, which for a side could be in mid-play.
        for (ProgramSource source : fresh) {
            inputs.applyTo(gpu.program(source), target, shot.size());
            gpu.draw(BitSet.valueOf(new long[] {1}), shot.size());
        }
        inputs.applyTo(gpu.program(code.packedBlend(steady)), target, shot.size());
        plan.ifPresentOrElse(
                tiles -> {
                    gpu.draw(tiles.touched(), shot.size());
                    kept = SIDES.stream()
                            .collect(Collectors.toMap(
                                    side -> side,
                                    side -> fill(
                                            tiles.showing(side), code.packedSide(side), inputs, before.get(side))));
                },
                gpu::drawSquare);
        return Optional.of(target);
    }

    @Override
    public void close() {
        target.close();
        sides.values().forEach(PackedSide::close);
        probes.values().forEach(BakedField::close);
    }

    private Kept fill(BitSet tiles, ProgramSource side, BlendInputs inputs, @Nullable Kept before) {
        Program program = gpu.program(side);
        List<Object> drawnFrom = List.of(side, target.size(), inputs.readBy(program));
        BitSet stale = (BitSet) tiles.clone();
        if (before != null && before.drawnFrom().equals(drawnFrom)) {
            stale.andNot(before.tiles());
        }
        inputs.applyTo(program, target, target.size());
        gpu.draw(stale, target.size());
        return new Kept(drawnFrom, tiles);
    }
}
