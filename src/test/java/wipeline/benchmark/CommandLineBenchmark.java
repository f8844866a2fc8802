package wipeline.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wipeline.Studio;
import wipeline.media.video.Encoder;
import wipeline.media.video.Encoding;
import wipeline.media.video.VideoFormat;
import wipeline.model.FrameRate;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Words;
import wipeline.store.Strictness;

/** Whole processes, as a user starts them. */
class CommandLineBenchmark {
    @TempDir
    Path folder;

    @Test
    void oneFrameAndExports() {
        Path from = Report.photo("1920x1080", 1);
        Path to = Report.photo("1920x1080", 2);
        double start = Report.best(3, () -> Report.run("./wipeline", "list", "targets"));
        Report.add("Start-up alone", "%.0f ms", start);
        Report.add(
                "`render --at` of two 1080p photos to PNG",
                "%.0f ms",
                Report.best(
                        3,
                        () -> Report.run(
                                "./wipeline",
                                "render",
                                "soft-wipe",
                                "--from",
                                from,
                                "--to",
                                to,
                                "--at",
                                0.5,
                                "-o",
                                folder.resolve("a.png"))));
        for (String target : List.of(
                "preset a.wipe",
                "gl-transition a.glsl",
                "isf a.fs",
                "web web",
                "godot godot",
                "unity unity",
                "luma-map a.pgm")) {
            List<String> words = List.of(target.split(" "));
            Report.add(
                    "`export title-slam --target " + words.getFirst() + "`, beyond start-up",
                    "%.0f ms",
                    Report.best(
                                    2,
                                    () -> Report.run(
                                            "./wipeline",
                                            "export",
                                            "title-slam",
                                            "--target",
                                            words.getFirst(),
                                            "-o",
                                            folder.resolve(words.getLast())))
                            - start);
        }
        Report.add(
                "`check` of the first sample",
                "%.0f ms",
                Report.best(2, () -> Report.run("./wipeline", "check", "projects/samples/lighthouse.wipe")));
    }

    @Test
    void encoding() throws IOException {
        Object[] render = {
            "./wipeline",
            "render",
            "soft-wipe",
            "--from",
            Report.photo("1920x1080", 1),
            "--to",
            Report.photo("1920x1080", 2),
            "--duration",
            2,
            "-o"
        };
        Path raw = folder.resolve("frames.rgba");
        Studio.unchecked(() -> new ProcessBuilder(Stream.concat(Stream.of(render), Stream.of("-"))
                        .map(String::valueOf)
                        .toList())
                .redirectOutput(raw.toFile())
                .start()
                .waitFor());
        Size size = new Size(1920, 1080);
        Path planes = folder.resolve("frames.nv12");
        Studio.ffmpeg(
                "-f rawvideo -pix_fmt rgba -s 1920x1080 -i",
                raw,
                "-vf scale=out_color_matrix=bt709 -f rawvideo -pix_fmt nv12",
                planes);
        for (VideoFormat format : List.of(VideoFormat.MP4, VideoFormat.WEBM, VideoFormat.MOV)) {
            try (FileChannel channel = FileChannel.open(format == VideoFormat.MP4 ? planes : raw)) {
                Encoding encoding = new Encoding(format, Settings.NONE, false);
                long frameBytes = format == VideoFormat.MP4 ? 3L * size.area() / 2 : 4L * size.area();
                Path output = folder.resolve("a." + Words.id(format));
                double alone = Report.millis(() -> Studio.unchecked(() -> {
                    try (Encoder encoder = Encoder.start(
                            Studio.KIT.media().ffmpeg(),
                            encoding,
                            size,
                            FrameRate.parse("60"),
                            Optional.empty(),
                            output)) {
                        for (long start = 0; start < channel.size(); start += frameBytes) {
                            encoder.write(channel.map(FileChannel.MapMode.READ_ONLY, start, frameBytes));
                        }
                        encoder.finish();
                        return encoder;
                    }
                }));
                double whole = Report.millis(() -> Report.run(
                        Stream.concat(Stream.of(render), Stream.of(output)).toArray()));
                double start = Report.millis(() -> Report.run(Stream.concat(
                                Stream.of(render).map(word -> word.equals(2) ? 0.01 : word), Stream.of(output))
                        .toArray()));
                Report.add(
                        "120 frames of 1080p to ." + Words.id(format),
                        "%.1f s, %.1f s of it the start, against %.1f s for the encoder alone: %.2fx beyond the start",
                        whole / 1e3,
                        start / 1e3,
                        alone / 1e3,
                        (whole - start) / alone);
            }
        }
    }

