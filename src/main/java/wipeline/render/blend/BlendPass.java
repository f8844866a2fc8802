package wipeline.render.blend;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wipeline.media.field.FieldTexture;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.Role;
import wipeline.model.Size;
import wipeline.render.frame.Diagnostics;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.render.gpu.BlendBuild;
import wipeline.render.gpu.Gpu;
import wipeline.render.gpu.ProgramSource;
import wipeline.render.gpu.TextureCache;
import wipeline.render.scene.LayerPass;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Structure;

/** Blends the two sides through the transition's composed shader. */
public final class BlendPass implements AutoCloseable {
    private static final int MOST_REMEMBERED = 24;

    private final Gpu gpu;
    private final LayerPass from;
    private final LayerPass to;
    private final EffectTextures effectTextures;
    private final TextureCache textureCache = new TextureCache();
    private final Target target;
    private final PackedBlend packed;
    private final PassRunner passes;
    private final PassRunner finishPasses;
    private final Target finished;
    private final List<BakedField> baked;
    private final List<EvenSpeed> evenSpeeds;
    private final SequencedMap<BlendCode.Recipe, BlendCode> remembered = new LinkedHashMap<>(16, 0.75f, true);
    private Optional<BlendCode> drawn = Optional.empty();
    private Optional<BlendInputs> drawnFrom = Optional.empty();
    /** Only while the design reads it. */
    private Optional<World> world = Optional.empty();

    public BlendPass(Gpu gpu, LayerPass from, LayerPass to) {
        this.gpu = gpu;
        this.from = from;
        this.to = to;
        effectTextures = new EffectTextures(gpu.kit().media());
        packed = new PackedBlend(gpu, from, to);
        passes = new PassRunner(gpu);
        finishPasses = new PassRunner(gpu);
        target = gpu.newPicture();
        finished = gpu.newPicture();
        baked = List.of(new BakedField(gpu, Texture.Format.FIELD), new BakedField(gpu, Texture.Format.FIELD));
        evenSpeeds = List.of(new EvenSpeed(gpu), new EvenSpeed(gpu));
    }

    /** A frame's code and the textures that it reads. */
    public record Prepared(BlendCode code, Map<String, FieldTexture> textures, RenderMode mode) {
        public boolean readsSides() {
            return code.readsSides();
        }
    }

    /** A drag could turn a feature on, so the editor gets code that has them all, and never has to wait for more. */
    public Prepared prepare(Shot shot, RenderMode mode, Diagnostics diagnostics) {
        BlendCode code = mode == RenderMode.FINAL
                ? leanCode(shot)
                : code(shot, Feature.forEditing(shot.design().transition()));
        return new Prepared(code, effectTextures.load(shot, code.composition(), diagnostics), mode);
    }

    /** Brings the depth of the sides up to the shot, if its code reads that. */
    public void gatherWorld(
            Shot shot, Size size, Prepared prepared, Function<Role, List<Item>> itemsOf, Diagnostics diagnostics) {
        if (prepared.code().composition().readsWorld()) {
            world = world.or(() -> Optional.of(new World(gpu)));
            world.orElseThrow().update(shot, size, itemsOf, diagnostics);
        } else {
            world.ifPresent(World::close);
            world = Optional.empty();
        }
    }

