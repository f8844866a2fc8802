package wipeline.render;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.IntStream;
import wipeline.media.FieldTexture;
import wipeline.model.Design;
import wipeline.model.Transition;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Structure;

/** Blends the two sides through the transition's composed shader. */
final class BlendPass implements AutoCloseable {
    private static final int MOST_REMEMBERED = 24;

    /** What the target holds from the frame before. */
    private record Held(TilePlan plan, List<Object> format, int fromRevision, int toRevision) {}

    private final Gpu gpu;
    private final LayerPass from;
    private final LayerPass to;
    private final EffectTextures effectTextures;
    private final Uploads uploads = new Uploads();
    private final Target target = new Target(Texture.Format.COLOR);
    private final List<BakedField> baked;
    private final List<EvenSpeed> evenSpeeds;
    private final SequencedMap<BlendCode.Recipe, BlendCode> remembered = new LinkedHashMap<>(16, 0.75f, true);
    private Optional<Held> held = Optional.empty();
    private boolean masked;

    BlendPass(Gpu gpu, LayerPass from, LayerPass to) {
        this.gpu = gpu;
        this.from = from;
        this.to = to;
        effectTextures = new EffectTextures(gpu.kit().media());
        baked = List.of(new BakedField(gpu), new BakedField(gpu));
        evenSpeeds = List.of(new EvenSpeed(gpu), new EvenSpeed(gpu));
    }

    /** A frame's code and the textures that it reads. */
    record Prepared(BlendCode code, Map<String, FieldTexture> textures) {}

    Prepared prepare(Shot shot, Pace pace, Findings findings) {
        BlendCode code = codeFor(shot, pace);
        return new Prepared(code, effectTextures.load(shot.design(), code.composition(), findings));
    }

    Target draw(Shot shot, Prepared prepared) {
        Composition composition = prepared.code().composition();
        BlendInputs inputs = inputsFor(shot, prepared);
        tables(shot.design(), prepared).forEach((name, table) -> inputs.add(name, table.packed(), uploads));
        List<Composition.Field> fields = composition.fields();
        masked = !fields.isEmpty();
        List<Target> fieldTargets = IntStream.range(0, fields.size())
                .mapToObj(i -> baked.get(i).bake(prepared.code().field(fields.get(i), false), inputs, shot.size()))
                .toList();
        IntStream.range(0, fields.size())
                .forEach(i -> inputs.add("wl_" + fields.get(i).name() + "Baked", fields.get(i), fieldTargets.get(i)));

        Optional<TilePlan> plan = shot.view() != View.RESULT || composition.movesSides() || fields.isEmpty()
                ? Optional.empty()
                : baked.getFirst()
                        .ranges()
                        .flatMap(cover -> baked.get(fields.size() - 1)
                                .ranges()
                                .flatMap(reveal -> TilePlan.of(shot, cover, reveal)));
        List<Object> format = List.of(shot.size(), shot.straightAlpha());
        Optional<Held> before = held.filter(old -> old.format().equals(format));
        held = Optional.empty();
        inputs.applyTo(gpu.screenProgram(prepared.code().blend()));
        target.bind(shot.size());
        if (plan.isEmpty()) {
            gpu.drawSquare();
        } else {
            gpu.draw(plan.get().boxes(TilePlan.Content.BLEND, Optional.empty()), shot.size());
            gpu.copy(
                    from.picture(),
                    plan.get()
                            .boxes(
                                    TilePlan.Content.FROM,
                                    before.filter(old -> old.fromRevision() == from.revision())
                                            .map(Held::plan)),
                    shot.straightAlpha());
            gpu.copy(
                    to.picture(),
                    plan.get()
                            .boxes(
                                    TilePlan.Content.TO,
                                    before.filter(old -> old.toRevision() == to.revision())
                                            .map(Held::plan)),
                    shot.straightAlpha());
            held = Optional.of(new Held(plan.get(), format, from.revision(), to.revision()));
        }
        uploads.sweep();
        return target;
    }

    /** The even-speed tables, by the name that the code reads each one under. */
    Map<String, FieldTexture> tables(Design design, Prepared prepared) {
        Map<String, FieldTexture> tables = new HashMap<>();
        List<Composition.Field> fields = prepared.code().composition().fields();
        for (int i = 0; i < fields.size(); i++) {
            Composition.Field field = fields.get(i);
            if (field.evenSpeed()) {
                Shot probe = EvenSpeed.probeFor(design, field);
                tables.put(
                        field.table(),
                        evenSpeeds
                                .get(i)
                                .table(
                                        prepared.code().field(field, true),
                                        field,
                                        inputsFor(probe, prepared),
                                        probe.size()));
            }
        }
        return tables;
    }

    Optional<float[]> field() {
        return masked ? Optional.of(baked.getFirst().values()) : Optional.empty();
    }

    @Override
    public void close() {
        uploads.close();
        target.close();
        baked.forEach(BakedField::close);
        evenSpeeds.forEach(EvenSpeed::close);
    }

    private BlendInputs inputsFor(Shot shot, Prepared prepared) {
        BlendInputs inputs = new BlendInputs(shot, prepared.code().composition(), prepared.textures(), uploads);
        Target fromPicture = from.picture();
        Target toPicture = to.picture();
        inputs.add("wl_fromSide", from.revision(), fromPicture);
        inputs.add("wl_toSide", to.revision(), toPicture);
        return inputs;
    }

    /**
     * Code without the unused features is quicker, but a drag could turn one on. So the editor first gets the code
     * that has them all, and the lean code only once it is at rest.
     */
    private BlendCode codeFor(Shot shot, Pace pace) {
        Transition transition = shot.design().transition();
        Structure structure = Structure.of(transition);
        BlendCode lean =
                code(new BlendCode.Recipe(structure, Feature.usedBy(transition), shot.view(), shot.straightAlpha()));
        if (pace == Pace.FINAL || gpu.hasCompiled(lean.blend())) {
            return lean;
        }
        BlendCode general =
                code(new BlendCode.Recipe(structure, Set.of(Feature.values()), shot.view(), shot.straightAlpha()));
        return pace == Pace.AT_REST && gpu.hasCompiled(general.blend()) ? lean : general;
    }

    private BlendCode code(BlendCode.Recipe recipe) {
        BlendCode code =
                remembered.computeIfAbsent(recipe, _ -> new BlendCode(gpu.kit().templates(), recipe));
        if (remembered.size() > MOST_REMEMBERED) {
            remembered.pollFirstEntry();
        }
        return code;
    }
}
