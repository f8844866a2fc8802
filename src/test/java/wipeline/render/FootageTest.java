package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.FrameRate;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.render.gpu.BlendBuild;

/** From a clip's samples to colour, in both builds. */
class FootageTest {
    @ParameterizedTest
    @CsvSource({
        "yuv420p, bt709, tv, 0.2126, 0.0722, 96, 54",
        "yuv420p, smpte170m, pc, 0.299, 0.114, 97, 55",
        "yuv420p, bt470bg, tv, 0.299, 0.114, 110, 20",
        "yuv422p, bt709, tv, 0.2126, 0.0722, 99, 31"
    })
    void everyPixelFollowsTheStandardsFormula(
            String format, String matrix, String range, double red, double blue, int width, int height) {
        boolean half = format.equals("yuv420p");
        int chromaWidth = Math.ceilDiv(width, 2);
        int chromaHeight = half ? Math.ceilDiv(height, 2) : height;
        byte[] samples = new byte[width * height + 2 * chromaWidth * chromaHeight];
        new Random(1).nextBytes(samples);
        Path raw = Studio.unchecked(() -> Files.write(Studio.scratch("raw"), samples));
        String tags = " -colorspace " + matrix + " -color_range " + range;
        Path clip = Clips.make(
                "noise.mkv",
                "-f rawvideo -pix_fmt " + format + " -s " + width + "x" + height + tags + " -i",
                raw,
                "-c:v ffv1" + tags);
        Frame.Formula expected = (x, y) -> {
            IntToDoubleFunction chroma = plane -> {
                double row = Math.clamp(half ? y / 2.0 - 0.25 : y, 0, chromaHeight - 1);
                double sum = 0;
                for (int column : List.of(x / 2, Math.min((x + 1) / 2, chromaWidth - 1))) {
                    int start = width * height + plane * chromaWidth * chromaHeight + column;
                    sum += (1 - row % 1) * (samples[start + chromaWidth * (int) row] & 255)
                            + row % 1 * (samples[start + chromaWidth * (int) Math.ceil(row)] & 255);
                }
                return (sum / 2 - 128) * (range.equals("tv") ? 255.0 / 224 : 1);
            };
            int stored = samples[y * width + x] & 255;
            double luma = range.equals("tv") ? (stored - 16) * 255.0 / 219 : stored;
            double r = luma + 2 * (1 - red) * chroma.applyAsDouble(1);
            double b = luma + 2 * (1 - blue) * chroma.applyAsDouble(0);
            double g = (luma - red * r - blue * b) / (1 - red - blue);
            return Frame.rgba(Math.clamp(r, 0, 255), Math.clamp(g, 0, 255), Math.clamp(b, 0, 255));
        };
        Design design = Studio.between("'video': '" + clip + "'", Studio.color("#000"), "");

        for (BlendBuild build : List.of(BlendBuild.PLAIN, BlendBuild.PACKED)) {
            Studio.render(build, design, 0, width, height).assertMatches(expected, 0.6);
        }
    }

    @Test
    void aSideThatWasHiddenShowsItsPresentFrameOnceItIsUncovered() {
        Path from = Clips.make("from.mp4", Clips.numbered("10", 2, 0), "-qp 0");
        Path to = Clips.make("to.mp4", Clips.numbered("10", 2, 100), "-qp 0");
        Design design = Studio.between(
                        "'video': '" + from + "'",
                        "'video': '" + to + "'",
                        "'masks': [{'effect': 'linear'}], 'duration': 0.9")
                .with(new Property(Owner.Single.CANVAS, Canvas.FPS), new FrameRate(10, 1));

        for (int frame : List.of(0, 1, 2, 3, 6, 5, 8)) {
            // The edge passes one bar on each frame.
            int uncovered = (1 << frame) - 1;
            assertThat(Clips.numberOn(Studio.render(BlendBuild.PACKED, design, frame / 8.0, 128, 64)))
                    .isEqualTo(((100 + frame) & uncovered) | (frame & ~uncovered));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"video", "image"})
    void aPortraitIsCroppedOrShownWholeOverABlurredCopy(String kind) {
        // White with a black left half, under a red top that a crop cuts off.
        Path picture = Frame.of(48, 96, (x, y) -> y < 16 ? Frame.rgba(255, 0, 0) : Frame.grey(x < 24 ? 0 : 255))
                .save();
        Path file = kind.equals("image") ? picture : Clips.make("tall.mp4", "-i", picture, "-pix_fmt yuv420p -qp 0");
        String item = "'" + kind + "': '" + file + "'";

        Studio.renderItem(item, 192, 96).assertPixel(80, 2, 2, 0, 0, 0).assertPixel(112, 2, 2, 255, 255, 255);
        Frame filled = Studio.renderItem(item + ", 'fit': 'blurred'", 192, 96)
                .assertPixel(96, 4, 3, 255, 0, 0)
                .assertPixel(92, 50, 2, 0, 0, 0)
                .assertPixel(100, 50, 2, 255, 255, 255)
                .assertPixel(4, 4, 2, 0, 0, 0)
                .assertPixel(188, 4, 2, 255, 255, 255);
        assertThat(filled.mean(3)).isOne();
    }

    @Test
    void theFillIsBlurred() {
        Path stripes =
                Frame.of(48, 96, (x, _) -> Frame.grey(x % 4 < 2 ? 0 : 255)).save();

        Frame filled = Studio.renderItem("'image': '" + stripes + "', 'fit': 'blurred'", 192, 96);

        assertThat(IntStream.range(24, 70).map(x -> filled.red(x, 48))).allMatch(level -> Math.abs(level - 128) < 40);
        filled.assertPixel(72, 48, 1, 0, 0, 0).assertPixel(74, 48, 1, 255, 255, 255);
    }

    @Test
    void aClipThatIsMovedKeepsWhatTheCanvasWouldCutOff() {
        Path picture = Frame.of(48, 96, (_, y) -> y < 16 ? Frame.rgba(255, 0, 0) : Frame.grey(255))
                .save();
        Path clip = Clips.make("tall.mp4", "-i", picture, "-pix_fmt yuv420p -qp 0");

        Studio.renderItem("'video': '" + clip + "', 'scale': 0.25", 192, 96)
                .assertPixel(96, 4, 3, 255, 0, 0)
                .assertPixel(20, 50, 0, 0, 0, 0, 0);
    }
}
