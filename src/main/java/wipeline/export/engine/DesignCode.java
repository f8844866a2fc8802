package wipeline.export.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import wipeline.effect.Given;
import wipeline.effect.GlTransition;
import wipeline.glsl.Declaration;
import wipeline.glsl.Dialect;
import wipeline.glsl.TranslationUnit;
import wipeline.glsl.Type;
import wipeline.media.field.FieldTexture;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Png;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Controls;
import wipeline.model.Design;
import wipeline.model.Effect;
import wipeline.model.Kind;
import wipeline.model.Mattes;
import wipeline.model.Parameter;
import wipeline.model.Part;
import wipeline.model.Property;
import wipeline.model.Setting;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Track;
import wipeline.model.Transition;
import wipeline.model.Value;
import wipeline.model.Words;
import wipeline.problem.WipelineException;
import wipeline.render.RenderWorker;
import wipeline.render.gpu.RenderKit;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Pass;

/** A design's masks, bands and outline as one gl-transition, for its author to read or to take over. */
public final class DesignCode {
    private static final String HOST = "export/gl-transition/editable.glsl";
    private static final String TITLE = "My shader";

    private final Design design;
    private final Map<String, String> names = new HashMap<>(Map.of(
            "wl_cut",
            "progress",
            "wl_time",
            "elapsedSeconds",
            "wl_ratio",
            "ratio",
            "wl_resolution",
            "resolution",
            "wl_canvasHeight",
            "canvasHeight",
            "wl_read",
            "texture2D",
            "transition",
            "transition"));
    private final StringBuilder uniforms = new StringBuilder();
    private final Map<String, Property> properties = new HashMap<>();
    private final Map<String, Asset> pictures = new HashMap<>();

    private DesignCode(Design design) {
        this.design = design;
    }

    /** A shader that draws what the design does. Each value that it reads is a parameter of it, with its keys. */
    public static Part asShader(Design authored, RenderKit kit) {
        Design design = Mattes.asFields(authored);
        boolean takesFilters = takesFilters(design);
        Transition transition = takesFilters ? design.transition() : withoutFilters(design.transition());
        Map<String, String> sides = takesFilters
                ? Map.of("from", "wl_givenFrom", "to", "wl_givenTo")
                : Map.of("from", "wl_from", "to", "wl_to");
        Composition composition = Composer.compose(
                kit.templates(),
                transition
                        .withSettings(transition.settings().without(Blend.SHUTTER))
                        .withParts(Stack.PIECES, List.of()),
                Pass.Support.NONE);
        Map<String, FieldTexture> textures = Map.of();
        if (composition.readsTextures()) {
            try (RenderWorker worker = new RenderWorker(kit, "code")) {
                textures =
                        WipelineException.await(worker.submit(renderer -> renderer.texturesOf(design.withoutScene())));
            }
        }
        DesignCode code = new DesignCode(design);
        sides.forEach((side, name) -> code.names.put(name, Words.camelCase("get-" + side + "-color")));
        return code.convert(composition, composition.code().with(kit.templates().fill(HOST, sides)), textures);
    }

    /** Pieces go in the order of the masks, which a shader would take from them, and a shader is given no depth and no clip. */
    public static boolean canConvert(Design design) {
        return design.transition().parts(Stack.PIECES).stream().allMatch(Part::isSkipped)
                && Mattes.playedIn(design.transition()).isEmpty()
                && design.transition()
                        .allParts()
                        .noneMatch(part -> !part.isSkipped() && Given.readsWorld(part.effect()));
    }

    /** The design under the shader that was made of it. Its masks stay, for when the shader is removed. */
    public static Design converted(Design design, Part shader) {
        Transition kept = takesFilters(design) ? withoutFilters(design.transition()) : design.transition();
        return design.withTransition(kept.withParts(Stack.SHADER, List.of(shader)));
    }

    /** Filters stay filters, unless they need the masks' edge or the masks need the sides without them. */
    private static boolean takesFilters(Design design) {
        return Given.masksReadSides(design.transition()) || Given.filtersReadEdge(design.transition());
    }

    private static Transition withoutFilters(Transition transition) {
        return transition.withParts(Stack.FROM_FILTERS, List.of()).withParts(Stack.TO_FILTERS, List.of());
    }

    private Part convert(Composition composition, TranslationUnit hosted, Map<String, FieldTexture> textures) {
        TranslationUnit code = hosted.reachableFrom("transition");
        for (Composition.Input input : composition.inputs()) {
            if (!input.property().equals(Property.CUT)
                    && code.find(input.name()).orElse(null) instanceof Declaration.Global global) {
                addParameter(input, global.type());
            }
        }
        for (Map.Entry<String, FieldTexture> texture : textures.entrySet()) {
            if (code.has(texture.getKey())) {
                addPicture(texture.getKey(), texture.getValue().packed());
                code = code.with(Glsl.constantsOf(texture.getKey(), texture.getValue()));
            }
        }
        code.names().stream()
                .filter(name -> !names.containsKey(name) && name.startsWith("wl_"))
                .forEach(this::addPlainName);
        String body = Dialect.forReading(code.renamed(name -> names.getOrDefault(name, name)), "transition");
        Effect effect = GlTransition.parse(TITLE, (uniforms + "\n" + body).strip() + "\n");
        Settings settings = Settings.NONE;
        for (Parameter<?> parameter : effect.parameters()) {
            Property source = properties.get(parameter.name());
            settings = source == null
                    ? settings.with(parameter, requireNonNull(pictures.get(parameter.name())))
                    : settings.with(parameter, settingOf(source, parameter))
                            .withLink(
                                    parameter,
                                    design.link(source)
                                            .filter(_ -> (source.parameter().kind() == Kind.Plain.COLOR)
                                                    == (parameter.kind() == Kind.Plain.COLOR)));
        }
        return new Part(effect, settings);
    }

    private void addParameter(Composition.Input input, Type type) {
        Property property = input.property();
        String name = Controls.nameFor(property, List.copyOf(names.values()));
        names.put(input.name(), name);
        properties.put(name, property);
        uniforms.append("uniform " + type.name() + " " + name + "; // = "
                + Glsl.literal(design.valueAt(property, 0).components()) + "\n");
    }

    private void addPicture(String nameInCode, Bitmap stored) {
        String name = "map" + (pictures.size() + 1);
        names.put(nameInCode, name);
        pictures.put(name, new Asset.Embedded(name + ".png", Png.ofArgb(stored.size(), stored.pixels())));
        uniforms.append("// Load " + name + ".png into this, as it is stored.\nuniform sampler2D " + name + ";\n");
    }

    /** Without its prefix, where that leaves a name that is free. */
    private void addPlainName(String name) {
        String plain = name.substring("wl_".length());
        names.put(name, Dialect.allows(plain) && !names.containsValue(plain) ? plain : "my_" + plain);
    }

    /** A colour whose name does not say so becomes four plain numbers. */
    private Setting settingOf(Property source, Parameter<?> parameter) {
        UnaryOperator<Value> converted =
                value -> source.parameter().kind() == Kind.Plain.COLOR && parameter.kind() != Kind.Plain.COLOR
                        ? new Value.Vector(value.at(design.moment(0)).components())
                        : value;
        Setting setting = design.setting(source);
        return setting instanceof Track track ? track.mapValues(converted) : converted.apply(setting.sample());
    }
}
