package wipeline.shader;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.effect.Outline;
import wipeline.model.Blend;
import wipeline.model.Decimals;
import wipeline.model.Kind;
import wipeline.model.Lists;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.model.Stack;

/** Puts a transition's effects and the templates of shaders/lib together. */
public final class Composer {

    private static final Map<String, String> SHADER_NAMES =
            Map.of("ratio", "ratio", "progress", "wl_cut", "getFromColor", "wl_from", "getToColor", "wl_to");
    private static final List<Parameter> BLEND_INPUTS =
            Blend.PARAMETERS.stream().filter(Parameter::animatable).toList();

    private final Templates templates;

    public Composer(Templates templates) {
        this.templates = templates;
    }

    /** @param matte whether the sides are plain black and white */
    public Composition compose(Structure structure, Set<Feature> features, boolean matte) {
        Map<Stack, List<PartCode>> code = new EnumMap<>(Stack.class);
        for (Stack stack : Stack.values()) {
            List<Part> parts = structure.parts(stack);
            code.put(
                    stack,
                    IntStream.range(0, parts.size())
                            .filter(i -> !parts.get(i).isSkipped())
                            .mapToObj(i -> new PartCode(stack, i, parts.get(i)))
                            .toList());
        }
        return new Assembly(code, structure.choices(), templates.text("lib/helpers.glsl")).finish(features, matte);
    }

    private final class Assembly {
        private final Map<Stack, List<PartCode>> code;
        private final Settings choices;
        private final String helpers;
        private final Map<String, String> given = new HashMap<>();
        private final List<Composition.Field> fields = new ArrayList<>();
        private final Map<String, Object> values = new HashMap<>();

        Assembly(Map<Stack, List<PartCode>> code, Settings choices, String helpers) {
            this.code = code;
            this.choices = choices;
            this.helpers = helpers;
            Stream.concat(
                            Outline.of(helpers).globalNames().stream(),
                            Stream.of("wl_cut", "wl_pixel", "wl_canvasHeight", "wl_edgeAt"))
                    .forEach(name -> given.put(name.substring("wl_".length()), name));
        }

        Composition finish(Set<Feature> features, boolean matte) {
            describeFields();
            describeSides();
            String flags = Stream.of(Feature.values())
                            .map(feature -> flag(feature.flag(), features.contains(feature)))
                            .collect(joining())
                    + flag("wl_isMatte", matte);
            List<PartCode> all = code.values().stream().flatMap(List::stream).toList();
            return new Composition(
                    Stream.concat(
                                    BLEND_INPUTS.stream().map(Composer::blendInput),
                                    all.stream().flatMap(part -> part.inputs().stream()))
                            .toList(),
                    all.stream().flatMap(part -> part.textures().stream()).toList(),
                    List.copyOf(fields),
                    flags + "\n" + helpers + "\n" + templates.fill("lib/fronts.glsl", values),
                    templates.fill("lib/fields.glsl", values),
                    templates.fill("lib/slopes.glsl", values),
                    templates.fill("lib/edges.glsl", values) + "\n" + templates.fill("lib/picture.glsl", values),
                    Stream.of(Stack.FROM_FILTERS, Stack.TO_FILTERS, Stack.SHADER)
                            .anyMatch(stack -> !parts(stack).isEmpty()),
                    scatters(Stack.FROM_FILTERS) || scatters(Stack.TO_FILTERS));
        }

        private void describeFields() {
            List<Map<String, Object>> described = new ArrayList<>();
            if (!parts(Stack.MASKS).isEmpty()) {
                described.add(field("cover", Stack.MASKS, false));
                boolean ownMasks = choices.text(Blend.REVEAL).equals("masks")
                        && !parts(Stack.REVEAL).isEmpty();
                boolean reversed = choices.text(Blend.REVEAL).equals("reversed");
                if (!parts(Stack.BANDS).isEmpty()
                        && (ownMasks || reversed || fields.getFirst().followsLevel())) {
                    described.add(field("reveal", ownMasks ? Stack.REVEAL : Stack.MASKS, reversed));
                }
            }
            values.putAll(Map.of(
                    "fields",
                    described,
                    "masked",
                    !fields.isEmpty(),
                    "ownReveal",
                    fields.size() > 1,
                    "masks",
                    Lists.joined(describe(Stack.MASKS), describe(Stack.REVEAL)),
                    "bands",
                    describe(Stack.BANDS),
                    "boundaries",
                    parts(Stack.BANDS).size() + 1,
                    "evenSpeed",
                    choices.isOn(Blend.EVEN_SPEED),
                    "tableWidth",
                    Composition.TABLE_WIDTH,
                    "hardestSoftness",
                    Decimals.exact(Feature.HARDEST_SOFTNESS)));
        }

        private Map<String, Object> field(String name, Stack stack, boolean reversed) {
            fields.add(new Composition.Field(
                    name, parts(stack).stream().anyMatch(PartCode::takesLevel), choices.isOn(Blend.EVEN_SPEED)));
            return Map.of("name", name, "parts", describe(stack), "reversed", reversed, "last", fields.size() > 1);
        }

        private void describeSides() {
            String composite = choices.text(Blend.COMPOSITE);
            values.putAll(Map.of(
                    "filters",
                    Lists.joined(describe(Stack.FROM_FILTERS), describe(Stack.TO_FILTERS)),
                    "sides",
                    List.of(
                            side("from", "getFromColor", "0.0", Stack.FROM_FILTERS),
                            side("to", "getToColor", "1.0", Stack.TO_FILTERS)),
                    "shader",
                    parts(Stack.SHADER).stream()
                            .map(shader -> shader.describe(SHADER_NAMES))
                            .toList(),
                    "linearLight",
                    choices.text(Blend.BLEND_SPACE).equals("linear"),
                    "mixes",
                    composite.equals("mix"),
                    "toOver",
                    composite.equals("to-over"),
                    "fromOver",
                    composite.equals("from-over")));
        }

        private Map<String, Object> side(String name, String reader, String matte, Stack filters) {
            List<Map<String, Object>> described = describe(filters);
            return Map.of(
                    "name",
                    name,
                    "reader",
                    reader,
                    "matte",
                    matte,
                    "forwards",
                    described,
                    "backwards",
                    described.reversed(),
                    "multiSample",
                    scatters(filters));
        }

        private boolean scatters(Stack filters) {
            return parts(filters).stream().anyMatch(filter -> filter.defines("scatter"));
        }

        private List<PartCode> parts(Stack stack) {
            return code.getOrDefault(stack, List.of());
        }

        private List<Map<String, Object>> describe(Stack stack) {
            return parts(stack).stream().map(part -> part.describe(given)).toList();
        }
    }

    private static String flag(String name, boolean on) {
        return "const bool " + name + " = " + on + ";\n";
    }

    /** {@code outline.width} is read as {@code wl_outlineWidth}. */
    private static Composition.Input blendInput(Parameter parameter) {
        String name = Pattern.compile("\\.(.)")
                .matcher(parameter.key())
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
        return new Composition.Input(
                parameter.kind() == Kind.Plain.COLOR ? "vec4" : "float", "wl_" + name, Property.of(parameter));
    }
}
