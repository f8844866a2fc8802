package wipeline.shader;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.effect.EntryPoint;
import wipeline.effect.Given;
import wipeline.glsl.Declaration;
import wipeline.glsl.TranslationUnit;
import wipeline.glsl.Type;
import wipeline.model.Blend;
import wipeline.model.Decimals;
import wipeline.model.Edge;
import wipeline.model.Effect;
import wipeline.model.Lists;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.model.Words;

/** Links a transition's effects with the templates of shaders/lib. */
public final class Composer {
    private static final List<Composition.Input> BLEND_INPUTS = Blend.PARAMETERS.stream()
            .filter(parameter -> parameter.animatable() && !parameter.equals(Blend.VOLUME))
            .map(Composer::blendInput)
            .toList();

    /** Each may call those before it. */
    private static final List<String> LIBRARIES = List.of(
            "fronts",
            "world",
            "silhouettes",
            "fields",
            "slopes",
            "distances",
            "edges",
            "pieces",
            "picture",
            "finish",
            "motion");

    private final Templates templates;
    private final Settings choices;
    private final Map<Stack, List<PartCode>> parts = new EnumMap<>(Stack.class);
    private final List<Composition.Field> fields = new ArrayList<>();
    private final List<String> filterInputs = new ArrayList<>();
    private final Map<String, Object> values = new HashMap<>();
    private final List<MotionBlur> motions = new ArrayList<>();
    private final boolean playsMatte;
    private TranslationUnit code;

    private Composer(Templates templates, Structure structure, Pass.Support support) {
        this.templates = templates;
        playsMatte = structure.playsMatte();
        choices = structure.choices();
        code = Given.UNIT.with(templates.helpers(!structure.parts(Stack.PIECES).isEmpty()));
        for (Stack stack : Stack.values()) {
            List<Part> own = structure.parts(stack);
            parts.put(
                    stack,
                    IntStream.range(0, own.size())
                            .filter(i -> !own.get(i).isSkipped())
                            .filter(i -> stack != Stack.PIECES || PiecesStack.canRun(own.get(i), support))
                            .mapToObj(i -> new PartCode(stack, i, own.get(i)))
                            .toList());
        }
    }

    /** @param matte whether the sides are plain black and white */
    public static Composition compose(
            Templates templates, Structure structure, Set<Feature> features, boolean matte, Pass.Support support) {
        return new Composer(templates, structure, support).finish(features, matte, support);
    }

    /** The transition as it is played, with only the features that it uses. */
    public static Composition compose(Templates templates, Transition transition, Pass.Support support) {
        return compose(templates, Structure.of(transition), Feature.usedBy(transition), false, support);
    }

