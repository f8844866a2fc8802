package wipeline.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.media.video.Encoder;
import wipeline.media.video.Encoding;
import wipeline.media.video.VideoFormat;
import wipeline.model.FrameRate;
import wipeline.model.Settings;
import wipeline.model.Size;

class FfmpegTest {
    @TempDir
    Path folder;

    /** This machine may well have its own copies, which would hide that a bare one cannot start it. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void itLoadsEveryLibraryThatComesWithIt() throws IOException {
        Size size = new Size(512, 512);
        Path output = folder.resolve("a.mkv");
        try (Encoder encoder = Encoder.start(
                Studio.KIT.media().ffmpeg(),
                new Encoding(VideoFormat.MKV, Settings.NONE, false),
                size,
                new FrameRate(1, 1),
                Optional.empty(),
                output)) {
            // More than a pipe holds, so the program is running once this returns.
            encoder.write(ByteBuffer.allocate(4 * size.area()));
            long pid = ProcessHandle.current()
                    .children()
                    .filter(child -> child.info().commandLine().orElse("").contains(output.toString()))
                    .findFirst()
                    .orElseThrow()
                    .pid();
            assertThat(Files.readAllLines(Path.of("/proc/" + pid + "/maps")))
                    .filteredOn(line -> line.matches(".*/lib(va|drm)[.-].*"))
                    .isNotEmpty()
                    .allMatch(line -> line.contains(Studio.NATIVES.toString()));
        }
    }

    @ParameterizedTest
    @CsvSource({"5120x2880,4096x2304 at most", "4112x2304,4096x2304 at most", "8x8,16 pixels a side", "33x18,even"})
    void aSizeThatMp4CannotHoldIsRefusedWithTheWayOut(String size, String reason) {
        assertThat(Studio.run("render", "iris", "--size", size, "-o", folder.resolve("a.mp4"))
                        .errors())
                .contains(reason, size, "use .webm or .mov");
    }

    @ParameterizedTest
    @ValueSource(strings = {"4096x2304", "2304x4096", "8192x16", "16x16"})
    void theLargestAndSmallestMp4AreWritten(String size) {
        Studio.Outcome outcome =
                Studio.run("render", "soft-wipe", "--size", size, "--duration", 0.01, "-o", folder.resolve("a.mp4"));
        assertThat(outcome.errors()).isEmpty();
        assertThat(Studio.attempt(folder, "ffprobe", "a.mp4").errors()).contains(size);
    }

    @ParameterizedTest
    @CsvSource({
        "mp4,0,it is empty",
        "mp4,2000,it is cut off",
        "webm,40,it is cut off",
        "mkv,3,it is cut off",
        "avi,30,it is damaged"
    })
    void aBrokenClipIsNamedForWhatItIs(String ending, int bytes, String reason) throws IOException {
        Path clip = folder.resolve("a." + ending);
        Studio.ffmpeg("-f lavfi -i testsrc=s=128x72:d=1", clip);
        Files.write(clip, Arrays.copyOf(Files.readAllBytes(clip), bytes));
        assertThat(errorsOf("--to", clip)).startsWith("wipeline: Cannot read " + clip + ": " + reason);
    }

    @Test
    void aFileOfAnotherSortIsNamedForWhatItIs() throws IOException {
        Path silent = folder.resolve("silent.m4a");
        Studio.ffmpeg("-f lavfi -i testsrc=s=128x72:d=1 -f mp4", silent);
        assertThat(errorsOf("--set", "sound.file=" + silent)).contains("it has no sound");
        Path picture = Files.copy(Frame.telltale(8, 8, 0).save(), folder.resolve("picture.mp4"));
        assertThat(errorsOf("--to", picture)).isEmpty();
        Path text = Studio.writeText(folder.resolve("text.mkv"), "Not a clip");
        assertThat(errorsOf("--to", text)).contains("is no picture, clip or sound at all");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsCalledThat() throws IOException {
        Size size = new Size(16, 16);
        Path full = Studio.link(folder.resolve("full.mkv"), Path.of("/dev/full"));
        try (Encoder encoder = Encoder.start(
                Studio.KIT.media().ffmpeg(),
                new Encoding(VideoFormat.MKV, Settings.NONE, false),
                size,
                new FrameRate(1, 1),
                Optional.empty(),
                full)) {
            encoder.write(ByteBuffer.allocate(4 * size.area()));
            assertThatThrownBy(encoder::finish).hasMessageStartingWith("the disk is full");
        }
    }

    private String errorsOf(String option, Object value) {
        return Studio.run("render", "iris", "--size", "32x18", option, value, "-o", folder.resolve("out.mp4"))
                .errors();
    }
}