    @Test
    void aLongExport() {
        Report.add(
                "Memory of a 60 s 4K MP4 export at 24 fps, encoder included",
                "%.0f MB",
                Report.run(
                        "./wipeline",
                        "render",
                        "soft-wipe",
                        "--size",
                        "3840x2160",
                        "--duration",
                        60,
                        "--fps",
                        24,
                        "-o",
                        folder.resolve("a.mp4")));
    }

    @Test
    void largeInputs() throws IOException {
        Path photo = Report.photo("6000x4000", 3);
        Path clip = Report.clip("3840x2160", 2);
        StringBuilder items = new StringBuilder(
                "{'layer': 'A', 'video': '%1$s'}, {'layer': 'B', 'video': '%1$s', 'start': 1}".formatted(clip));
        for (int i = 0; i < 50; i++) {
            items.append(", {'layer': 'B', 'scale': 0.2, 'position': [%s, %s], 'image': '%s'}"
                    .formatted(
                            i % 10 / 9.0, Math.floorDiv(i, 10) / 4.0, Files.copy(photo, folder.resolve(i + ".jpg"))));
        }
        Path album = Studio.write(
                folder.resolve("album.wipe"),
                "'canvas': {'fps': 30}, 'items': [" + items
                        + "], 'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': ['B']}}]");
        Report.add(
                "Memory with fifty 24-megapixel photos and two 4K clips in view, decoders included",
                "%.0f MB",
                Report.run("./wipeline", "render", album, "-o", "-"));
        Report.add(
                "A 500,000-triangle model, from the start to its first frame",
                "%.0f ms",
                Report.millis(
                        () -> Report.run("./wipeline", "render", "iris", "--from", terrain(), "--at", 0, "-o", "-")));
        for (int count : new int[] {1000, 10_000}) {
            String shapes = IntStream.range(0, count)
                    .mapToObj(i -> "{'layer': 'A', 'color': '#48f8', 'extent': [0.01, 0.01], 'position': [%s, %s]}"
                            .formatted(i % 100 / 99.0, Math.floorDiv(i, 100) / 99.0))
                    .collect(joining(","));
            String keys = IntStream.range(0, 10 * count)
                    .mapToObj(i -> "{'time': " + i / (10.0 * count) + ", 'value': " + i % 7 / 7.0 + "}")
                    .collect(joining(","));
            Path file = Studio.write(
                    folder.resolve("many.wipe"),
                    "'items': [" + shapes + "], 'transitions': [{'from': {'layers': ['A']}, 'softness': {'keys': ["
                            + keys + "]}}]");
            Project project = Studio.FILES.read(file, Strictness.EDIT);
            Report.add(
                    count + " items and " + 10 * count + " keys",
                    "open %.0f ms, save %.0f ms, `render --at` %.0f ms",
                    Report.best(2, () -> Studio.FILES.read(file, Strictness.EDIT)),
                    Report.best(2, () -> Studio.FILES.write(project, folder.resolve("copy.wipe"))),
                    Report.millis(() -> Report.run("./wipeline", "render", file, "--at", 0.5, "-o", "-")));
        }
    }

    private Path terrain() {
        int side = 501;
        ByteBuffer data = ByteBuffer.allocate(12 * side * side + 24 * 500 * 500).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, side * side)
                .forEach(i -> data.putFloat(i % side)
                        .putFloat((float) (20 * Math.sin(i % side / 30.0)))
                        .putFloat(Math.floorDiv(i, side)));
        IntStream.range(0, 500 * side)
                .filter(i -> i % side < 500)
                .forEach(i -> IntStream.of(i, i + side, i + 1, i + 1, i + side, i + side + 1)
                        .forEach(data::putInt));
        Studio.unchecked(() -> Files.write(folder.resolve("terrain.bin"), data.array()));
        return Studio.writeText(folder.resolve("terrain.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 251001, "type": "VEC3"}, {"bufferView": 0, "byteOffset": 3012012, "componentType": 5125, "count": 1500000, "type": "SCALAR"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 9012012}], "buffers": [{"byteLength": 9012012, "uri": "terrain.bin"}]}""");
    }
}
