package wipeline.benchmark;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import wipeline.Chromium;
import wipeline.Studio;
import wipeline.edit.TransitionEdits;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.store.JsonText;

/** Wipeline beside FFmpeg, MLT and the gl-transitions runtime, in one run. */
class PeersBenchmark {
    private static final int FEW = 30;
    private static final int MANY = 180;
    private static final int ROUNDS = 3;
    private static final String LEFT = "'masks': [{'effect': 'linear', 'params': {'angle': 180}}]";

    private final Path from = Report.photo("1920x1080", 1);
    private final Path to = Report.photo("1920x1080", 2);

    /** Against the system's FFmpeg or the bundled one, whichever is quicker. */
    @Test
    void xfade() {
        String slide =
                "{'filters': [{'effect': 'move', 'params': {'border': 'clamp', 'offset': {'keys': [{'time': 0, 'value': [%s, 0]}, {'time': 1, 'value': [%s, 0]}]}}}]}";
        String blocks =
                "{'filters': [{'effect': 'pixelate', 'params': {'size': {'keys': [{'time': 0, 'value': 0}, {'time': 0.5, 'value': 54}, {'time': 1, 'value': 0}]}}}]}";
        Map<String, String> twins = new TreeMap<>(Map.of(
                "fade",
                "'softness': 0",
                "wipeleft",
                LEFT,
                "smoothleft",
                "'softness': 1, " + LEFT,
                "circleopen",
                "'softness': 0.5, 'masks': [{'effect': 'radial'}]",
                "radial",
                "'softness': 0.16, 'masks': [{'effect': 'clock'}]",
                "dissolve",
                "'masks': [{'effect': 'noise', 'params': {'pattern': 'grain', 'grain': 1}}]",
                "slideleft",
                LEFT + ", 'from': " + slide.formatted(0, -1) + ", 'to': " + slide.formatted(1, 0),
                "pixelize",
                "'from': " + blocks + ", 'to': " + blocks,
                "zoomin",
                "'softness': 1, 'masks': [{'effect': 'switch', 'params': {'moment': 1}}], 'from': {'filters': [{'effect': 'move', 'params': {'border': 'clamp',"
                        + "'scale': {'keys': [{'time': 0, 'value': 1}, {'time': 0.5, 'value': 20}]}}}]}"));
        List<Double> ratios = new ArrayList<>();
        twins.forEach((name, twin) -> {
            String still = "format=rgba,loop=-1:1,settb=1/60,setpts=N,fps=60";
            List<IntConsumer> peers = Stream.of(
                            "ffmpeg", Studio.NATIVES.resolve("ffmpeg").toString())
                    .<IntConsumer>map(program -> frames -> Report.run(
                            program,
                            "-v",
                            "error",
                            "-i",
                            from,
                            "-i",
                            to,
                            "-filter_complex",
                            "[0]" + still + "[a];[1]" + still + "[b];[a][b]xfade=" + name + ":duration="
                                    + frames / 60.0,
                            "-frames:v",
                            frames,
                            "-f",
                            "rawvideo",
                            "-"))
                    .toList();
            ratios.add(compare("`xfade=" + name + "`", twin, peers));
        });
        Report.add("Geometric mean beside `xfade`", "%.1fx", Report.geometricMean(ratios));
    }