    private Composition finish(Set<Feature> features, boolean matte, Pass.Support support) {
        List<Declaration> globals = new ArrayList<>(List.of(flag("wl_isMatte", matte)));
        Stream.of(Feature.values()).forEach(feature -> globals.add(flag(feature.flag(), features.contains(feature))));
        BLEND_INPUTS.forEach(input -> globals.add(Declaration.Global.uniform(
                Type.floats(input.property().parameter().fallback().components().size()), input.name())));
        code = code.with(TranslationUnit.of(globals));
        Stream.of(Stack.MASKS, Stack.REVEAL, Stack.BANDS, Stack.SHADER, Stack.PIECES)
                .flatMap(stack -> parts(stack).stream())
                .forEach(part -> code = code.with(part.unit(part.above())));
        describeFields();
        describeBands();
        describeMotion(features.contains(Feature.MOTION_BLUR));
        describeFilters();
        values.putAll(PiecesStack.describe(parts(Stack.PIECES)));
        List<PartCode> all = parts.values().stream().flatMap(List::stream).toList();
        WorldMasks world = WorldMasks.among(all, support);
        values.putAll(world.describe());
        // To measure the edge would outline every silhouette that it lies behind.
        boolean measured = features.contains(Feature.MEASURED_EDGE)
                && support != Pass.Support.NONE
                && !fields.isEmpty()
                && !world.travels();
        values.putAll(Map.of("measured", measured, "floods", EdgeDistance.floods()));
        motions.forEach(motion -> code = code.with(motion.code()));
        code = code.with(LIBRARIES.stream()
                .map(name -> templates.fill("lib/" + name + ".glsl", values))
                .collect(joining("\n")));

        PassCutter cutter = new PassCutter(templates, support, code);
        world.cut(cutter, fields);
        filterInputs.forEach(cutter::cache);
        all.forEach(cutter::cutAll);
        motions.forEach(motion -> motion.cut(cutter));
        if (measured) {
            EdgeDistance.cut(cutter);
        }
        Set<Object> approximated = new HashSet<>(cutter.inlined());
        if (support == Pass.Support.NONE && features.contains(Feature.MEASURED_EDGE)) {
            approximated.addAll(List.of(Property.of(Blend.OUTLINE_WIDTH), Property.of(Blend.GLOW)));
        }
        if (support == Pass.Support.NONE && !motions.isEmpty()) {
            approximated.add(Property.of(Blend.SHUTTER));
        }
        return new Composition(
                cutter.code().folded(),
                cutter.passes(),
                inputsOf(all),
                all.stream().flatMap(part -> part.textures().stream()).toList(),
                List.copyOf(fields),
                subjectsOf(all),
                Set.copyOf(approximated),
                Lists.joined(all.stream().flatMap(PartCode::frameConstants).toList(), cutter.frameConstants()),
                Stream.of(Stack.FROM_FILTERS, Stack.TO_FILTERS, Stack.SHADER)
                                .anyMatch(stack -> !parts(stack).isEmpty())
                        || PiecesStack.readSides(cutter.code()),
                all.stream()
                        .anyMatch(part -> part.owner().stack().category() == Effect.Category.FILTER
                                && (part.defines(EntryPoint.SCATTER)
                                        || (features.contains(Feature.SHRINKING)
                                                && part.defines(EntryPoint.FOOTPRINT)))),
                playsMatte);
    }

    private List<Composition.Input> inputsOf(List<PartCode> all) {
        return Stream.of(
                        BLEND_INPUTS.stream(),
                        blendInput(Blend.CUT).aroundExposure(),
                        all.stream().flatMap(part -> part.inputs().stream()),
                        motions.stream().flatMap(MotionBlur::inputs))
                .flatMap(inputs -> inputs)
                .toList();
    }

    private void describeMotion(boolean on) {
        new TreeMap<>(Map.of("from", Stack.FROM_FILTERS, "to", Stack.TO_FILTERS, "finish", Stack.FINISH))
                .forEach((name, stack) ->
                        MotionBlur.of(name, parts(stack)).filter(_ -> on).ifPresent(motions::add));
        values.put("moving", motions.stream().map(MotionBlur::describe).toList());
        values.put(
                "finishMoves", motions.stream().anyMatch(motion -> motion.name().equals("finish")));
    }

    private Map<String, List<Object>> subjectsOf(List<PartCode> all) {
        Map<String, List<Object>> subjects = new HashMap<>();
        BiConsumer<String, Object> add = (name, subject) ->
                subjects.computeIfAbsent(name, _ -> new ArrayList<>()).add(subject);
        add.accept("wl_fromBlendSpace", Property.of(Blend.BLEND_SPACE));
        add.accept("wl_composited", Property.of(Blend.COMPOSITE));
        fields.forEach(field -> add.accept(field.table(), Property.of(Blend.EVEN_SPEED)));
        inputsOf(all).forEach(input -> add.accept(input.name(), input.property()));
        all.forEach(part -> part.landmarks().forEach(name -> add.accept(name, part.owner())));
        return subjects;
    }