    /**
     * The result may be packed.
     *
     * @param dress lays the artwork over a picture, if there is a finish to come after that
     */
    public Target draw(Shot shot, Prepared prepared, Optional<UnaryOperator<Target>> dress, boolean straightAlpha) {
        BlendCode code = prepared.code();
        BlendInputs inputs = inputsFor(shot, prepared);
        world.ifPresent(seen -> seen.addPresentTo(inputs, code, start -> inputsFor(start, prepared)));
        drawnFrom = Optional.of(inputs);
        tables(shot.design(), prepared).forEach((name, table) -> inputs.add(name, table.packed(), textureCache));
        List<Composition.Field> fields = code.composition().fields();
        for (int i = 0; i < fields.size(); i++) {
            Composition.Field field = fields.get(i);
            baked.get(i).bake("wl_" + field.name() + "Baked", code.field(field, false), inputs, shot.size());
        }
        passes.run(code.passes(), code, inputs, shot);
        // Code that is drawn only once does not repay a second build, and building it would stall playback.
        boolean mayCompile = gpu.build() == BlendBuild.PACKED
                || shot.inSequence()
                || (prepared.mode() != RenderMode.DRAGGING
                        && shot.use() != Shot.Use.MOVING
                        && drawn.equals(Optional.of(code)));
        drawn = Optional.of(code);
        Optional<Target> quick = packed.suits(shot, prepared.mode())
                ? packed.draw(shot, leanCode(shot), inputs, baked.subList(0, fields.size()), mayCompile)
                : Optional.empty();
        if (quick.isEmpty()) {
            inputs.applyTo(gpu.program(code.blend()), target, shot.size());
            gpu.drawSquare();
        }
        dress.ifPresent(artwork -> inputs.add("wl_dressed", new Object(), artwork.apply(quick.orElse(target))));
        finishPasses.run(dress.isPresent() ? code.finishPasses() : List.of(), code, inputs, shot);
        if (dress.isPresent()) {
            inputs.applyTo(gpu.program(code.finish(straightAlpha)), finished, shot.size());
            gpu.drawSquare();
        }
        textureCache.sweep();
        return dress.isPresent() ? finished : quick.orElse(target);
    }

    /** The even-speed tables, by the name that the code reads each one under. */
    public Map<String, FieldTexture> tables(Design design, Prepared prepared) {
        Map<String, FieldTexture> tables = new HashMap<>();
        List<Composition.Field> fields = prepared.code().composition().fields();
        for (int i = 0; i < fields.size(); i++) {
            Composition.Field field = fields.get(i);
            if (field.evenSpeed()) {
                Shot probe = EvenSpeed.probeFor(design, field);
                ProgramSource raw = prepared.code().field(field, true);
                BlendInputs inputs = inputsFor(probe, prepared);
                world.ifPresent(seen -> seen.addFirstTo(inputs));
                tables.put(field.table(), evenSpeeds.get(i).table(raw, field, inputs, probe.size()));
            }
        }
        return tables;
    }

    public Optional<float[]> field() {
        return drawn.filter(code -> !code.composition().fields().isEmpty())
                .map(_ -> baked.getFirst().values());
    }

    /** The x, y, z and depth of what each pixel of the last frame showed; empty if it did not read the world. */
    public Optional<List<float[]>> places(Size size) {
        return world.map(_ -> readPlaces(size));
    }

    private List<float[]> readPlaces(Size size) {
        try (Target place = new Target(Texture.Format.FIELD)) {
            return Stream.of("x", "y", "z", "w")
                    .map(component -> {
                        drawnFrom
                                .orElseThrow()
                                .applyTo(gpu.program(drawn.orElseThrow().place(component)), place, size);
                        gpu.drawSquare();
                        return place.readField();
                    })
                    .toList();
        }
    }

    @Override
    public void close() {
        world.ifPresent(World::close);
        textureCache.close();
        target.close();
        packed.close();
        passes.close();
        finishPasses.close();
        finished.close();
        baked.forEach(BakedField::close);
        evenSpeeds.forEach(EvenSpeed::close);
    }

    private BlendInputs inputsFor(Shot shot, Prepared prepared) {
        BlendInputs inputs = new BlendInputs(
                shot, prepared.code().composition(), prepared.textures(), textureCache, gpu.colorStep());
        inputs.add("wl_fromSide", from.revision(), from::picture);
        inputs.add("wl_toSide", to.revision(), to::picture);
        return inputs;
    }

    private BlendCode leanCode(Shot shot) {
        return code(shot, Feature.usedBy(shot.design().transition()));
    }

    private BlendCode code(Shot shot, Set<Feature> features) {
        BlendCode code = remembered.computeIfAbsent(
                new BlendCode.Recipe(
                        Structure.of(shot.design().transition()), features, shot.view(), shot.straightAlpha()),
                recipe -> new BlendCode(gpu.kit().templates(), recipe));
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.pollFirstEntry();
        }
        return code;
    }
}
