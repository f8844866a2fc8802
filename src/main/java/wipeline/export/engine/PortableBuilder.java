package wipeline.export.engine;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wipeline.check.Cover;
import wipeline.effect.GlTransition;
import wipeline.export.ExportJob;
import wipeline.media.Bitmap;
import wipeline.media.FieldTexture;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Element;
import wipeline.model.Moment;
import wipeline.model.Owner;
import wipeline.model.Parameter;
import wipeline.model.Property;
import wipeline.model.Role;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Track;
import wipeline.model.Transition;
import wipeline.problem.WipelineException;
import wipeline.render.Renderer;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Feature;
import wipeline.shader.Structure;
import wipeline.shader.Templates;

/** Compiles a design into a {@link Portable}. */
final class PortableBuilder {
    private static final int COVER_SIDE = 320;
    private static final int MOST_PICTURES = 13;

    private final Design design;
    private final Templates templates;
    private final List<Portable.Control> controls = new ArrayList<>();
    private final List<Portable.Picture> pictures = new ArrayList<>();
    private final List<Portable.Variable> variables = new ArrayList<>();
    private final StringBuilder constants = new StringBuilder();
    private final Map<String, String> renamed = new HashMap<>();

    private PortableBuilder(Design design, Templates templates) {
        this.design = design;
        this.templates = templates;
    }

    static Portable build(ExportJob job) {
        Design sized = job.resized();
        // A split screen has nothing to play, so its divider is always for the game to move.
        Design design = sized.track(Property.CUT).isPresent()
                ? sized
                : sized.mapOwn(Owner.Single.TRANSITION, settings -> settings.withExposed(Blend.CUT, true));
        return job.rendering(renderer -> new PortableBuilder(design, job.kit().templates()).build(renderer));
    }

    private Portable build(Renderer renderer) {
        Transition transition = design.transition();
        boolean anyExposed = transition
                .settings()
                .names(Settings.EXPOSED)
                .filter(keys -> !keys.equals(List.of(Blend.CUT.key())))
                .isPresent();
        Composition composition = new Composer(templates)
                .compose(
                        Structure.of(transition),
                        anyExposed ? Set.of(Feature.values()) : Feature.usedBy(transition),
                        false);
        List<ArtworkQuads.Quad> quads = ArtworkQuads.of(renderer, design);

        constant("float", "wl_canvasHeight", Glsl.number(design.canvasSize().height()));
        Stream.concat(composition.inputs().stream(), quads.stream().flatMap(quad -> quad.inputs().stream()))
                .sorted(Comparator.comparing(input -> !input.property().equals(Property.CUT)))
                .forEach(this::addInput);
        boolean readsTextures = !composition.textures().isEmpty()
                || composition.fields().stream().anyMatch(Composition.Field::evenSpeed);
        (readsTextures ? renderer.texturesOf(withoutScene()) : Map.<String, FieldTexture>of())
                .forEach((name, texture) -> {
                    addPicture(name, name.endsWith("Table") ? "speed" : "map", texture.packed());
                    constant(
                            "vec2",
                            name + "Size",
                            Glsl.literal(
                                    List.of((double) texture.packed().size().width(), (double)
                                            texture.packed().size().height())));
                    constant("vec3", name + "Core", Glsl.literal(texture.core().components()));
                });
        quads.forEach(quad -> quad.bitmap()
                .ifPresent(bitmap -> addPicture(String.valueOf(quad.values().get("texture")), "artwork", bitmap)));
        if (pictures.size() > MOST_PICTURES) {
            throw new WipelineException("This design needs " + pictures.size() + " textures, and a shader can read "
                    + MOST_PICTURES + ". Merge some of its artwork.");
        }

        String code = String.join(
                "\n",
                constants,
                templates.text("export/easings.glsl"),
                composition.common(),
                composition.fieldCode(),
                composition.slopeCode() + composition.blendCode(),
                templates.fill(
                        "export/artwork.glsl",
                        Map.of(
                                "items",
                                quads.stream().map(ArtworkQuads.Quad::values).toList())));
        Cover cover =
                Cover.measure(renderer, withoutScene(), design.canvasSize().atMost(COVER_SIDE));
        List<String> credits = transition.parts(Stack.SHADER).stream()
                .flatMap(shader -> GlTransition.credits(shader.effect().source()).stream())
                .map(Names::forComment)
                .toList();
        return Tidying.of(new Portable(
                controls,
                pictures,
                variables,
                Tidying.renamed(code, renamed),
                credits,
                cover.isComplete()
                        ? OptionalDouble.of(
                                cover.middleFrame() / design.timing().lastFrame())
                        : OptionalDouble.empty()));
    }

    /** An export never holds the scene, so a picture that is missing there must not stop it. */
    private Design withoutScene() {
        return design.mapTransition(transition -> transition.withSettings(
                transition.settings().without(Role.FROM.layers()).without(Role.TO.layers())));
    }

    private void addInput(Composition.Input input) {
        Property property = input.property();
        Parameter parameter = property.parameter();
        Element element = design.element(property.owner());
        Moment moment = design.moment(0);
        UnaryOperator<String> finished = value ->
                property.equals(Property.CUT) ? "clamp(" + value + ", 0.0, 1.0)" : Glsl.converted(value, input.type());
        if (design.setting(property) instanceof Track track) {
            variables.add(new Portable.Variable(
                    input.type(),
                    input.name(),
                    finished.apply(Glsl.track(track, parameter, track.alongCut() ? "wl_cut" : "progress", moment))));
            return;
        }
        List<Double> value = design.valueAt(property, 0).components();
        if (element.settings().exposes(parameter)) {
            String name = Names.forControl(
                    element,
                    parameter,
                    controls.stream().map(Portable.Control::name).toList());
            controls.add(new Portable.Control(name, parameter, value));
            variables.add(new Portable.Variable(input.type(), input.name(), finished.apply(name)));
        } else {
            String numbers = value.stream()
                    .limit(input.type().equals("vec3") ? 3 : 4)
                    .map(number ->
                            input.type().startsWith("i") ? String.valueOf(Math.round(number)) : Glsl.number(number))
                    .collect(joining(", "));
            constant(input.type(), input.name(), value.size() == 1 ? numbers : input.type() + "(" + numbers + ")");
        }
    }

    private void addPicture(String nameInCode, String purpose, Bitmap bitmap) {
        String name = purpose
                + (pictures.stream()
                                .filter(picture -> picture.name().startsWith(purpose))
                                .count()
                        + 1);
        renamed.put(nameInCode, name);
        pictures.add(new Portable.Picture(name, bitmap));
    }

    private void constant(String type, String name, String value) {
        constants
                .append("const ")
                .append(type)
                .append(' ')
                .append(name)
                .append(" = ")
                .append(value)
                .append(";\n");
    }
}