    /** Whole processes of sixty frames. The peer blurs both sides by one size throughout, and fades between them. */
    @ParameterizedTest
    @CsvSource({"defocus,gblur=sigma=13", "whip-pan,dblur=angle=0:radius=110"})
    void blurs(String preset, String filter) {
        String side = "format=gbrp,loop=-1:1,settb=1/60,setpts=N,fps=60," + filter;
        double own = Double.MAX_VALUE;
        double peer = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            own = Math.min(
                    own,
                    Report.millis(() -> Report.run(
                            "./wipeline", "render", preset, "--from", from, "--to", to, "--duration", 1, "-o", "-")));
            peer = Math.min(
                    peer,
                    Report.millis(() -> Report.run(
                            Studio.NATIVES.resolve("ffmpeg"),
                            "-v",
                            "error",
                            "-i",
                            from,
                            "-i",
                            to,
                            "-filter_complex",
                            "[0]" + side + "[a];[1]" + side + "[b];[a][b]xfade=duration=1,format=rgba",
                            "-frames:v",
                            60,
                            "-f",
                            "rawvideo",
                            "-")));
        }
        Report.add(
                "`" + preset + "` beside `" + filter + "`",
                "%.1f s against %.1f: %.2fx",
                own / 1000,
                peer / 1000,
                peer / own);
    }

    @Test
    void melt() {
        Path map = Studio.scratch("map.pgm");
        Report.run("./wipeline", "export", "ink-drop", "--target", "luma-map", "-o", map);
        Path profile = Studio.writeText(Studio.scratch("profile"), Studio.meltProfile(new Size(1920, 1080)));
        IntConsumer peer = frames -> Report.run(
                "melt",
                "-silent",
                "-loglevel",
                "quiet",
                "-profile",
                profile,
                "pixbuf:" + from,
                "out=" + (frames - 1),
                "-track",
                "pixbuf:" + to,
                "out=" + (frames - 1),
                "-transition",
                "luma",
                "in=0",
                "out=" + (frames - 1),
                "resource=" + map,
                "softness=0.2",
                "-consumer",
                "null",
                "real_time=-1",
                "terminate_on_pause=1");
        compare(
                "melt `luma`, 16-bit map, softness 0.2",
                "'softness': 0.2, 'masks': [{'effect': 'image', 'params': {'map': '" + map + "'}}]",
                List.of(peer));
    }

    @Test
    void glTransitions(@TempDir Path folder) {
        int frames = 8;
        Size size = new Size(1280, 720);
        Stream.of("from", "to")
                .forEach(side -> Studio.ffmpeg(
                        "-i", side.equals("to") ? to : from, "-s 1280x720", folder.resolve(side + ".png")));
        List<JsonNode> theirs = Chromium.run(
                folder,
                JsonText.read(Studio.npmPackages().resolve("gl-transitions/gl-transitions.json"))
                        .valueStream()
                        .map(shader -> Map.of(
                                "runtime",
                                "gl-transition",
                                "file",
                                "jobs.json",
                                "published",
                                shader,
                                "moments",
                                List.of(0.5),
                                "timedFrames",
                                frames,
                                "width",
                                1280,
                                "height",
                                720))
                        .toList());
        Design scene =
                Studio.between(Studio.image(folder.resolve("from.png")), Studio.image(folder.resolve("to.png")), "");
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * size.area());
        List<Project> shaders = Samples.published();
        List<Double> ratios = IntStream.range(0, shaders.size())
                .mapToObj(i -> Studio.onRenderThread(renderer -> {
                    Shot shot = Shot.forFile(TransitionEdits.applyPreset(scene, shaders.get(i)), 0, size, View.RESULT);
                    IntConsumer draw = frame -> {
                        renderer.drawExactly(shot.at(frame / (frames - 1.0)));
                        renderer.readRgba(pixels);
                    };
                    draw.accept(frames / 2);
                    return theirs.get(i).get("millis").asDouble()
                            / Report.millis(() -> IntStream.range(0, frames).forEach(draw));
                }))
                .toList();
        Report.add(
                "The 125 gl-transitions at 720p beside their runtime in Chromium",
                "%.1fx in the geometric mean; %.1fx at worst",
                Report.geometricMean(ratios),
                Collections.min(ratios));
    }

    /** Reports what one more frame costs, so that no start counts, and returns the ratio to the quickest peer. */
    private double compare(String what, String transition, List<IntConsumer> peers) {
        Path project = Studio.write(Studio.scratch("a.wipe"), "'transitions': [{" + transition + "}]");
        List<IntConsumer> all = Lists.plus(
                peers,
                frames -> Report.run(
                        "./wipeline",
                        "render",
                        project,
                        "--from",
                        from,
                        "--to",
                        to,
                        "--duration",
                        frames / 60.0,
                        "-o",
                        "-"));
        Map<List<Object>, Double> best = new HashMap<>();
        // They take turns, since a machine's speed drifts.
        for (int round = 0; round < ROUNDS; round++) {
            for (IntConsumer render : all) {
                IntStream.of(FEW, MANY)
                        .forEach(frames -> best.merge(
                                List.of(render, frames), Report.millis(() -> render.accept(frames)), Math::min));
            }
        }
        List<Double> costs = all.stream()
                .map(render -> (best.get(List.of(render, MANY)) - best.get(List.of(render, FEW))) / (MANY - FEW))
                .toList();
        double own = costs.getLast();
        double peer = Collections.min(costs.subList(0, peers.size()));
        Report.add(what, "%.2f ms against %.2f: %.1fx", own, peer, peer / own);
        return peer / own;
    }
}
