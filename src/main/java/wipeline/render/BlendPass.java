package wipeline.render;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import wipeline.media.FieldTexture;
import wipeline.model.Design;
import wipeline.model.Role;
import wipeline.model.Transition;
import wipeline.render.gl.Box;
import wipeline.render.gl.Target;
import wipeline.render.gl.Texture;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Structure;

/** Blends the two sides through the transition's composed shader. */
final class BlendPass implements AutoCloseable {
    private static final int MOST_REMEMBERED = 24;

    /** Beyond 4K, baked slopes take more memory than their time is worth. */
    private static final int MOST_PROBED_PIXELS = 3840 * 2160;

    /** What the target holds from the frame before. */
    private record Held(TilePlan plan, List<Object> format, int fromRevision, int toRevision) {}

    private final Gpu gpu;
    private final LayerPass from;
    private final LayerPass to;
    private final EffectTextures effectTextures;
    private final Uploads uploads = new Uploads();
    private final Target target = new Target(Texture.Format.COLOR);
    private final List<BakedField> baked;
    private final List<BakedField> probes;
    private final List<EvenSpeed> evenSpeeds;
    private final SequencedMap<BlendCode.Recipe, BlendCode> remembered = new LinkedHashMap<>(16, 0.75f, true);
    private Optional<Held> held = Optional.empty();
    private boolean masked;

    BlendPass(Gpu gpu, LayerPass from, LayerPass to) {
        this.gpu = gpu;
        this.from = from;
        this.to = to;
        effectTextures = new EffectTextures(gpu.kit().media());
        baked = List.of(new BakedField(gpu, Texture.Format.FIELD), new BakedField(gpu, Texture.Format.FIELD));
        probes = List.of(new BakedField(gpu, Texture.Format.PROBE), new BakedField(gpu, Texture.Format.PROBE));
        evenSpeeds = List.of(new EvenSpeed(gpu), new EvenSpeed(gpu));
    }

    /** A frame's code and the textures that it reads. */
    record Prepared(BlendCode code, Map<String, FieldTexture> textures, boolean mayCompileShortcuts) {}

    Prepared prepare(Shot shot, Pace pace, Findings findings) {
        BlendCode code = codeFor(shot, pace);
        return new Prepared(
                code, effectTextures.load(shot.design(), code.composition(), findings), pace != Pace.DRAGGING);
    }

    Target draw(Shot shot, Prepared prepared) {
        Composition composition = prepared.code().composition();
        BlendInputs inputs = inputsFor(shot, prepared);
        tables(shot.design(), prepared).forEach((name, table) -> inputs.add(name, table.packed(), uploads));
        List<Composition.Field> fields = composition.fields();
        masked = !fields.isEmpty();
        for (int i = 0; i < fields.size(); i++) {
            baked.get(i)
                    .bake(
                            "wl_" + fields.get(i).name() + "Baked",
                            prepared.code().field(fields.get(i), false),
                            inputs,
                            shot.size());
        }
        String blend = bakeSlopes(shot, prepared, inputs)
                ? prepared.code().probedBlend()
                : prepared.code().blend();
        Optional<TilePlan> plan = planFor(shot, prepared);
        List<Object> format = List.of(shot.size(), shot.straightAlpha());
        Optional<Held> before = held.filter(old -> old.format().equals(format));
        held = Optional.empty();
        target.bind(shot.size());
        shade(
                blend,
                inputs,
                plan.map(tiles -> tiles.boxes(TilePlan.Content.BLEND, Optional.empty()))
                        .orElse(List.of(Box.of(shot.size()))));
        plan.ifPresent(tiles -> {
            if (composition.movesSides()) {
                shade(prepared.code().side(Role.FROM), inputs, tiles.boxes(TilePlan.Content.FROM, Optional.empty()));
                shade(prepared.code().side(Role.TO), inputs, tiles.boxes(TilePlan.Content.TO, Optional.empty()));
            } else {
                copySides(tiles, before, shot.straightAlpha());
                held = Optional.of(new Held(tiles, format, from.revision(), to.revision()));
            }
        });
        uploads.sweep();
        return target;
    }

    /** Returns whether it did, which pays only for fields that hold still. */
    private boolean bakeSlopes(Shot shot, Prepared prepared, BlendInputs inputs) {
        List<Composition.Field> fields = prepared.code().composition().fields();
        boolean pays = masked
                && prepared.mayCompileShortcuts()
                && prepared.code().readsSlopes()
                && shot.size().area() <= MOST_PROBED_PIXELS
                && baked.stream().limit(fields.size()).allMatch(BakedField::isSteady);
        for (int i = 0; pays && i < fields.size(); i++) {
            probes.get(i)
                    .bake(
                            "wl_" + fields.get(i).name() + "Probed",
                            prepared.code().probe(fields.get(i)),
                            inputs,
                            shot.size());
        }
        return pays;
    }

    private Optional<TilePlan> planFor(Shot shot, Prepared prepared) {
        Composition composition = prepared.code().composition();
        if (shot.view() != View.RESULT || !masked || (composition.movesSides() && !prepared.mayCompileShortcuts())) {
            return Optional.empty();
        }
        return baked.getFirst()
                .ranges()
                .flatMap(cover -> baked.get(composition.fields().size() - 1)
                        .ranges()
                        .flatMap(reveal -> TilePlan.of(shot, cover, reveal)));
    }

    private void shade(String source, BlendInputs inputs, List<Box> parts) {
        inputs.applyTo(gpu.screenProgram(source));
        gpu.draw(parts, target.size());
    }

    private void copySides(TilePlan plan, Optional<Held> before, boolean straightAlpha) {
        gpu.copy(
                from.picture(),
                plan.boxes(
                        TilePlan.Content.FROM,
                        before.filter(old -> old.fromRevision() == from.revision())
                                .map(Held::plan)),
                straightAlpha);
        gpu.copy(
                to.picture(),
                plan.boxes(
                        TilePlan.Content.TO,
                        before.filter(old -> old.toRevision() == to.revision()).map(Held::plan)),
                straightAlpha);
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
        probes.forEach(BakedField::close);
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
