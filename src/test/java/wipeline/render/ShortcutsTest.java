package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import wipeline.Frame;
import wipeline.RandomEdits;
import wipeline.Studio;
import wipeline.edit.ValueEdits;
import wipeline.model.Design;
import wipeline.model.Element;
import wipeline.model.Parameter;
import wipeline.model.Property;
import wipeline.model.Rgba;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.model.View;
import wipeline.render.frame.RenderMode;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.BlendBuild;
import wipeline.render.gpu.Gpu;
import wipeline.render.loop.RenderLoop;

/** The renderer's caches and tiles must never show. */
class ShortcutsTest {
    private static final Size SIZE = new Size(342, 195);
    private static final Design SCENE = Studio.between(
            Studio.image(Frame.telltale(342, 195, 0).save()),
            Studio.image(Frame.telltale(342, 195, 1).save()) + ", 'opacity': 0.8",
            "");

    @net.jqwik.api.Property(tries = 15, seed = "8", shrinking = ShrinkingMode.OFF)
    void aFrameIsTheSameWhateverWasDrawnBefore(@ForAll long seed) {
        Random random = new Random(seed);
        Design first = RandomEdits.randomEdge(SCENE, random);
        List<Shot> shots = new ArrayList<>();
        Design design = first;
        for (int i = 0; i < 10; i++) {
            design = random.nextInt(4) == 0 ? RandomEdits.randomValue(design, random) : design;
            shots.add(Shot.forFile(design, random.nextInt(21) / 20.0, SIZE, View.RESULT));
        }
        // A renderer's first frame has nothing to reuse, and so shades every pixel.
        List<Frame> expected = new ArrayList<>();
        try (Gpu gpu = new Gpu(Studio.KIT, BlendBuild.PLAIN)) {
            for (Shot shot : shots) {
                try (Renderer fresh = new Renderer(gpu)) {
                    expected.add(Studio.render(fresh, shot));
                }
            }
        }
        for (BlendBuild build : List.of(BlendBuild.PLAIN, BlendBuild.PACKED)) {
            try (Gpu gpu = new Gpu(Studio.KIT, build);
                    Renderer running = new Renderer(gpu)) {
                for (int i = 0; i < shots.size(); i++) {
                    Studio.render(running, shots.get(i)).assertMatches(expected.get(i)::at, 1);
                }
            }
        }
    }

    @Test
    void aPictureThatWasOnceDrawnSmallIsAsSharpAsBefore() {
        Design growing = Studio.between(
                "'text': 'Sharp'",
                Studio.color("#000"),
                "'cut': 0, 'tracks': {'A': {'scale': {'keys': [{'time': 0, 'value': 0.1}, {'time': 1, 'value': 1}]}}}");
        Shot large = Shot.forFile(growing, 1, SIZE, View.RESULT);
        try (Gpu gpu = new Gpu(Studio.KIT);
                Renderer renderer = new Renderer(gpu)) {
            Frame first = Studio.render(renderer, large);
            Studio.render(renderer, large.at(0));
            Studio.render(renderer, large).assertMatches(first::at, 1);
        }
    }

    @Test
    void draggingAValueNeverCompiles() {
        Design design = Studio.FILES.set(
                Studio.FILES.set(SCENE, "masks", "[{\"effect\": \"radial\"}, {\"effect\": \"noise\"}]"),
                "softness",
                "0.3");
        try (Gpu gpu = new Gpu(Studio.KIT);
                Renderer renderer = new Renderer(gpu)) {
            renderer.draw(Shot.forScreen(design, 0.5, SIZE, View.FROM), RenderMode.FINAL);
            renderer.draw(Shot.forScreen(design, 0.5, SIZE, View.TO), RenderMode.FINAL);
            while (renderer.draw(Shot.forScreen(design, 0.5, SIZE, View.RESULT), RenderMode.AT_REST)
                    .isLoading()) {
                Thread.onSpinWait();
            }
            IntStream.range(0, 3)
                    .forEach(_ -> renderer.draw(Shot.forScreen(design, 0.5, SIZE, View.RESULT), RenderMode.AT_REST));
            int compiled = gpu.compilations();
            for (Element element : design.elements().subList(0, 3)) {
                for (Parameter<?> parameter : element.parameters().stream()
                        .filter(Parameter::animatable)
                        .toList()) {
                    for (double number : new double[] {0, 0.7, 9}) {
                        Value value = parameter.fallback() instanceof Rgba
                                ? Rgba.parse("#80402080")
                                : parameter.fallback().mapNumbers(_ -> number);
                        renderer.draw(
                                Shot.forScreen(
                                        ValueEdits.set(design, new Property(element.owner(), parameter), 0.5, value),
                                        0.5,
                                        SIZE,
                                        View.RESULT),
                                RenderMode.DRAGGING);
                    }
                }
            }
            assertThat(gpu.compilations()).isEqualTo(compiled);
        }
    }

    @Test
    void theLoopEndsOnTheLastRequestAndThenSleeps() throws InterruptedException {
        BlockingQueue<Integer> greys = new LinkedBlockingQueue<>();
        Design design = Studio.between(Studio.color("#000"), Studio.color("#fff"), "");
        try (RenderLoop loop = new RenderLoop(Studio.KIT, new RenderLoop.Listener() {
            @Override
            public void started(String gpuName) {}

            @Override
            public void rendered(List<RenderLoop.Picture> pictures) {
                pictures.forEach(picture -> greys.add(picture.pixels().get(0) & 255));
            }

            @Override
            public void failed(Throwable failure) {
                greys.add(-1);
            }
        })) {
            loop.start();
            IntStream.rangeClosed(0, 200)
                    .forEach(grey -> loop.show(new RenderLoop.Request(
                            List.of(RenderLoop.Pane.whole(Shot.forScreen(design, grey / 255.0, SIZE, View.RESULT))),
                            RenderMode.DRAGGING)));
            List<Integer> seen = new ArrayList<>(List.of(greys.take()));
            while (seen.getLast() != 200) {
                seen.add(greys.take());
            }
            assertThat(seen).isSorted().doesNotContain(-1);
            // One wake-up may still be pending from the last request.
            greys.poll(300, TimeUnit.MILLISECONDS);
            assertThat(greys.poll(500, TimeUnit.MILLISECONDS)).isNull();
        }
    }
}
