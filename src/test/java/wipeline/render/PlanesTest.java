package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.export.FrameSequence;
import wipeline.export.Progress;
import wipeline.media.video.Encoding;
import wipeline.media.video.VideoFormat;
import wipeline.model.Design;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.BlendBuild;

/** The luma and chroma that the H.264 encoder is given. */
class PlanesTest {
    private static final Encoding MP4 = new Encoding(VideoFormat.MP4, Settings.NONE, false);

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Written(int[] samples, Size size, Set<String> warnings) {
        int luma(int x, int y) {
            return samples[y * samples.length / (size.height() * 3 / 2) + x];
        }

        /** Cb at an even {@code x}, and Cr at an odd one. */
        int chroma(int x, int row) {
            return luma(x, size.height() + row);
        }
    }

    @ParameterizedTest
    @CsvSource({"PLAIN, 96, 54", "PLAIN, 34, 18", "PACKED, 96, 54", "PACKED, 34, 18"})
    void aPictureBecomesBt709(BlendBuild build, int width, int height) {
        Random random = new Random(2);
        Frame noise = Frame.of(
                width, height, (_, _) -> Frame.rgba(random.nextInt(256), random.nextInt(256), random.nextInt(256)));
        ToDoubleBiFunction<Integer, Integer> luma = (x, y) ->
                0.2126 * noise.channel(x, y, 0) + 0.7152 * noise.channel(x, y, 1) + 0.0722 * noise.channel(x, y, 2);

        Written written = write(
                build,
                Studio.between(Studio.image(noise.save()), Studio.color("#000"), ""),
                0,
                new Size(width, height));

        assertThat(written.warnings()).isEmpty();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                assertThat((double) written.luma(x, y))
                        .isCloseTo(16 + 219 / 255.0 * luma.applyAsDouble(x, y), within(0.6));
                double difference = 0;
                for (int offset : List.of(-1, 0, 0, 1)) {
                    for (int row : List.of(y & ~1, y | 1)) {
                        int column = Math.max((x & ~1) + offset, 0);
                        difference +=
                                (noise.channel(column, row, x % 2 == 0 ? 2 : 0) - luma.applyAsDouble(column, row)) / 8;
                    }
                }
                assertThat((double) written.chroma(x, y / 2))
                        .isCloseTo(128 + 224 / 255.0 * difference / (x % 2 == 0 ? 1.8556 : 1.5748), within(0.6));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = BlendBuild.class,
            names = {"PLAIN", "PACKED"})
    void oneClearPixelIsNoticed(BlendBuild build) {
        Path holed = Frame.of(34, 18, (x, y) -> Frame.rgba(9, 9, 9, x == 33 && y == 17 ? 254 : 255))
                .save();

        assertThat(write(build, Studio.between(Studio.image(holed), Studio.color("#000"), ""), 0, new Size(34, 18))
                        .warnings())
                .singleElement(InstanceOfAssertFactories.STRING)
                .contains("no alpha");
    }

    /** Levels beyond black and white could not come through colour. */
    @ParameterizedTest
    @EnumSource(
            value = BlendBuild.class,
            names = {"PLAIN", "PACKED"})
    void twoClipsAreMixedAsTheyAreStored(BlendBuild build) {
        Design design = between("'softness': 1, 'masks': [{'effect': 'linear'}]");

        for (int frame : List.of(0, 20, 59)) {
            Written written = write(build, design, frame, new Size(130, 66));
            for (int x = 2; x < 130; x++) {
                DoubleUnaryOperator weightAt = column -> {
                    double share = Math.clamp(2 * frame / 59.0 - (column + 0.5) / 130, 0, 1);
                    return share * share * (3 - 2 * share);
                };
                double tolerance = frame == 20 ? 1 : 0;
                assertThat((double) written.luma(x, 65))
                        .isCloseTo(5 + 245 * weightAt.applyAsDouble(x), within(tolerance));
                assertThat((double) written.chroma(x, 32))
                        .isCloseTo(
                                x % 2 == 0
                                        ? 60 + 140 * weightAt.applyAsDouble(x)
                                        : 220 - 190 * weightAt.applyAsDouble(x - 1),
                                within(tolerance));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'tint': '#000'",
                "'artwork': [{'color': '#000'}]",
                "'bands': [{'kind': 'cover'}], 'cut': 0.5",
                "'finish': [{'effect': 'move', 'params': {'offset': [2, 0]}}]",
                "'masks': [{'effect': 'linear'}], 'cut': 0.5, 'outline': {'width': 1000, 'color': '#000'}"
            })
    void whatIsMoreThanAMixIsDrawn(String blackout) {
        Design design = between(blackout);

        assertThat(write(BlendBuild.PACKED, design, 59, new Size(130, 66)).luma(65, 30))
                .isEqualTo(16);
    }

    private static Design between(String transition) {
        return Studio.between(flat("lum=5:cb=60:cr=220"), flat("lum=250:cb=200:cr=30"), transition);
    }

    private static String flat(String levels) {
        return "'video': '"
                + Clips.make(
                        "flat.mkv",
                        "-f lavfi -i nullsrc=s=130x66:r=2:d=2,format=yuv420p,geq=" + levels
                                + " -c:v ffv1 -colorspace bt709")
                + "'";
    }

    private static Written write(BlendBuild build, Design design, int frame, Size size) {
        Shot shot = Shot.forVideo(design, size, View.RESULT, MP4).onFrame(frame);
        List<int[]> frames = new CopyOnWriteArrayList<>();
        try (RenderWorker worker = new RenderWorker(Studio.KIT, "planes", build)) {
            // Twice, since the second frame of a still field is drawn in tiles.
            Set<String> warnings =
                    WipelineException.await(worker.submit(renderer -> new FrameSequence(List.of(shot, shot), 1)
                            .send(
                                    renderer,
                                    MP4.layout(),
                                    (_, bytes) -> frames.add(IntStream.range(0, bytes.limit())
                                            .map(i -> bytes.get(i) & 255)
                                            .toArray()),
                                    Progress.UNWATCHED)));
            return new Written(frames.getLast(), size, warnings);
        }
    }
}
