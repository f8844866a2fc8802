package wipeline.export.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.TransitionEdits;
import wipeline.export.Progress;
import wipeline.export.Samples;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Settings;
import wipeline.model.Value;

/** Maps are read back by FFmpeg, and played in melt. */
class LumaMapTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"pgm", "png"})
    void aLumaMapKeepsSixteenBits(String extension) {
        Path ramp = folder.resolve("ramp.png");
        Studio.ffmpeg("-f lavfi -i nullsrc=s=1920x4,format=gray16le,geq=lum=20000+X*10 -frames:v 1", ramp);
        Studio.run(
                "export",
                "cross-dissolve",
                "--set",
                "masks.0.effect=image",
                "--set",
                "masks.0.params.map=" + ramp,
                "--size",
                "1920x4",
                "--target",
                "luma-map",
                "-o",
                folder.resolve("a." + extension));
        ShortBuffer levels = ByteBuffer.wrap(
                        Studio.ffmpeg("-i", folder.resolve("a." + extension), "-f rawvideo -pix_fmt gray16be -"))
                .asShortBuffer();
        assertThat(IntStream.range(0, 1920).map(x -> levels.get(x) & 0xffff).toArray())
                .containsExactly(
                        IntStream.range(0, 1920).map(x -> 20_000 + 10 * x).toArray());
    }

    @Test
    void aBakedEasingPutsEachPixelAtItsMoment() {
        bakedMapOf("{'time': 0, 'value': 0}, {'time': 0.8, 'value': 0.5}, {'time': 1, 'value': 1}")
                .assertMatches(
                        (x, _) -> Frame.grey(255 * Math.min(1.6 * (x + 0.5) / 192, 0.6 + 0.4 * (x + 0.5) / 192)), 1.5);
    }

    @Test
    void aBakedCutThatFallsGivesTheReversedMap() {
        bakedMapOf("{'time': 0, 'value': 1}, {'time': 1, 'value': 0}")
                .assertMatches((x, _) -> Frame.grey(255 * (1 - (x + 0.5) / 192)), 1.5);
    }

    private Frame bakedMapOf(String keysOfCut) {
        Samples.export(
                Samples.own("'masks': [{'effect': 'linear'}], 'cut': {'keys': [" + keysOfCut + "]}"),
                new Export(
                        ExportTarget.LUMA_MAP,
                        folder.resolve("a.pgm"),
                        Settings.NONE.with(ExportTarget.BAKE_EASING, new Value.Flag(true))),
                Progress.UNWATCHED);
        return Clips.decode(folder.resolve("a.pgm"), 192, 108).getFirst();
    }

    @Test
    void aLumaMapPlaysTheSameInMelt() {
        Design design = TransitionEdits.applyPreset(
                Studio.between(Studio.color("#000"), Studio.color("#fff"), "").resized(Samples.SIZE),
                Studio.design(
                                "'transitions': [{'softness': 0.3, 'masks': [{'effect': 'radial', 'params': {'center': [0.3, 0.7]}}]}]")
                        .project());
        assertThat(Samples.export(design, ExportTarget.LUMA_MAP, folder.resolve("a.pgm"))
                        .headline()
                        .orElseThrow())
                .contains("0.3");
        Path profile = Studio.writeText(folder.resolve("profile"), Studio.meltProfile(Samples.SIZE));
        Studio.program(
                "melt",
                "-silent",
                "-profile",
                profile,
                "color:black",
                "out=19",
                "-track",
                "color:white",
                "out=19",
                "-transition",
                "luma",
                "in=0",
                "out=19",
                "resource=" + folder.resolve("a.pgm"),
                "softness=0.3",
                "-consumer",
                "avformat:" + folder.resolve("a.mkv"),
                "vcodec=ffv1",
                "pix_fmt=yuv422p",
                "an=1");
        List<Frame> frames = Clips.decode(folder.resolve("a.mkv"), 192, 108);
        // MLT rounds chroma down, which tints its greys; green is nearest to their luma.
        IntStream.of(4, 10, 15)
                .forEach(frame -> Studio.render(design, frame / 20.0, 192, 108)
                        .assertMatches((x, y) -> Frame.grey(frames.get(frame).channel(x, y, 1)), 3));
    }
}
