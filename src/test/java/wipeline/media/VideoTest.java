package wipeline.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.effect.Folders;
import wipeline.export.MediaCollector;
import wipeline.export.Progress;
import wipeline.media.load.Sequence;
import wipeline.model.Asset;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.FrameRate;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.frame.Shot;

class VideoTest {

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "mp4|30|-c:v libx264 -g 25 -bf 3",
                "mov|24000/1001|-c:v prores_ks",
                "mkv|30000/1001|-c:v libx265 -x265-params log-level=none:keyint=20",
                "webm|30|-c:v libvpx-vp9 -g 30",
                "mts|25|-c:v libx264 -g 12 -f mpegts",
                "avi|25|-c:v mpeg4 -q:v 2",
                "avi|25|-c:v libx264 -g 25 -bf 3",
                "avi|30|-c:v mpeg4 -q:v 2 -bf 2",
                "ts|30|-c:v libx264 -g 12 -bf 2",
                "mpg|25|-c:v mpeg2video -q:v 2 -bf 2",
                "flv|25|-c:v libx264 -g 12",
                "wmv|25|-q:v 2",
                "ogv|25|-q:v 8",
                "gif|25|-f gif",
                "png|25|-f apng"
            })
    void everyFrameIsTheRightOneInAnyOrder(String extension, String rate, String codec) {
        Path clip = Studio.scratch("-i clip:1." + extension);
        Studio.ffmpeg(Clips.numbered(rate, 3, 0), codec, clip);
        Design design = playing(clip, "", rate, 2.4);
        List<Integer> frames =
                IntStream.range(0, design.timing().frames()).boxed().toList();
        List<Integer> order = Lists.joined(Lists.joined(List.of(50, 3, 41, 24, 25), frames.reversed()), frames);
        assertThat(order.stream().map(frame -> numberAt(design, frame))).containsExactlyElementsOf(order);
    }

    @Test
    void aClipOfAnotherRateIsMatchedByTimeFromItsStart() {
        Path clip = Studio.scratch("clip.mp4");
        Studio.ffmpeg(Clips.numbered("25", 3, 0), clip);
        Design design = playing(clip, ", 'start': 1", "60", 1);
        assertThat(IntStream.range(0, 60).map(frame -> numberAt(design, frame)).toArray())
                .containsExactly(IntStream.range(0, 60)
                        .map(frame -> 25 + frame * 25 / 60)
                        .toArray());
    }

    @Test
    void aVariableRateIsMatchedByTimestamp() {
        Path clip = Studio.scratch("phone.mp4");
        Studio.ffmpeg(Clips.numbered("30", 3, 0), "-vf select='lt(n,10)+not(mod(n,5))' -fps_mode vfr", clip);
        Design design = playing(clip, "", "30", 1);
        assertThat(IntStream.of(27, 9, 10, 14, 15)
                        .map(frame -> numberAt(design, frame))
                        .toArray())
                .containsExactly(25, 9, 10, 10, 15);
    }

    @Test
    void footageThatRunsOutHoldsItsLastFrameAndSaysSo() {
        Path clip = Studio.scratch("short.mp4");
        Studio.ffmpeg(Clips.numbered("30", 3, 0), clip);
        Design design = playing(clip, ", 'start': 2.5", "30", 1);
        assertThat(numberAt(design, 29)).isEqualTo(89);
        List<String> warnings = Studio.onRenderThread(
                renderer -> renderer.drawExactly(Shot.forFile(design, 0, new Size(8, 8), View.FROM)));
        assertThat(warnings).containsExactly("short.mp4 runs out after 0.50 s, and holds its last frame.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"loop.gif", "loop.apng", "loop.webp -lossless 1 -c:v libwebp_anim"})
    void anAnimatedPictureLoopsUnderAnyNameAndKindOfItem(String format) throws IOException {
        String[] words = (format + " -loop 0").split(" ", 2);
        Path made = Clips.make(words[0], Clips.numbered("10", 0.5, 3), words[1]);
        Path file = Files.move(made, made.resolveSibling("misnamed.jpg"));
        Design design = Studio.between(Studio.image(file), Studio.color("#000"), "'cut': 0")
                .with(new Property(Owner.Single.CANVAS, Canvas.FPS), new FrameRate(10, 1));

        assertThat(IntStream.range(0, 10).map(frame -> numberAt(design, frame)).toArray())
                .containsExactly(3, 4, 5, 6, 7, 3, 4, 5, 6, 7);
        assertThat(MediaFiles.itemFor(file, Studio.KIT.media()).kind()).isEqualTo(ItemKind.VIDEO);
    }

    @Test
    void aStillPictureUnderAClipsNameIsShown() throws IOException {
        Path file = Files.copy(Frame.of(8, 8, (_, _) -> Frame.grey(90)).save(), Studio.scratch("still.mp4"));

        Studio.renderItem("'video': '" + file + "'", 8, 8).assertAll(0, Frame.grey(90));
    }

    @Test
    void numberedPicturesPlayOneToAFrameAndAGapIsNamed(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectory(root.resolve("100% done"));
        Path made = Clips.make("f-%04d.png", Clips.numbered("10", 1, 20), "-start_number 7")
                .getParent();
        for (Path frame : Folders.filesIn(made, "png")) {
            Files.move(frame, folder.resolve(frame.getFileName()));
        }
        Path pattern = folder.resolve("f-%04d.png");
        Design design = playing(pattern, "", "24", 10 / 24.0);

        assertThat(IntStream.of(8, 0, 1, 2, 9, 4)
                        .map(frame -> numberAt(design, frame))
                        .toArray())
                .containsExactly(28, 20, 21, 22, 29, 24);
        assertThat(Sequence.gathered(Folders.filesIn(folder, "png"))).containsExactly(pattern);
        assertThat(MediaFiles.missingIn(design.project())).isEmpty();
        assertThat(Studio.run("render", "iris", "--from", pattern, "--at", 0, "-o", folder.resolve("f-0008.png"))
                        .errors())
                .contains("one of the inputs");
        Path copy = MediaCollector.collect(
                        design.project(), root.resolve("project/a.wipe"), Studio.FILES.gate(), Progress.UNWATCHED)
                .get(new Asset.Linked(pattern));
        Files.delete(copy.resolveSibling("f-0010.png"));
        assertThatThrownBy(() -> numberAt(playing(copy, "", "24", 1), 0)).hasMessageContaining("f-0010.png is missing");
    }

    @Test
    void fieldsAreNotCombed() {
        Path clip = Clips.make(
                "fields.mts",
                "-f lavfi -i nullsrc=s=128x64:r=50:d=0.4,format=yuv420p,geq=lum='16+219*lt(X,6*N)':cb=128:cr=128,tinterlace=interleave_top,setfield=tff",
                "-c:v libx264 -qp 1 -flags +ildct+ilme -top 1 -f mpegts");
        Design design = playing(clip, "", "25", 0.4);

        Studio.render(design, design.timing().progressOf(5), 128, 64)
                .assertPixel(56, 31, 8, Frame.grey(255))
                .assertPixel(63, 30, 8, Frame.grey(0))
                .assertPixel(63, 31, 8, Frame.grey(0));
    }

    @Test
    void aRotatedClipIsUpright() {
        Path sideways = Studio.scratch("sideways.mp4");
        Path tagged = Studio.scratch("tagged.mp4");
        Frame upright = Frame.of(64, 128, (x, y) -> Frame.grey(x < 32 && y < 64 ? 255 : 0));
        Studio.ffmpeg("-i", upright.save(), "-vf transpose=clock -pix_fmt yuv420p", sideways);
        Studio.ffmpeg("-i", sideways, "-c copy -metadata:s:v rotate=90", tagged);
        Frame played = new Frame(64, 128, Studio.ffmpeg("-i", tagged, "-f rawvideo -pix_fmt rgba -"))
                .assertPixel(10, 10, 3, 255, 255, 255);
        assertThat(Studio.renderItem("'video': '" + tagged + "'", 64, 128).shareNear(played, 4))
                .isGreaterThan(0.99);
    }

    @ParameterizedTest
    @CsvSource({
        "webm,-c:v libvpx-vp9 -lossless 1 -pix_fmt yuva420p",
        "mov,-c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le"
    })
    void alphaComesThrough(String extension, String codec) {
        Path clip = Studio.scratch("clear." + extension);
        Studio.ffmpeg(
                "-i",
                Frame.of(96, 32, (x, _) -> Frame.rgba(200, 100, 40, Math.min(255, x / 32 * 128)))
                        .save(),
                codec,
                clip);
        Studio.renderItem("'video': '" + clip + "'", 96, 32)
                .assertPixel(16, 16, 1, 0, 0, 0, 0)
                .assertPixel(48, 16, 3, 200, 100, 40, 128)
                .assertPixel(80, 16, 2, 200, 100, 40);
    }

    @Test
    void untaggedHighDefinitionIsReadAsBt709() {
        Path clip = Studio.scratch("untagged.mp4");
        Studio.ffmpeg(
                "-i",
                Frame.of(2, 2, (_, _) -> Frame.rgba(20, 200, 60)).save(),
                "-vf scale=1280:720:out_color_matrix=bt709:flags=accurate_rnd,format=yuv420p,setparams=colorspace=unknown",
                clip);
        Studio.renderItem("'video': '" + clip + "'", 64, 36).assertAll(2, 20, 200, 60);
    }

    @Test
    void hdrKeepsItsMiddleTonesAndRollsOffItsHighlights() {
        // PQ codes of 0, 38, 400 and 1000 nits in limited 10-bit range. 38 nits is an 18% grey card.
        Path clip = Studio.scratch("hdr.mkv");
        Studio.ffmpeg(
                "-f lavfi -i nullsrc=s=128x64:d=0.1,format=yuv420p10le,geq=lum='if(lt(X,32),64,if(lt(X,64),427,if(lt(X,96),636,723)))':cb=512:cr=512",
                "-c:v libx265 -x265-params log-level=none -color_trc smpte2084 -color_primaries bt2020 -colorspace bt2020nc",
                clip);
        Frame frame = Studio.renderItem("'video': '" + clip + "'", 128, 64);
        assertThat(frame.red(16, 32)).isLessThan(3);
        assertThat(frame.red(48, 32)).isBetween(110, 135);
        assertThat(frame.red(80, 32)).isBetween(215, frame.red(112, 32) - 5);
    }

    @Test
    void whatIsNotAClipIsRefusedByName() {
        Path file = Studio.writeText(Studio.scratch("notes.mp4"), "Not a clip");
        assertThatThrownBy(() -> Studio.renderItem("'video': '" + file + "'", 8, 8))
                .isInstanceOf(WipelineException.class)
                .hasMessageContaining("notes.mp4");
    }

    private static Design playing(Path clip, String more, String rate, double seconds) {
        return Studio.between(
                        "'video': '" + clip + "'" + more, Studio.color("#000"), "'cut': 0, 'duration': " + seconds)
                .with(new Property(Owner.Single.CANVAS, Canvas.FPS), FrameRate.parse(rate));
    }

    private static int numberAt(Design design, int frame) {
        return Clips.numberOn(Studio.render(design, design.timing().progressOf(frame), 128, 64));
    }
}
