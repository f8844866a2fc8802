package wipeline.media;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import wipeline.Chromium;
import wipeline.Frame;
import wipeline.Studio;
import wipeline.media.load.Source;
import wipeline.media.svg.SvgDrawing;
import wipeline.model.Asset;
import wipeline.model.Size;

class SvgTest {
    private static final String SQUARE = "<rect width='64' height='64'";
    private static final String PNG = Base64.getEncoder()
            .encodeToString(Studio.unchecked(() -> Files.readAllBytes(
                    Frame.of(8, 8, (_, _) -> Frame.rgba(255, 0, 0)).save())));

    /** What design tools write, and what the renderer alone gets wrong. */
    private static List<String> drawings() {
        Stream<String> colors = Stream.of(
                        "color(display-p3 0.8 0.3 0.2)",
                        "oklch(60% 0.15 250 / 50%)",
                        "oklab(0.7 0.1 -0.05)",
                        "lab(54 40 -30)",
                        "lch(60 50 0.25turn)",
                        "hwb(200 20% 10%)",
                        "hsl(100deg 60% 40% / .5)",
                        "rgb(10 200 90 / 70%)",
                        "rgba(200, 10, 90, .4)",
                        "#f804",
                        "currentColor")
                .flatMap(color -> Stream.of(
                        SQUARE + " fill='" + color + "'/>", SQUARE + " style='fill:#0ff;fill:" + color + "'/>"));
        Stream<String> blends = Stream.of(
                        "multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity"
                                .split(" "))
                .map(mode ->
                        "<rect width='32' height='64' fill='#d84'/><rect x='32' width='16' height='64' fill='#2a6' opacity='.6'/>"
                                + "<g transform='translate(0 8)'><rect width='64' height='40' fill='#39e' opacity='.8' style='mix-blend-mode:"
                                + mode + "'/></g>");
        Stream<String> others = Stream.of(
                "<style>.a,.b{fill:none}.b{fill:#f00}.B{fill:#00f}</style>" + SQUARE + " class='b'/>",
                "<style>#a{fill:#00f}rect{fill:#0f0!important}</style>" + SQUARE + " id='a' style='fill:#f00'/>",
                "<style>g>rect.a{fill:#00f}rect.a{fill:#0f0}</style><g>" + SQUARE + " class='a' fill='#f00'/></g>",
                "<style>:root{--a:#f80;--b:var(--a)}rect{fill:var(--b,#00f);opacity:var(--c,.5)}</style>" + SQUARE
                        + "/>",
                "<style>@media(prefers-color-scheme:dark){rect{fill:#fff}}@media screen{rect{opacity:.5}}@layer a{rect{fill:#0f0}}</style>"
                        + SQUARE + "/>",
                "<style>rect:nth-child(2n+1):not([x]){fill:#f00}rect+rect[x^='3']{fill:#00f}</style>" + SQUARE
                        + "/><rect width='16' height='64'/><rect x='32' width='8' height='64'/>",
                "<style>rect{transform:translate(16px,0) scale(.5);fill:url(#g)}</style><linearGradient id='g'><stop style='stop-color:#f00'/><stop offset='1' stop-color='#808'/><stop offset='1'/></linearGradient>"
                        + SQUARE + "/>",
                "<switch><foreignObject requiredExtensions='urn:x' width='1' height='1'/>" + SQUARE + " fill='#f00'/>"
                        + SQUARE + "/></switch>",
                SQUARE + " fill='&paint;' transform='scale(0,5, 0,5)'/>",
                "<image width='64' height='64' href='data:img/png;base64," + PNG.replaceFirst("A", "&#10;A") + "'/>",
                "<clipPath id='c'><circle cx='32' cy='32' r='25'/></clipPath>" + SQUARE
                        + " fill='#f00' clip-path='url(#c)'/>",
                "<rect id='r' width='32' height='64' fill='#f00'/><g opacity='.5'><use href='#r' x='16'/>" + SQUARE
                        + " fill='#0f8' style='mix-blend-mode:screen'/></g>",
                "<g>" + "<rect width='1' height='1'/>".repeat(2500) + "</g>" + SQUARE + " fill='#08f'/>");
        return Stream.of(colors, blends, others).flatMap(each -> each).toList();
    }

