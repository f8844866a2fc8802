package wipeline.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wipeline.Clips;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.model.Design;
import wipeline.model.Size;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.BlendBuild;

/** Clips as masks. */
class MatteTest {
    /** Eleven frames of a soft edge that crosses from the left: half way between black and white at X = 16 N - 16. */
    private static final Path SOFT = Clips.grey("clip(127.5+8*(16*N-16-X),0,255)", 11);

    @ParameterizedTest
    @CsvSource({"0, 0, 0, 0", "0.32, 0, 0, 3", "1, 0, 0, 10", "0, 0.2, 0.4, 2", "0.5, 0.2, 0.4, 4", "1, 0.2, 0.4, 6"})
    void aMattesLumaIsTheWeightOfTo(double cut, double trimStart, double trimEnd, int frame) {
        Design design = masked(
                "matte",
                "'clip': '" + SOFT + "', 'trimStart': " + trimStart + ", 'trimEnd': " + trimEnd,
                "",
                ", 'softness': 0.3");

        for (BlendBuild build : List.of(BlendBuild.PLAIN, BlendBuild.PACKED, BlendBuild.PACKED)) {
            Studio.render(build, design, cut, 128, 64)
                    .assertMatches((x, _) -> Frame.grey(Math.clamp(127.5 + 8 * (16 * frame - 16 - x), 0, 255)), 1);
        }
    }

    @Test
    void blackInkOnNothingIsReadByItsAlpha() {
        Path clip = Clips.make(
                "ink.mov",
                "-f lavfi -i nullsrc=s=128x64:r=10:d=0.5,format=rgba,geq=r=0:g=0:b=0:a='255*lt(X,32*N)' -c:v png");

        Studio.render(masked("matte", "'clip': '" + clip + "'", "", ""), 0.5, 128, 64)
                .assertMatches((x, _) -> Frame.grey(x < 64 ? 255 : 0), 0);
    }

    @Test
    void limitedRangeReachesBlackAndWhite() {
        Path clip = Clips.make(
                "a.mp4",
                "-f lavfi -i nullsrc=s=128x64:r=10:d=0.3,format=yuv420p,geq=lum='16+109.5*N':cb=128:cr=128 -qp 0");
        Design design = masked("matte", "'clip': '" + clip + "'", "", "");

        Studio.render(design, 0, 128, 64).assertAll(0, Frame.grey(0));
        Studio.render(design, 0.5, 128, 64).assertAll(1, Frame.grey(127));
        Studio.render(design, 1, 128, 64).assertAll(0, Frame.grey(255));
    }

    @ParameterizedTest
    @CsvSource({"matte,clip", "image,map"})
    void invertSuitsAMatteThatGoesFromWhiteToBlack(String effect, String parameter) {
        Path clip = Clips.grey("255*gte(X,32*N)", 5);

        Studio.render(masked(effect, "'" + parameter + "': '" + clip + "'", ", 'invert': true", ""), 0.5, 128, 64)
                .assertPixel(60, 9, 0, 255, 255, 255)
                .assertPixel(68, 9, 0, 0, 0, 0);
    }

    @Test
    void aClipAsAMapGivesTheMomentAtWhichEachPixelTurns() {
        float[] field = fieldOf(masked("image", "'map': '" + SOFT + "'", "", ""));

        assertThat(IntStream.range(0, 128))
                .allSatisfy(x -> assertThat((double) field[128 * 30 + x]).isCloseTo((x + 16) / 160.0, within(0.008)));
    }

    @Test
    void aHardMatteKeepsItsFramesAndMovesBetweenThem() {
        float[] field = fieldOf(masked("image", "'map': '" + Clips.grey("255*lt(X,16*N)", 9) + "'", "", ""));

        assertThat(IntStream.range(0, 128))
                .allSatisfy(x -> assertThat((int) (8 * field[128 * 30 + x])).isEqualTo(x / 16));
        // Terraces would be off by a sixteenth.
        assertThat(IntStream.range(32, 96))
                .allSatisfy(x -> assertThat((double) field[128 * 30 + x]).isCloseTo((x + 0.5) / 128, within(0.015)));
    }

    @Test
    void whatCannotPlayAMatteGetsItsFieldAndSaysSo() {
        Path project = Studio.write(
                Studio.scratch("ink.wipe"),
                "'canvas': {'width': 128, 'height': 64}, 'transitions': [{'masks': [{'effect': 'matte', 'params': {'clip': '"
                        + SOFT + "'}}]}]");
        Path map = Studio.scratch("map.png");

        assertThat(Studio.run("export", project, "--target", "luma-map", "-o", map)
                        .output())
                .containsPattern("Approximated: .*[Mm]atte");
        assertThat(Studio.run("export", project, "--target", "web", "--dry-run", "-o", Studio.scratch("web"))
                        .output())
                .containsPattern("Approximated: .*[Mm]atte");
        ShortBuffer levels = ByteBuffer.wrap(Studio.ffmpeg("-i", map, "-f rawvideo -pix_fmt gray16be -"))
                .asShortBuffer();
        assertThat((levels.get(128 * 30 + 64) & 0xffff) / 65_535.0).isCloseTo(0.5, within(0.008));
    }

    @ParameterizedTest
    @CsvSource({"matte,clip", "image,map"})
    void aMatteThatIsTrimmedAwayIsRefusedByName(String effect, String parameter) {
        Design design = masked(effect, "'" + parameter + "': '" + SOFT + "', 'trimStart': 0.8, 'trimEnd': 0.8", "", "");

        assertThatThrownBy(() -> Studio.render(design, 0.5, 16, 16))
                .hasMessageContainingAll("matte.mkv", "1.10 s", "trimming");
    }

    private static Design masked(String effect, String parameters, String more, String blend) {
        return Studio.between(
                Studio.color("#000"),
                Studio.color("#fff"),
                "'masks': [{'effect': '" + effect + "', 'params': {" + parameters + "}" + more + "}]" + blend);
    }

    private static float[] fieldOf(Design design) {
        return Studio.onRenderThread(renderer -> {
            renderer.drawExactly(Shot.forScreen(design, 0.5, new Size(128, 64), View.MATTE));
            return renderer.field().orElseThrow();
        });
    }
}
