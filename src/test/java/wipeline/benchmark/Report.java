package wipeline.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wipeline.Studio;

/** Collects figures as a Markdown table in target/benchmark.md, and has the sums that they need. */
final class Report {
    private static final Path FILE = Path.of("target/benchmark.md");

    private Report() {}

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency of its own.
    static void add(String what, String format, Object... figures) {
        String row = "| " + what + " | " + String.format(Locale.ROOT, format, figures) + " |\n";
        System.out.print(row);
        Studio.unchecked(() -> Files.writeString(FILE, row, StandardOpenOption.CREATE, StandardOpenOption.APPEND));
    }

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static double best(int runs, Runnable work) {
        return IntStream.range(0, runs).mapToDouble(_ -> millis(work)).min().orElseThrow();
    }

    static double percentile(Collection<Double> values, double share) {
        return values.stream()
                .sorted()
                .skip((long) (share * (values.size() - 1)))
                .findFirst()
                .orElseThrow();
    }

    static double geometricMean(Collection<Double> values) {
        return Math.exp(values.stream().mapToDouble(Math::log).average().orElseThrow());
    }

    /** Runs a command with its output thrown away, and returns the most memory that it and its children held, in MB. */
    static double run(Object... command) {
        return Studio.unchecked(() -> {
            Process process = new ProcessBuilder(
                            Stream.of(command).map(String::valueOf).toList())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            var _ = process.onExit().orTimeout(10, TimeUnit.MINUTES).whenComplete((_, _) -> process.destroyForcibly());
            double peak = 0;
            while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, megabytes(process.toHandle()));
            }
            assertThat(process.exitValue()).as(Arrays.toString(command)).isZero();
            return peak;
        });
    }

    static double megabytes(ProcessHandle root) {
        return Stream.concat(Stream.of(root), root.descendants())
                .mapToDouble(process -> {
                    try {
                        return Double.parseDouble(Files.readString(Path.of("/proc/" + process.pid() + "/statm"))
                                        .split(" ", 3)[1])
                                / 256;
                    } catch (IOException _) {
                        return 0;
                    }
                })
                .sum();
    }

    /** A picture with the fine detail of a photo. */
    static Path photo(String size, int seed) {
        Path file = Studio.scratch(seed + ".jpg");
        Studio.ffmpeg(
                "-f lavfi -i testsrc2=s=" + size + ",hue=h=" + 47 * seed + ",noise=alls=12:all_seed=" + seed
                        + " -frames:v 1 -q:v 3",
                file);
        return file;
    }

    /** A pan over fine detail, with grain, as a camera gives it. */
    static Path footage(String size, int seconds, int seed) {
        Path file = Studio.scratch("footage.mp4");
        Studio.ffmpeg(
                "-i",
                photo(size, seed),
                "-vf loop=-1:1,settb=1/30,setpts=N,scroll=h=0.001,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,noise=alls=5:allf=t -colorspace bt709 -r 30 -t "
                        + seconds + " -c:v libx264 -preset veryfast -g 60 -crf 22",
                file);
        return file;
    }

    static Path clip(String size, int seconds) {
        Path file = Studio.scratch("clip.mp4");
        Studio.ffmpeg(
                "-f lavfi -i testsrc2=s=" + size + ":r=30:d=" + seconds + " -c:v libx264 -preset veryfast -g 60", file);
        return file;
    }
}
