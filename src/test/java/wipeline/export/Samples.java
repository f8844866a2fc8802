package wipeline.export;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.TransitionEdits;
import wipeline.effect.Given;
import wipeline.effect.SourceText;
import wipeline.export.all.Batch;
import wipeline.export.all.ExportRunner;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Stack;
import wipeline.model.Value;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Pass;
import wipeline.store.ShaderImport;

/** The designs that every engine is held to, and the pictures to play them between. */
public final class Samples {
    public static final Size SIZE = new Size(192, 108);
    public static final List<Double> MOMENTS = List.of(0.0, 0.27, 0.5, 0.71, 1.0);
    public static final Frame FROM = Frame.telltale(SIZE.width(), SIZE.height(), 0);
    public static final Frame TO = Frame.telltale(SIZE.width(), SIZE.height(), 1);
    private static final Design SCENE = Studio.between(Studio.image(FROM.save()), Studio.image(TO.save()), "")
            .resized(SIZE);

    private Samples() {}

    /** Every built-in preset, and designs for what none of them has. -Dsamples=REGEX picks some. */
    public static Map<String, Design> all() {
        Map<String, Design> designs = new LinkedHashMap<>();
        Studio.presets().forEach(preset -> designs.put(preset.getName(), on(preset.getPayload())));
        Path logo = Frame.of(60, 40, (x, y) -> Frame.rgba(4 * x, 6 * y, 200, x < 30 ? 255 : 128))
                .save();
        designs.put("from-the-top", own("'masks': [{'effect': 'linear', 'params': {'angle': 270}}]"));
        designs.put(
                "map",
                own("'softness': 0.1, 'masks': [{'effect': 'image', 'params': {'map': '" + FROM.save()
                        + "', 'rotation': 20}}]"));
        designs.put("artwork", own("""
                'tint': {'keys': [{'time': 0, 'value': '#fff', 'easing': 'elastic-out'}, {'time': 1, 'value': '#f84'}]}, 'expose': ['softness'],
                'artwork': [{'image': '%s', 'fit': 'contain', 'rotation': 30, 'position': {'keys': [{'time': 0, 'value': [0.2, 0.3], 'easing': 'back-in-out'}, {'time': 1, 'value': [0.8, 0.6]}]}, 'scale': 0.6},
                  {'gradient': 'linear', 'angle': 30, 'extent': [0.5, 0.3], 'blend': 'multiply'}, {'color': '#40008080', 'blend': 'screen', 'extent': [0.25, 1]}]""".formatted(logo)));
        designs.put(
                "long-track",
                own("'softness': 0.2, 'masks': [{'effect': 'linear', 'params': {'angle': "
                        + longTrack(3000, i -> String.valueOf(i % 7 * 50)) + "}}], 'tint': "
                        + longTrack(40, i -> i % 2 == 0 ? "'#f80'" : "'#4cf'")));
        designs.put("loading-bar", own("""
        'hold': {'on': true, 'start': 0.3, 'end': 0.6}, 'masks': [{'effect': 'radial'}], 'bands': [{'width': 0.2, 'color': '#f80'}, {'kind': 'cover'}],
        'cut': {'keys': [{'time': 0, 'value': 0}, {'time': 0.3, 'value': 0.5}, {'time': 0.6, 'value': 0.5}, {'time': 1, 'value': 1}]},
        'artwork': [{'color': '#fff', 'extent': {'along': 'load', 'keys': [{'time': 0, 'value': [0, 0.1]}, {'time': 1, 'value': [0.8, 0.1]}]}}]"""));
        designs.put(
                "early-step",
                own(
                        "'cut': {'keys': [{'time': 0, 'value': 0, 'easing': 'steps(4, start)'}, {'time': 1, 'value': 1}]}"));
        for (String shape : List.of("rectangle", "rounded", "ellipse", "polygon", "star")) {
            designs.put("keyed-" + shape, own("""
                    'artwork': [{'shape': '%s', 'rotation': 10, 'size': %s, 'fill': %s, 'stroke': '#ffffffc0', 'strokeWidth': %s, 'radius': %s, 'points': %s}]""".formatted(
                            shape,
                            keys("[200, 300]", "[1400, 800]"),
                            keys("'#f00'", "'#00f8'"),
                            keys("0", "60"),
                            keys("0", "200"),
                            keys("3", "7"))));
        }
        designs.put(
                "keyed-text",
                own("'artwork': [{'text': 'Go', 'align': 'left', 'size': " + keys("100", "600") + ", 'color': "
                        + keys("'#f00'", "'#0ff'") + "}]"));
        Path clip = Studio.scratch("clip.mkv");
        Studio.ffmpeg("-f lavfi -i testsrc2=s=96x54:r=20:d=2 -c:v ffv1 -pix_fmt bgra", clip);
        designs.put("clip", own("'artwork': [{'video': '" + clip + "', 'start': 0.3, 'scale': 0.5}]"));
        designs.put(
                "matte-field",
                own("'softness': 0.1, 'masks': [{'effect': 'matte', 'params': {'asField': true, 'clip': '"
                        + Clips.grey("255*lt(hypot(X-40,Y-20),12*N)", 10) + "'}}]"));
        designs.put("awkward-names", own("""
                'masks': [{'effect': 'mine', 'source': ['// Mask: Mine', '// Help.', 'float last = 0.25, first;',
                  'float mask(vec2 uv) { float ratio = gl_FragCoord.y * pixel.y, progress = uv.x; last *= 2.0; return last * (ratio + progress); }']}], 'softness': 0.3"""));
        designs.put(
                "commas",
                own(
                        "'shader': {'source': 'vec4 transition(vec2 uv) { float a, b; a = progress, b = uv.x; return mix(getFromColor(uv), getToColor(uv), a * b); }'}"));
        designs.put("screen-passes", withEffects("halved", "two-way-blur"));
        designs.put("mesh", withEffects("two-way-blur", "tiles", "halved"));
        designs.put("perspective", withEffects("floor"));
        designs.put(
                "sprites",
                own(
                        "'masks': [{'effect': 'clock'}], 'pieces': [{'effect': 'particles', 'params': {'kind': 'sprite', 'sprite': '"
                                + logo + "', 'size': 200, 'count': 40}}]"));
        designs.put("shards-on-a-cover", own("""
    'masks': [{'effect': 'brightness'}], 'bands': [{'kind': 'cover', 'color': '#f80'}],
    'pieces': [{'effect': 'shards', 'params': {'count': 20}}, {'effect': 'shards', 'params': {'action': 'assemble', 'pattern': 'tiles', 'count': 20}}]"""));
        designs.keySet().removeIf(name -> !name.matches("from-the-top|" + System.getProperty("samples", ".*")));
        return designs;
    }

