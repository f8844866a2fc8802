package wipeline.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.TransitionEdits;
import wipeline.export.all.Batch;
import wipeline.export.all.ExportRunner;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Size;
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

    /** Every built-in preset, and designs for what none of them has. */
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
        return designs;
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

    public static Exporter.Receipt export(Design design, Export export, Progress progress) {
        return new ExportRunner(Studio.KIT, Studio.WORKER, Studio.FILES)
                .run(
                        List.of(new Batch.Entry(design, design.canvasSize(), export)),
                        Inputs.of(List.of(), List.of(design.project()), Studio.FILES.effects(), Studio.KIT),
                        progress)
                .getFirst();
    }

    /** 98% of the pixels within 3 levels, at each of the moments. */
    public static void assertLikeThePreview(String name, Design design, List<Frame> frames) {
        assertThat(frames).as(name).hasSameSizeAs(MOMENTS);
        for (int i = 0; i < frames.size(); i++) {
            Frame preview = Studio.render(design, MOMENTS.get(i), SIZE.width(), SIZE.height());
            assertThat(frames.get(i).shareNear(preview, 3))
                    .as("%s at %s", name, MOMENTS.get(i))
                    .isGreaterThanOrEqualTo(0.98);
        }
    }

    /** Not by the preview but by the rule: at a cut of 0.27, the top 29 rows are `to`, and both are upright. */
    public static void assertWipedFromTheTop(List<Frame> frames) {
        frames.get(1).assertMatches((x, y) -> y == 29 ? frames.get(1).at(x, y) : (y < 29 ? TO : FROM).at(x, y), 1);
    }

    public static List<Project> published() {
        return ShaderImport.read(
                Studio.npmPackages().resolve("gl-transitions/gl-transitions.json"),
                problem -> Assertions.fail(problem));
    }
}
