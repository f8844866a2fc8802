package wipeline.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.ItemEdits;
import wipeline.export.MediaCollector;
import wipeline.export.Progress;
import wipeline.media.load.Source;
import wipeline.model.Asset;
import wipeline.model.Design;
import wipeline.problem.WipelineException;

class PictureTest {
    private static final Frame UPRIGHT =
            Frame.of(48, 32, (x, y) -> Frame.rgba(x < 16 ? 220 : 30, y < 16 ? 200 : 40, x >= 32 ? 180 : 60));

    @ParameterizedTest
    @CsvSource({
        "png,rgb24,0",
        "png,rgb48be,1",
        "PNG,rgba64be,1",
        "bmp,bgr24,0",
        "tga,bgr24,0",
        "jfif,yuvj444p -q:v 1 -f mjpeg,4",
        "tiff,rgb24,0",
        "tiff,rgb48le,1",
        "webp,bgra -lossless 1,0",
        "webp,yuv420p -quality 100,6",
        "jpg,yuvj444p -q:v 1,4"
    })
    void everyFormatGivesThePicture(String extension, String format, int tolerance) {
        Path file = Studio.scratch("写真 1." + extension);
        Studio.ffmpeg("-i", UPRIGHT.save(), "-pix_fmt " + format, file);
        assertBlocks(Studio.renderItem(Studio.image(file), 48, 32), tolerance);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "gif"})
    void aPaletteGivesItsColours(String extension) {
        Path file = Studio.scratch("palette." + extension);
        Studio.ffmpeg("-i", UPRIGHT.save(), "-lavfi split[a][b];[a]palettegen[p];[b][p]paletteuse", file);
        assertBlocks(Studio.renderItem(Studio.image(file), 48, 32), 0);
    }

    @ParameterizedTest
    @CsvSource({"png,gray", "png,gray16be", "png,ya8", "tiff,gray", "pgm,gray"})
    void greyStaysAsStored(String extension, String format) {
        Path file = Studio.scratch("grey." + extension);
        Studio.ffmpeg("-i", Frame.of(8, 8, (_, _) -> Frame.grey(128)).save(), "-pix_fmt " + format, file);
        Studio.renderItem(Studio.image(file), 8, 8).assertAll(1, 128, 128, 128);
    }

    /** Each filter stores the picture as a camera with that orientation would. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1|null",
                "2|hflip",
                "3|hflip,vflip",
                "4|vflip",
                "5|transpose=cclock_flip",
                "6|transpose=cclock",
                "7|transpose=clock_flip",
                "8|transpose=clock"
            })
    void aJpegIsUprightInEveryOrientation(int orientation, String stored) throws IOException {
        Path file = Studio.scratch("photo.jpg");
        Studio.ffmpeg("-i", UPRIGHT.save(), "-vf " + stored + " -pix_fmt yuvj444p -q:v 1", file);
        byte[] exif = HexFormat.of()
                .parseHex("ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100" + "0"
                        + orientation + "0000" + "00000000");
        byte[] jpeg = Files.readAllBytes(file);
        Files.write(
                file,
                ByteBuffer.allocate(jpeg.length + exif.length)
                        .put(jpeg, 0, 2)
                        .put(exif)
                        .put(jpeg, 2, jpeg.length - 2)
                        .array());
        assertBlocks(Studio.renderItem(Studio.image(file), 48, 32), 4);
    }

    @Test
    void aPngsProfileIsApplied() throws IOException {
        ByteArrayOutputStream chunk = new ByteArrayOutputStream();
        chunk.write("iCCPlinear\0\0".getBytes(UTF_8));
        try (DeflaterOutputStream profile = new DeflaterOutputStream(chunk)) {
            profile.write(ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData());
        }
        Path file = withChunk(Frame.of(8, 8, (_, _) -> Frame.grey(128)).save(), chunk.toByteArray());
        Studio.renderItem(Studio.image(file), 8, 8).assertAll(1, 188, 188, 188);
    }

    @Test
    void aOneBitPngKeepsItsTransparentWhite() throws IOException {
        Path file = Studio.scratch("logo.png");
        Studio.ffmpeg(
                "-i", Frame.of(8, 8, (x, _) -> Frame.grey(x < 4 ? 0 : 255)).save(), "-pix_fmt monob", file);
        Studio.renderItem(Studio.image(withChunk(file, "tRNS\0\1".getBytes(UTF_8))), 8, 8)
                .assertPixel(1, 4, 0, 0, 0, 0, 255)
                .assertPixel(6, 4, 0, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"00 01 86 a0, 188", "00 00 b1 8f, 128", "00 00 d9 04, 146"})
    void aPngsGammaCounts(String gamma, int level) throws IOException {
        byte[] chunk = ByteBuffer.allocate(8)
                .put("gAMA".getBytes(UTF_8))
                .put(HexFormat.ofDelimiter(" ").parseHex(gamma))
                .array();

        Studio.renderItem(
                        Studio.image(withChunk(
                                Frame.of(8, 8, (_, _) -> Frame.grey(128)).save(), chunk)),
                        8,
                        8)
                .assertAll(1, Frame.grey(level));
    }

    @Test
    void aGifKeepsItsCanvas() throws IOException {
        byte[] gif = Files.readAllBytes(Clips.make("small.gif", "-f lavfi -i color=black:s=8x8 -frames:v 1"));
        ByteBuffer.wrap(gif)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(6, (short) 32)
                .putShort(8, (short) 16);

        Studio.renderItem(Studio.image(Files.write(Studio.scratch("wide.gif"), gif)), 32, 16)
                .assertPixel(4, 4, 0, 0, 0, 0, 255)
                .assertPixel(20, 4, 0, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({
        "avif, avifenc --lossless $0 $1",
        "avif, avifenc -d 10 -y 420 --min 0 --max 4 $0 $1",
        "heic, heif-enc -q 95 -o $1 $0"
    })
    void aPhonesFormatsKeepTheirColourAndAlphaAndAreRefusedWhenCutOff(String extension, String encoder)
            throws IOException {
        Path original = Frame.of(96, 64, (x, _) -> Frame.rgba(200, 100, 40, x < 48 ? 255 : 128))
                .save();
        Path file = Studio.scratch("photo." + extension);
        Studio.program("sh", "-c", encoder, original, file);

        Studio.renderItem(Studio.image(file), 96, 64)
                .assertPixel(20, 30, 3, 200, 100, 40)
                .assertPixel(70, 30, 4, 200, 100, 40, 128);
        Path cut = Files.write(
                Studio.scratch("cut." + extension),
                Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) * 2 / 3));
        assertThatThrownBy(() -> Studio.renderItem(Studio.image(cut), 8, 8)).hasMessageContaining(cut.toString());
    }

    @Test
    void anExrHoldsPremultipliedLight() {
        Path file = Clips.make(
                "render.exr", "-f lavfi -i nullsrc=s=16x16,format=gbrapf32le,geq=r=0.25:g=0.05:b=0:a=0.5 -frames:v 1");

        Studio.renderItem(Studio.image(file), 16, 16).assertAll(2, 188, 89, 0, 128);
    }

    @ParameterizedTest
    @CsvSource({"255, false", "255, true", "0, true"})
    void aMapUsesTheChannelThatVaries(int grey, boolean inAlpha) {
        Path map = Frame.of(
                        64, 8, (x, _) -> inAlpha ? Frame.rgba(x == 0 ? 0 : grey, grey, grey, 4 * x) : Frame.grey(4 * x))
                .save();

        Studio.render(
                        Studio.between(
                                Studio.color("#000"),
                                Studio.color("#fff"),
                                "'masks': [{'effect': 'image', 'params': {'map': '" + map + "'}}]"),
                        0.25,
                        64,
                        8)
                .assertPixel(13, 4, 0, Frame.grey(255))
                .assertPixel(19, 4, 0, Frame.grey(0));
    }

    @Test
    void emojiKeepTheirOwnColoursBesideTintedLetters() {
        Frame frame = Studio.renderItem("'text': '■🟥', 'color': '#00f', 'size': 800", 192, 108);

        frame.assertPixel(50, 54, 0, 0, 0, 255);
        assertThat(frame.red(130, 54)).isGreaterThan(200);
        assertThat(frame.channel(130, 54, 2)).isLessThan(100);
    }

    @Test
    void lettersThatNoFontHasAreNamed() {
        Path project =
                Studio.write(Studio.scratch("a.wipe"), "'transitions': [{'artwork': [{'text': 'A 🟥 \udbbf\udffd'}]}]");

        assertThat(Studio.run("render", project, "--at", 0, "--size", "16x9", "-o", "-")
                        .errors()
                        .strip())
                .endsWith("No installed font has \udbbf\udffd.");
    }

    @Test
    void halfOpacityIsStraightInTheOutput() {
        Studio.renderItem(Studio.color("#ffffff") + ", 'opacity': 0.502", 4, 4).assertAll(0, 255, 255, 255, 128);
    }

    @Test
    void aFeatheredDiscLeavesNoFringe() {
        // Black where it is clear, as many programs save it.
        Path disc = Frame.of(200, 200, (x, y) -> {
                    double alpha = Math.clamp((90 - Math.hypot(x - 100, y - 100)) * 8, 0, 255);
                    return alpha < 0.5 ? Frame.rgba(0, 0, 0, 0) : Frame.rgba(255, 255, 255, alpha);
                })
                .save();
        Design design = Studio.design("'items': [{'layer': 'A', 'color': '#fff'}, {'layer': 'A', 'scale': 0.37, "
                + Studio.image(disc) + "}], 'transitions': [{'from': {'layers': ['A']}}]");
        Studio.render(design, 0, 200, 200).assertAll(0, 255, 255, 255);
    }

    @Test
    void scalingDownDoesNotAlias() {
        Path checks =
                Frame.of(1000, 1000, (x, y) -> Frame.grey((x + y) % 2 * 255)).save();
        Frame scaled = Studio.renderItem(Studio.image(checks), 137, 137);
        // Inside the border, where the filter has a whole neighbourhood.
        Frame.of(135, 135, (x, y) -> scaled.at(x + 1, y + 1)).assertAll(1, 127.5, 127.5, 127.5);
    }

    @Test
    void anSvgIsSharpAtAnySize() {
        Path file = Studio.writeText(
                Studio.scratch("small.svg"),
                "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'><rect width='2' height='2'/><rect width='1' height='1' fill='#fff'/></svg>");
        Studio.renderItem(Studio.image(file), 400, 400)
                .assertMatches((x, y) -> Frame.grey(x < 200 && y < 200 ? 255 : 0), 0);
    }

    @Test
    void aChangedFileIsLoadedAgain() throws InterruptedException {
        Path file = Frame.of(4, 4, (_, _) -> Frame.grey(10)).save();
        Studio.renderItem(Studio.image(file), 4, 4).assertAll(0, 10, 10, 10);
        Source before = Studio.KIT.media().source(new Asset.Linked(file));
        Frame.of(8, 8, (_, _) -> Frame.grey(200)).save(file);
        while (Studio.KIT.media().source(new Asset.Linked(file)).equals(before)) {
            Thread.sleep(50);
        }
        Studio.renderItem(Studio.image(file), 4, 4).assertAll(0, 200, 200, 200);
    }

    @Test
    void badFilesAreRefusedByNameAndCause() throws IOException {
        Path jpeg = Studio.scratch("cut.jpg");
        Studio.ffmpeg("-f lavfi -i testsrc=s=640x480 -frames:v 1", jpeg);
        Files.write(jpeg, Arrays.copyOf(Files.readAllBytes(jpeg), (int) Files.size(jpeg) / 2));
        byte[] png = Files.readAllBytes(UPRIGHT.save());
        Map<Path, String> causes = Map.of(
                jpeg,
                "cut off",
                Files.write(Studio.scratch("cut.png"), Arrays.copyOf(png, 60)),
                "it is",
                Files.write(
                        Studio.scratch("huge.png"),
                        ByteBuffer.wrap(png).putInt(16, 20_000).array()),
                "16384",
                Studio.writeText(Studio.scratch("text.png"), "Not a picture"),
                "not what its name says",
                Studio.writeText(Studio.scratch("bad.svg"), "<svg"),
                "SVG",
                Studio.scratch("gone.png"),
                "no such file");
        causes.forEach((file, cause) -> assertThatThrownBy(() -> Studio.renderItem(Studio.image(file), 8, 8))
                .isInstanceOf(WipelineException.class)
                .hasMessageContainingAll(file.toString(), cause));
    }

    @Test
    void missingFilesAreFoundAgainAndCollected(@TempDir Path folder) throws IOException {
        Path found =
                UPRIGHT.save(Files.createDirectories(folder.resolve("new/day")).resolve("Sky.PNG"));
        Path other = Frame.telltale(4, 4, 0)
                .save(Files.createDirectories(folder.resolve("new/night")).resolve("sky.png"));
        Design design = Studio.between(
                Studio.image(folder.resolve("old/day/sky.png")), Studio.image(folder.resolve("old/night/sky.png")), "");
        Design relinked = ItemEdits.relink(design, MediaFiles.find(MediaFiles.missingIn(design.project()), folder));
        assertThat(relinked.project().items())
                .extracting(item -> item.file().orElseThrow())
                .containsExactly(new Asset.Linked(found), new Asset.Linked(other));

        Path taken = Studio.writeText(folder.resolve("project/media/sky.png"), "Someone else's");
        Map<Asset.Linked, Path> copies = MediaCollector.collect(
                relinked.project(), folder.resolve("project/a.wipe"), Studio.FILES.gate(), Progress.UNWATCHED);
        assertThat(copies)
                .hasSize(2)
                .allSatisfy((file, copy) ->
                        assertThat(copy).hasParent(taken.getParent()).hasSameBinaryContentAs(file.path()));
        assertThat(taken).hasContent("Someone else's");
    }

    private static void assertBlocks(Frame frame, int tolerance) {
        for (int block = 0; block < 6; block++) {
            int x = block % 3 * 16 + 8;
            int y = block / 3 * 16 + 8;
            frame.assertPixel(x, y, tolerance, UPRIGHT.at(x, y));
        }
    }

    /** Puts a chunk, given as its type and its data, behind a PNG's header. */
    private static Path withChunk(Path file, byte[] chunk) throws IOException {
        byte[] png = Files.readAllBytes(file);
        CRC32 checksum = new CRC32();
        checksum.update(chunk);
        int headerEnd = 33;
        return Files.write(
                file,
                ByteBuffer.allocate(png.length + chunk.length + 8)
                        .put(png, 0, headerEnd)
                        .putInt(chunk.length - 4)
                        .put(chunk)
                        .putInt((int) checksum.getValue())
                        .put(png, headerEnd, png.length - headerEnd)
                        .array());
    }
}
