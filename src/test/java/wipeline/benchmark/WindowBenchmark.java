package wipeline.benchmark;

import static java.util.stream.Collectors.joining;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Studio;
import wipeline.edit.EditorState;
import wipeline.edit.TransitionEdits;
import wipeline.effect.Folders;
import wipeline.model.Blend;
import wipeline.model.Canvas;
import wipeline.model.Flat;
import wipeline.model.FrameRate;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Timing;
import wipeline.model.Value;
import wipeline.ui.Desk;

/** The real window, with a viewport of about 1280x720. */
class WindowBenchmark {
    @TempDir
    Path folder;

    @BeforeEach
    void makeRoom() {
        Studio.writeText(
                folder.resolve("preferences.json"),
                "{\"x\": 0, \"y\": 0, \"width\": 1908, \"height\": 1140, \"timelineHeight\": 250}");
    }

    @Test
    void stills() {
        try (Desk desk = open(
                Studio.image(Report.photo("1920x1080", 1)),
                Studio.image(Report.photo("1920x1080", 2)),
                "'softness': 0.2, 'masks': [{'effect': 'linear'}]")) {
            Report.add(
                    "Pointer move to new pixels, "
                            + Desk.fx(() -> desk.workspace
                                    .view()
                                    .onScreen()
                                    .get()
                                    .orElseThrow()
                                    .size()),
                    "%.0f ms at the 95th percentile",
                    Report.percentile(scrub(desk, 2), 0.95));
            Map<String, Double> rates = new HashMap<>();
            List<Double> changes = new ArrayList<>();
            Studio.presets().forEach(preset -> {
                changes.add(untilShown(
                        desk,
                        () -> desk.workspace
                                .editor()
                                .apply(
                                        "Apply",
                                        design -> TransitionEdits.applyPreset(design, preset.getPayload())
                                                .with(Property.of(Blend.DURATION), Value.of(1)))));
                Desk.pause(500);
                framesASecond(desk);
                rates.put(preset.getName(), framesASecond(desk));
            });
            Report.add(
                    "A change of structure: applying each preset",
                    "%.0f ms in the median, %.0f ms at the 95th percentile",
                    Report.percentile(changes, 0.5),
                    Report.percentile(changes, 0.95));
            Report.add(
                    "Playback of the " + rates.size() + " presets",
                    "%d at 57 fps or more, %d under 30; the slowest are %s",
                    rates.values().stream().filter(rate -> rate >= 57).count(),
                    rates.values().stream().filter(rate -> rate < 30).count(),
                    rates.entrySet().stream()
                            .sorted(Map.Entry.comparingByValue())
                            .limit(12)
                            .map(entry -> entry.getKey() + " " + Math.round(entry.getValue()))
                            .collect(joining(", ")));
        }
    }

    @ParameterizedTest
    @CsvSource({"shards,2000", "shards,20000", "dust,10000", "dust,100000"})
    void pieces(String effect, int count) {
        try (Desk desk = open(
                Studio.image(Report.photo("1920x1080", 1)),
                Studio.image(Report.photo("1920x1080", 2)),
                "'masks': [{'effect': 'radial'}], 'pieces': [{'effect': '%s', 'params': {'count': %d}}]"
                        .formatted(effect, count))) {
            framesASecond(desk);
            Report.add("Playback of " + effect + " in " + count + " pieces", "%.0f fps", framesASecond(desk));
        }
    }

    @Test
    void theFirstSample() {
        try (Desk desk = new Desk(folder.resolve("default"), Optional.empty())) {
            Desk.pause(8000);
            framesASecond(desk);
            Report.add("Playback of the first sample in the default window", "%.0f fps", framesASecond(desk));
        }
    }

