package wipeline.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.ItemEdits;
import wipeline.edit.LayerEdits;
import wipeline.export.MediaCollector;
import wipeline.export.Progress;
import wipeline.media.load.Source;
import wipeline.model.Asset;
import wipeline.model.Design;
import wipeline.model.Item;
import wipeline.model.Role;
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

    @Test
    void aLayeredPsdComesInLayerByLayer() throws IOException {
        Path file = Files.write(Studio.scratch("layers.psd"), psd());
        List<Item> items = MediaFiles.itemsFor(file, Studio.KIT.media(), warning -> Assertions.fail(warning));
        assertThat(items).extracting(Item::name).containsExactly("Sky", "Sun");
        Design design = LayerEdits.showOnSide(Studio.design("'transitions': [{}]"), Role.FROM, "File", items);
        Studio.render(design, 0, 8, 8)
                .assertPixel(1, 1, 1, 200, 200, 200)
                .assertPixel(5, 3, 1, 200, 100, 100)
                .assertPixel(5, 6, 1, 200, 200, 200);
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
                "not a PNG",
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

    /** Eight pixels square: a grey layer, and a small red one that multiplies at half opacity. */
    private static byte[] psd() {
        record Layer(String name, int left, int top, int side, String blend, int opacity, List<Integer> rgb) {}
        List<Layer> layers = List.of(
                new Layer("Sky", 0, 0, 8, "norm", 255, List.of(200, 200, 200)),
                new Layer("Sun", 4, 2, 3, "mul ", 128, List.of(255, 0, 0)));
        ByteBuffer info = ByteBuffer.allocate(1024).putShort((short) layers.size());
        for (Layer layer : layers) {
            info.putInt(layer.top)
                    .putInt(layer.left)
                    .putInt(layer.top + layer.side)
                    .putInt(layer.left + layer.side)
                    .putShort((short) 3);
            IntStream.range(0, 3)
                    .forEach(channel -> info.putShort((short) channel).putInt(2 + layer.side * layer.side));
            info.put(("8BIM" + layer.blend).getBytes(UTF_8))
                    .putInt(layer.opacity << 24)
                    .putInt(12)
                    .putLong(0)
                    .put(("\3" + layer.name).getBytes(UTF_8));
        }
        for (Layer layer : layers) {
            for (int level : layer.rgb) {
                info.putShort((short) 0);
                IntStream.range(0, layer.side * layer.side).forEach(_ -> info.put((byte) level));
            }
        }
        int length = info.position() + info.position() % 2;
        return ByteBuffer.allocate(2048)
                .put("8BPS\0\1\0\0\0\0\0\0\0\3".getBytes(UTF_8))
                .putInt(8)
                .putInt(8)
                .putShort((short) 8)
                .putShort((short) 3)
                .putLong(0)
                .putInt(length + 8)
                .putInt(length)
                .put(info.array(), 0, length)
                .array();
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