    @Test
    void drawingsLookAsTheyDoInChromium(@TempDir Path folder) {
        List<Path> files = drawings().stream().map(body -> svg("", body)).toList();
        List<JsonNode> seen = Chromium.run(
                folder,
                files.stream()
                        .map(file -> Map.of(
                                "width", 64, "height", 64, "svg", Studio.unchecked(() -> Files.readString(file))))
                        .toList());

        SoftAssertions.assertSoftly(softly -> IntStream.range(0, files.size()).forEach(i -> {
            Frame theirs = new Frame(
                    64, 64, Base64.getDecoder().decode(seen.get(i).get("pixels").asString()));
            Studio.Outcome ours = render(files.get(i));
            String body = drawings().get(i);
            softly.assertThat(ours.errors()).isEmpty();
            softly.assertThat(new Frame(64, 64, ours.bytes()).shareNear(theirs, 5))
                    .as(body.substring(0, Math.min(260, body.length())))
                    .isGreaterThan(body.contains("clipPath") ? 0.95 : 0.995);
        }));
    }

    @Test
    void aClipsEdgeIsSmooth() {
        Frame frame = new Frame(
                64,
                64,
                render(svg(
                                "",
                                "<clipPath id='c'><circle cx='32' cy='32' r='25'/></clipPath>" + SQUARE
                                        + " clip-path='url(#c)'/>"))
                        .bytes());

        assertThat(IntStream.range(0, 64 * 64)
                        .map(i -> frame.channel(i % 64, i / 64, 3))
                        .filter(alpha -> alpha > 30 && alpha < 225)
                        .count())
                .isGreaterThan(80);
    }

    @Test
    void aLoneLengthKeepsTheShapeOfTheViewBox() {
        new Frame(64, 64, render(svg("width='16'", SQUARE + " fill='#f00'/>")).bytes()).assertAll(0, 255, 0, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <image href='logo.png' width='9' height='9'/> | the linked picture logo.png
            <text font-family='No Such Sans'>A</text> | the font No Such Sans
            <text>&#xffffd;</text> | which no font has
            <filter id='f'><feMorphology radius='2'/></filter> | feMorphology
            <rect><animate attributeName='x' to='9' dur='1s'/></rect> | its animation
            <rect fill='color-mix(in srgb, red, blue)'/> | color-mix
            """)
    void whatIsLeftOutIsNamed(String body, String feature) {
        assertThat(render(svg("", body)).errors()).contains("logo.svg is drawn without", feature);
    }

    @Test
    void manyThreadsCanDrawText() {
        assertThat(IntStream.range(0, 40)
                        .parallel()
                        .mapToObj(i -> Studio.unchecked(() -> SvgDrawing.read(Source.of(new Asset.Linked(
                                        svg("", "<text y='40' font-size='" + (20 + i) + "'>W</text>"))))
                                .paint(new Size(64, 64)))))
                .allMatch(bitmap -> IntStream.of(bitmap.pixels()).anyMatch(pixel -> pixel != 0));
    }

    @Test
    void anEntityCannotReadAFileOrFillTheMemory() {
        Path secret = Studio.writeText(Studio.scratch("secret.txt"), "#f00");
        Path reading = Studio.writeText(
                Studio.scratch("a.svg"),
                "<!DOCTYPE svg [<!ENTITY e SYSTEM '" + secret.toUri()
                        + "'>]><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64'><style>rect{fill:&e;}</style>"
                        + SQUARE + "/></svg>");
        Path swelling = Studio.writeText(
                Studio.scratch("b.svg"),
                IntStream.range(0, 12)
                        .mapToObj(i -> "<!ENTITY e" + (i + 1) + " '" + ("&e" + i + ";").repeat(10) + "'>")
                        .collect(joining("", "<!DOCTYPE svg [<!ENTITY e0 'a'>", "]><svg>&e12;</svg>")));

        new Frame(64, 64, render(reading).bytes()).assertAll(0, 0, 0, 0);
        assertThat(render(swelling).errors()).contains("b.svg", "limit");
    }

    private static Studio.Outcome render(Path file) {
        return Studio.run(
                "render", "cross-dissolve", "--from", file, "--at", 0, "--size", "64x64", "--view", "from", "-o", "-");
    }

    private static Path svg(String attributes, String body) {
        return Studio.writeText(
                Studio.scratch("logo.svg"),
                "<!DOCTYPE svg [<!ENTITY paint '#f00'>]><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64' "
                        + attributes + ">" + body + "</svg>");
    }
}
