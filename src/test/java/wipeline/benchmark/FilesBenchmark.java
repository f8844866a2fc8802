package wipeline.benchmark;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Studio;
import wipeline.model.Blend;
import wipeline.model.Property;
import wipeline.model.Value;
import wipeline.ui.Desk;
import wipeline.ui.shell.Command;

/** Files in and out. In the window, each time runs from the command to its sign on screen. */
class FilesBenchmark {
    @TempDir
    Path folder;

    @Test
    void throughTheWindow() {
        try (Desk desk = new Desk(folder.resolve("user"), Optional.empty())) {

            Desk.pause(5000);
            desk.answer(Studio.npmPackages().resolve("gl-transitions/gl-transitions.json"));
            Report.add(
                    "Importing the 125 gl-transitions",
                    "%.0f ms",
                    time(desk, Command.IMPORT_SHADERS, () -> desk.find("gl-transitions")));
            for (int count : new int[] {1000, 10_000}) {
                String item = "{'layer': 'A', 'color': '#48f', 'extent': [0.01, 0.01]}";
                String name = count + ".wipe";
                desk.answer(Studio.write(
                        folder.resolve(name),
                        "'items': [" + String.join(",", Collections.nCopies(count, item))
                                + "], 'transitions': [{'from': {'layers': ['A']}}]"));
                double open = time(
                        desk,
                        Command.OPEN,
                        () -> desk.await(
                                "its picture",
                                () -> Desk.fx(desk.workspace.view().onScreen()::get)
                                        .filter(shot ->
                                                shot.design().project().items().size() == count)
                                        .isPresent()));
                Report.add(
                        count + " items in the window",
                        "open %.0f ms, save %.0f ms",
                        open,
                        time(desk, Command.SAVE, () -> desk.find("Saved " + name)));
            }
        }
    }

    @Test
    void aLargeEmbeddedClip() {
        Path clip = Studio.scratch("large.mov");
        Studio.ffmpeg(
                "-f lavfi -i testsrc2=s=1280x720:r=30,noise=alls=40:allf=t -c:v mjpeg -q:v 2 -fs 100000000", clip);
        Path linked = Studio.write(
                folder.resolve("a.wipe"), "'transitions': [{'artwork': [{'video': '" + clip + "', 'scale': 0.3}]}]");
        Path preset = folder.resolve("preset.wipe");
        for (Path source : List.of(linked, preset)) {
            Path output = source.equals(linked) ? preset : folder.resolve("again.wipe");
            double[] peak = {0};
            double millis = Report.millis(
                    () -> peak[0] = Report.run("./wipeline", "export", source, "--target", "preset", "-o", output));
            Report.add(
                    "A 100 MB clip, from " + source.getFileName() + " into a preset",
                    "%.0f ms, %.0f MB",
                    millis,
                    peak[0]);
        }
        try (Desk desk = new Desk(folder.resolve("user"), Optional.of(preset))) {
            List<Double> edits = IntStream.rangeClosed(1, 200)
                    .mapToObj(i -> {
                        Desk.pause(30);
                        return Desk.fx(() -> Report.millis(() -> desk.workspace
                                .editor()
                                .apply(
                                        "Soften",
                                        design -> design.with(Property.of(Blend.SOFTNESS), Value.of(i / 200.0)))));
                    })
                    .toList();
            Report.add(
                    "With it open",
                    "an edit %.1f ms at the 95th percentile, saving %.0f ms",
                    Report.percentile(edits, 0.95),
                    time(desk, Command.SAVE, () -> desk.find("Saved preset.wipe")));
        }
    }

    @Test
    void throughTheCommandLine() {
        Report.add("`list presets`", "%.0f ms", Report.best(2, () -> Report.run("./wipeline", "list", "presets")));
        Map.of("obs-stinger", "a.webm", "obs-matte", "b.webm", "ffmpeg", "join")
                .forEach((target, output) -> Report.add(
                        "`export title-slam --target " + target + "`",
                        "%.0f ms",
                        Report.millis(() -> Report.run(
                                "./wipeline",
                                "export",
                                "title-slam",
                                "--target",
                                target,
                                "-o",
                                folder.resolve(output)))));
    }

    private static double time(Desk desk, Command command, Runnable untilDone) {
        return Report.millis(() -> {
            Desk.act(() -> desk.workspace.commands().run(command));
            untilDone.run();
        });
    }
}
