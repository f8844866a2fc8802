package wipeline.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.edit.LayerEdits;
import wipeline.model.Item;
import wipeline.model.Role;

/** Files of eight pixels square, written here from Adobe's description of the format. */
class PsdTest {
    private static final int RED = 0xff0000;
    private static final int BLUE = 0x0000ff;

    private final List<String> warnings = new ArrayList<>();

    /** The left {@code width} columns in one colour. A mask, if it has one, hides all but the left two. */
    record Layer(String name, int width, int color, String blend, int opacity, String options) {
        static Layer of(String name, int width, int color, String options) {
            return new Layer(name, width, color, "norm", 255, options);
        }
    }

    static Stream<Arguments> features() {
        Layer ground = Layer.of("Ground", 8, RED, "");
        Layer end = Layer.of("End", 0, 0, "opens");
        Layer blue = Layer.of("Blue", 8, BLUE, "");
        return Stream.of(
                Arguments.of(List.of(ground, new Layer("Shade", 2, 0, "mul ", 128, "")), 0x7f0000),
                Arguments.of(
                        List.of(
                                ground,
                                end,
                                blue,
                                Layer.of("Group", 0, 0, "group hidden"),
                                Layer.of("Top", 2, 0xffffff, "")),
                        0xffffff),
                Arguments.of(List.of(ground, Layer.of("Blue", 8, BLUE, "mask")), BLUE),
                Arguments.of(
                        List.of(
                                ground,
                                end,
                                end,
                                blue,
                                Layer.of("Inner", 0, 0, "group"),
                                Layer.of("Outer", 0, 0, "group mask")),
                        BLUE),
                Arguments.of(List.of(ground, Layer.of("Base", 2, 0, ""), Layer.of("Blue", 8, BLUE, "clipped")), BLUE),
                Arguments.of(List.of(ground, Layer.of("Blue", 2, BLUE, "fill")), 0x7f0080));
    }

    @ParameterizedTest
    @MethodSource("features")
    void layersComeInAsTheyAreSeen(List<Layer> layers, int left) {
        List<Item> items = MediaFiles.itemsFor(psd(layers, x -> x < 2 ? left : RED), Studio.KIT.media(), warnings::add);

        assertThat(warnings).isEmpty();
        assertThat(items).hasSizeGreaterThan(1).first().extracting(Item::name).isEqualTo("Ground");
        shown(items).assertMatches((x, _) -> Frame.ofArgb(0xff000000 | (x < 2 ? left : RED)), 1);
    }