    private void describeFields() {
        List<Map<String, Object>> described = new ArrayList<>();
        if (!parts(Stack.MASKS).isEmpty()) {
            described.add(field("cover", Stack.MASKS, false));
            boolean ownMasks = choices.is(Blend.REVEAL, Blend.Reveal.MASKS)
                    && !parts(Stack.REVEAL).isEmpty();
            boolean reversed = choices.is(Blend.REVEAL, Blend.Reveal.REVERSED);
            if (!parts(Stack.BANDS).isEmpty()
                    && !playsMatte
                    && (ownMasks || reversed || fields.getFirst().followsLevel())) {
                described.add(field("reveal", ownMasks ? Stack.REVEAL : Stack.MASKS, reversed));
            }
        }
        values.putAll(Map.of(
                "fields",
                described,
                "masked",
                !fields.isEmpty(),
                "playsMatte",
                playsMatte,
                "ownReveal",
                fields.size() > 1,
                "evenSpeed",
                choices.isOn(Blend.EVEN_SPEED),
                "tableWidth",
                Composition.TABLE_WIDTH,
                "hardestSoftness",
                Decimals.exact(Feature.HARDEST_SOFTNESS)));
    }

    private void describeBands() {
        List<PartCode> bands = parts(Stack.BANDS);
        int cover = bands.stream().map(PartCode::isCover).toList().indexOf(true);
        values.putAll(Map.of(
                "bands",
                describe(bands),
                "hasBands",
                !bands.isEmpty(),
                "boundaries",
                bands.size() + 1,
                "hasCover",
                cover >= 0,
                "upToCover",
                describe(bands.subList(0, cover + 1)),
                "coverSlack",
                Decimals.exact(Edge.COVER_SLACK)));
    }

    private Map<String, Object> field(String name, Stack stack, boolean reversed) {
        fields.add(new Composition.Field(
                name, parts(stack).stream().anyMatch(PartCode::takesLevel), choices.isOn(Blend.EVEN_SPEED)));
        List<Map<String, Object>> masks = describe(parts(stack));
        for (int i = 0; i < masks.size(); i++) {
            masks.get(i)
                    .put(
                            "before",
                            masks.subList(Math.max(0, i - 1), i).stream()
                                    .map(mask -> mask.get("prefix"))
                                    .toList());
        }
        boolean last = fields.size() > 1;
        return Map.of(
                "name",
                name,
                "parts",
                masks,
                "reversed",
                reversed,
                "last",
                last,
                "again",
                last && stack == Stack.MASKS);
    }

    private void describeFilters() {
        values.put("finish", Map.of("stages", stagesOf("finish", Stack.FINISH)));
        values.put("finishes", !parts(Stack.FINISH).isEmpty());
        values.put(
                "blursSides",
                Stream.of(Stack.FROM_FILTERS, Stack.TO_FILTERS)
                        .flatMap(stack -> parts(stack).stream())
                        .anyMatch(filter -> !filter.passes().isEmpty()));
        values.put(
                "sides",
                List.of(
                        side("from", Given.READ_FROM, "0.0", Stack.FROM_FILTERS),
                        side("to", Given.READ_TO, "1.0", Stack.TO_FILTERS)));
        values.put("shader", describe(parts(Stack.SHADER)));
        values.putAll(Templates.flags(Blend.BLEND_SPACE, choices));
        values.putAll(Templates.flags(Blend.COMPOSITE, choices));
    }

    private Map<String, Object> side(String name, String reader, String matte, Stack stack) {
        return Map.of("name", name, "reader", reader, "matte", matte, "stages", stagesOf(name, stack));
    }

    private List<Map<String, Object>> stagesOf(String name, Stack stack) {
        FilterChain chain = FilterChain.of(name, parts(stack), stack != Stack.FINISH);
        code = code.with(chain.code());
        filterInputs.addAll(chain.cached());
        return chain.stages();
    }

    private List<PartCode> parts(Stack stack) {
        return parts.getOrDefault(stack, List.of());
    }

    private static List<Map<String, Object>> describe(List<PartCode> parts) {
        return parts.stream().map(PartCode::describe).toList();
    }

    private static Declaration flag(String name, boolean on) {
        return Declaration.Global.constant(Type.BOOL, name, List.of(on ? 1.0 : 0.0));
    }

    /** {@code outline.width} is read as {@code wl_outlineWidth}. */
    private static Composition.Input blendInput(Parameter<?> parameter) {
        return new Composition.Input("wl_" + Words.camelCase(parameter.key()), Property.of(parameter));
    }
}
