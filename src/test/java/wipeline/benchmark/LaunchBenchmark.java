package wipeline.benchmark;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wipeline.ui.Desk;

/** The editor as a process of its own. */
class LaunchBenchmark {
    @TempDir
    Path folder;

    @Test
    void launchAndIdle() throws IOException {
        Report.run("./wipeline", "list", "targets");
        try (Desk desk = new Desk(folder.resolve("default"), Optional.empty())) {
            Point2D sky = desk.onPicture(0.95, 0.05);
            Desk.act(desk.window::close);
            ProcessBuilder launch = new ProcessBuilder("./wipeline").inheritIO();
            launch.environment()
                    .put("WIPELINE_CONFIG", folder.resolve("default").toString());
            List<Double> launches = new ArrayList<>();
            for (int run = 1; run <= 5; run++) {
                desk.await("an empty screen", () -> desk.colorAt(sky).getBlue() < 0.5);
                long start = System.nanoTime();
                Process editor = launch.start();
                desk.await(
                        "the picture",
                        () -> desk.colorAt(sky).getBlue() > 0.8
                                && desk.colorAt(sky).getRed() < 0.6);
                launches.add((System.nanoTime() - start) / 1e6);
                if (run == 5) {
                    Report.add(
                            "Launch to the first sample's picture",
                            "%.0f ms in the median",
                            Report.percentile(launches, 0.5));
                    Desk.pause(20_000);
                    Duration before = editor.info().totalCpuDuration().orElseThrow();
                    Desk.pause(10_000);
                    Report.add(
                            "The idle editor",
                            "%.1f%% of a core, %.0f MB",
                            editor.info()
                                            .totalCpuDuration()
                                            .orElseThrow()
                                            .minus(before)
                                            .toMillis()
                                    / 100.0,
                            Report.megabytes(editor.toHandle()));
                }
                editor.destroyForcibly().onExit().join();
            }
        }
    }
}