    @Test
    void layersThatWouldLookDifferentGiveWayToTheMergedPicture() {
        List<Layer> layers = List.of(Layer.of("Ground", 8, RED, ""), new Layer("Glow", 8, BLUE, "diff", 255, ""));

        List<Item> items = MediaFiles.itemsFor(psd(layers, _ -> 0xff00ff), Studio.KIT.media(), warnings::add);

        assertThat(warnings)
                .singleElement(InstanceOfAssertFactories.STRING)
                .contains("art.psd", "\"Glow\" has a blend mode")
                .doesNotContain("Ground");
        shown(items).assertAll(0, 255, 0, 255);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 8, 80, 128 128 128",
        "3, 16, ffff 8000 0000, 255 128 0",
        "3, 32, 3f800000 3f000000 00000000, 255 188 0",
        "9, 8, 8a d1 c6, 255 0 0"
    })
    void otherModesAndDepthsBecomeSrgb(int mode, int depth, String samples, String rgb) throws IOException {
        List<String> channels = List.of(samples.split(" "));
        ByteBuffer file = header(channels.size(), depth, mode).putInt(0).putShort((short) 0);
        channels.forEach(sample -> file.put(HexFormat.of().parseHex(sample.repeat(64))));

        Studio.renderItem(Studio.image(Files.write(Studio.scratch("a.psd"), bytesOf(file))), 8, 8)
                .assertAll(
                        mode == 9 ? 3 : 1,
                        Stream.of(rgb.split(" "))
                                .mapToDouble(Double::parseDouble)
                                .toArray());
    }

    @Test
    void aFileThatIsCutOffIsRefusedByName() throws IOException {
        Path file = psd(List.of(Layer.of("Ground", 8, RED, "")), _ -> RED);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 350));

        assertThatThrownBy(() -> Studio.renderItem(Studio.image(file), 8, 8))
                .hasMessageContainingAll("art.psd", "cut off");
    }

    private static Frame shown(List<Item> items) {
        return Studio.render(
                LayerEdits.showOnSide(Studio.design("'transitions': [{}]"), Role.FROM, "File", items), 0, 8, 8);
    }

    private static ByteBuffer header(int channels, int depth, int mode) {
        return ByteBuffer.allocate(4096)
                .put("8BPS\0\1\0\0\0\0\0\0".getBytes(UTF_8))
                .putShort((short) channels)
                .putInt(8)
                .putInt(8)
                .putShort((short) depth)
                .putShort((short) mode)
                .putLong(0);
    }

    private static Path psd(List<Layer> layers, IntUnaryOperator merged) {
        ByteBuffer records = ByteBuffer.allocate(2048).putShort((short) layers.size());
        ByteBuffer pixels = ByteBuffer.allocate(2048);
        layers.forEach(layer -> write(layer, records, pixels));
        int length = records.put(pixels.flip()).position();
        ByteBuffer file = header(3, 8, 3)
                .putInt(length + 8)
                .putInt(length)
                .put(records.flip())
                .putInt(0)
                .putShort((short) 0);
        IntStream.range(0, 3 * 64).forEach(i -> file.put((byte) (merged.applyAsInt(i % 8) >> (16 - i / 64 * 8))));
        return Studio.unchecked(() -> Files.write(Studio.scratch("art.psd"), bytesOf(file)));
    }

    private static byte[] bytesOf(ByteBuffer file) {
        byte[] bytes = new byte[file.position()];
        file.get(0, bytes);
        return bytes;
    }

    private static void write(Layer layer, ByteBuffer records, ByteBuffer pixels) {
        Predicate<String> has = layer.options()::contains;
        records.putLong(0).putInt(8).putInt(layer.width()).putShort((short) (has.test("mask") ? 4 : 3));
        for (int channel = 0; channel < 3; channel++) {
            records.putShort((short) channel).putInt(2 + 8 * 4);
            // Each row is one run.
            pixels.putShort((short) 1).put(HexFormat.of().parseHex("0002".repeat(8)));
            for (int y = 0; y < 8; y++) {
                pixels.put((byte) (1 - layer.width())).put((byte) (layer.color() >> (16 - 8 * channel)));
            }
        }
        ByteBuffer extra = ByteBuffer.allocate(128);
        if (has.test("mask")) {
            records.putShort((short) -2).putInt(2 + 16);
            pixels.putShort((short) 0).putLong(-1).putLong(-1);
            extra.putInt(20).putLong(0).putInt(8).putInt(2);
        }
        extra.putInt(0)
                .putInt(0)
                .put((byte) layer.name().length())
                .put(layer.name().getBytes(UTF_8));
        extra.position((extra.position() + 3) / 4 * 4);
        if (has.test("group") || has.test("opens")) {
            extra.put("8BIMlsct".getBytes(UTF_8)).putInt(4).putInt(has.test("group") ? 1 : 3);
        }
        if (has.test("fill")) {
            extra.put("8BIMiOpa".getBytes(UTF_8)).putInt(4).putInt(128 << 24);
        }
        records.put(("8BIM" + layer.blend()).getBytes(UTF_8))
                .putInt(layer.opacity() << 24 | (has.test("clipped") ? 1 << 16 : 0) | (has.test("hidden") ? 2 << 8 : 0))
                .putInt(extra.position())
                .put(extra.flip());
    }
}