    /** Those that a target draws exactly. Its report calls the rest approximated, or their pieces or world masks lost. */
    public static Map<String, Design> runningOn(Pass.Support support) {
        Map<String, Design> designs = all();
        designs.values().removeIf(design -> {
            Composition composition = Composer.compose(Studio.KIT.templates(), design.transition(), support);
            return !composition.inlined().isEmpty()
                    || Given.readsWorld(design.transition())
                    || !composition
                            .subjectsOf(Composition.FINISHED)
                            .containsAll(design.transition().ownersIn(Stack.PIECES));
        });
        return designs;
    }

    public static Design withEffects(String... ids) {
        return own("'masks': [{'effect': 'radial'}], 'softness': 0.3")
                .mapTransition(transition -> transition.withParts(
                        Stack.FROM_FILTERS, Stream.of(ids).map(Studio::effect).toList()));
    }

    private static String keys(String first, String last) {
        return "{'keys': [{'time': 0, 'value': " + first + "}, {'time': 1, 'value': " + last + "}]}";
    }

    private static String longTrack(int count, IntFunction<String> value) {
        List<String> easings =
                List.of("linear", "ease-in-out", "steps(3, start)", "back-out", "hold", "bounce-in-out", "elastic-in");
        return IntStream.range(0, count)
                .mapToObj(i -> "{'time': " + (double) i / (count - 1) + ", 'value': " + value.apply(i) + ", 'easing': '"
                        + easings.get(i % easings.size()) + "'}")
                .collect(joining(", ", "{'keys': [", "]}"));
    }

    public static Design on(Project preset) {
        return TransitionEdits.applyPreset(SCENE, preset);
    }

    public static Design own(String transition) {
        return on(Studio.design("'transitions': [{" + transition + "}]").project());
    }

    public static Exporter.Receipt export(Design design, ExportTarget target, Path output) {
        return export(design, new Export(target, output, Settings.NONE), Progress.UNWATCHED);
    }

    public static Exporter.Receipt exportWhole(Design design, ExportTarget target, Path output) {
        return export(
                design,
                new Export(target, output, Settings.NONE.with(ExportTarget.WHOLE_PROJECT, new Value.Flag(true))),
                Progress.UNWATCHED);
    }

    /** The blocks of code in one language that an export's README has. */
    public static List<String> examplesIn(Path export, String language) {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(SourceText.read(export.resolve("README.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    public static Exporter.Receipt export(Design design, Export export, Progress progress) {
        return new ExportRunner(Studio.KIT, Studio.WORKER, Studio.FILES)
                .run(
                        List.of(new Batch.Entry(design, design.canvasSize(), export)),
                        Inputs.of(List.of(), List.of(design.project()), Studio.FILES.effects(), Studio.KIT),
                        progress)
                .getFirst();
    }

    public static List<Project> published() {
        return ShaderImport.read(
                Studio.npmPackages().resolve("gl-transitions/gl-transitions.json"),
                problem -> Assertions.fail(problem));
    }
}