    @Test
    void footage() {
        try (Desk desk = open(
                "'video': '" + Report.clip("1920x1080", 20) + "'",
                Studio.color("#fff"),
                "'duration': 0.8, 'softness': 0.2, 'masks': [{'effect': 'linear'}]")) {
            scrub(desk, 1);
            Report.add(
                    "Scrubbing cached 1080p footage",
                    "%.0f ms at the 95th percentile",
                    Report.percentile(scrub(desk, 1), 0.95));
            List<Double> seeks = new Random(3)
                    .doubles(15, 2, 19)
                    .mapToObj(start -> untilShown(
                            desk,
                            () -> desk.workspace
                                    .editor()
                                    .apply(
                                            "Slip",
                                            design -> design.with(
                                                    new Property(new Owner.SceneItem("A"), Flat.START),
                                                    Value.of(start)))))
                    .toList();
            Report.add(
                    "An uncached seek in 1080p H.264 with a keyframe every 2 s",
                    "%.0f ms in the median, %.0f ms at worst",
                    Report.percentile(seeks, 0.5),
                    Collections.max(seeks));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1920x1080", "3840x2160"})
    void twoClips(String size) {
        try (Desk desk = open(
                "'video': '" + Report.footage(size, 3, 1) + "'",
                "'video': '" + Report.footage(size, 3, 2) + "'",
                "'duration': 2, 'softness': 0.2, 'masks': [{'effect': 'linear'}]")) {
            Desk.act(() -> desk.workspace
                    .editor()
                    .apply(
                            "Rate",
                            design ->
                                    design.with(new Property(Owner.Single.CANVAS, Canvas.FPS), new FrameRate(30, 1))));
            Desk.pause(15_000);
            Report.add(
                    "Playback of two " + size + " clips at 30 fps",
                    "%.0f fps the first time, %.0f the second",
                    framesASecond(desk),
                    framesASecond(desk));
        }
    }

    @Test
    void manyKeys() {
        String keys = IntStream.range(0, 20)
                .mapToObj(i -> "{'time': " + i / 24.0 + ", 'value': " + i % 2 + "}")
                .collect(joining(",", "{'keys': [", "]}"));
        String artwork = Collections.nCopies(
                        50, "{'color': '#f00', 'extent': [0.01, 0.01], 'opacity': " + keys + ", 'scale': " + keys + "}")
                .stream()
                .collect(joining(","));
        try (Desk desk =
                open(Studio.color("#000"), Studio.color("#fff"), "'duration': 4, 'artwork': [" + artwork + "]")) {
            desk.press(KeyCode.CONTROL, KeyCode.A);
            desk.click(desk.onSheet(1, 0), KeyCode.SHIFT);
            desk.click(desk.onSheet(1, 239), KeyCode.SHIFT);
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            Map.of("dragging them all", desk.onSheet(3, 10), "scrubbing", desk.pointIn(desk.find("Ruler"), 0.1, 0.2))
                    .forEach((what, start) -> {
                        List<Double> costs = new ArrayList<>();
                        desk.dragThen(
                                start,
                                start.add(20, 0),
                                () -> IntStream.range(0, 300).forEach(step -> {
                                    long before = Desk.fx(threads::getCurrentThreadCpuTime);
                                    desk.move(start.add(30 + 8 * (step % 25), 0));
                                    costs.add((Desk.fx(threads::getCurrentThreadCpuTime) - before) / 1e6);
                                }));
                        Report.add(
                                "UI thread with 2,000 keys on 100 tracks, " + what,
                                "%.1f ms a move at the 95th percentile",
                                Report.percentile(costs.subList(100, 300), 0.95));
                    });
        }
    }

    @Test
    void tenMinutesOfUse() {
        List<Path> samples = Folders.filesIn(Studio.LOCATIONS.samples(), "wipe");
        Map<Long, Double> peaks = new TreeMap<>();
        Random random = new Random(1);
        long start = System.nanoTime();
        LongSupplier minute = () -> Duration.ofNanos(System.nanoTime() - start).toMinutes() + 1;
        try (Desk desk = new Desk(folder.resolve("default"), Optional.empty())) {
            for (int round = 0; minute.getAsLong() <= 10; round++) {
                desk.answer(samples.get(round % samples.size()));
                desk.press(KeyCode.CONTROL, KeyCode.O);
                Desk.pause(1500);
                int width = random.nextInt(1100, 1500);
                IntStream.range(0, 20).forEach(step -> Desk.act(() -> desk.stage.setWidth(width + 7 * step)));
                Desk.pause(300);
                Point2D ruler = desk.pointIn(desk.find("Ruler"), 0.05, 0.2);
                desk.dragThen(
                        ruler,
                        ruler.add(10, 0),
                        () -> IntStream.range(0, 100).forEach(step -> desk.move(ruler.add(7 * step, 0))));
                peaks.merge(Math.min(10, minute.getAsLong()), Report.megabytes(ProcessHandle.current()), Math::max);
            }
        }
        Report.add(
                "Memory in each of ten minutes of opening, resizing and scrubbing",
                "%s MB",
                peaks.values().stream().map(Math::round).toList());
    }

    private Desk open(String from, String to, String transition) {
        Path file = folder.resolve("a.wipe");
        Studio.FILES.write(Studio.between(from, to, transition).project(), file);
        Desk desk = new Desk(folder, Optional.of(file));
        Desk.pause(5000);
        return desk;
    }

    /** From each pointer move to the end of the pulse that has its frame. */
    private static List<Double> scrub(Desk desk, int passes) {
        List<Double> latencies = new ArrayList<>();
        Point2D start = desk.pointIn(desk.find("Ruler"), 0.03, 0.2);
        desk.dragThen(
                start,
                start.add(10, 0),
                () -> IntStream.range(0, 40 * passes)
                        .forEach(step ->
                                latencies.add(untilShown(desk, () -> desk.jump(start.add(50 + 37 * (step % 40), 0))))));
        return latencies;
    }

    private static double untilShown(Desk desk, Runnable action) {
        CompletableFuture<Long> shown = new CompletableFuture<>();
        EditorState before = desk.state();
        Runnable check = () -> {
            EditorState now = desk.state();
            boolean changed = !now.design().equals(before.design()) || now.progress() != before.progress();
            if (changed
                    && desk.workspace
                            .view()
                            .onScreen()
                            .get()
                            .filter(shot -> shot.design().equals(now.design()) && shot.progress() == now.progress())
                            .isPresent()) {
                shown.complete(System.nanoTime());
            }
        };
        long start = Desk.fx(() -> {
            desk.stage.getScene().addPostLayoutPulseListener(check);
            long now = System.nanoTime();
            action.run();
            return now;
        });
        long end = shown.orTimeout(20, TimeUnit.SECONDS).join();
        Desk.act(() -> desk.stage.getScene().removePostLayoutPulseListener(check));
        return (end - start) / 1e6;
    }

    /** Pulses that showed a new frame, while playing for most of a second from the start. */
    private static double framesASecond(Desk desk) {
        Set<Double> seen = new HashSet<>();
        Runnable count = () -> desk.workspace.view().onScreen().get().ifPresent(shot -> seen.add(shot.progress()));
        Timing timing = desk.design().timing();
        Desk.act(() -> {
            desk.workspace.editor().seek(0);
            desk.stage.getScene().addPostLayoutPulseListener(count);
            desk.workspace.view().playing().set(true);
        });
        desk.await("the end", () -> desk.state().progress() == 1);
        Desk.act(() -> {
            desk.workspace.view().playing().set(false);
            desk.stage.getScene().removePostLayoutPulseListener(count);
        });
        return seen.stream().filter(progress -> progress > 0 && progress < 1).count()
                * timing.rate().perSecond()
                / (timing.frames() - 2);
    }
}
