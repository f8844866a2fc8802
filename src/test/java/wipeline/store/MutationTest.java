package wipeline.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.ShrinkingMode;
import wipeline.Frame;
import wipeline.RandomEdits;
import wipeline.Studio;
import wipeline.effect.Folders;
import wipeline.effect.GlTransition;
import wipeline.effect.SourceText;
import wipeline.glsl.Dialect;
import wipeline.glsl.TranslationUnit;
import wipeline.media.video.Trim;
import wipeline.model.Asset;
import wipeline.model.EasingText;
import wipeline.model.Effect;
import wipeline.model.Part;
import wipeline.model.Sampler;
import wipeline.model.Stack;
import wipeline.model.Transition;
import wipeline.problem.WipelineException;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Pass;

/** Whatever is done to a file, reading it gives a value or a plain error. */
class MutationTest {
    private static final List<String> PIECES = List.of(
            "",
            "0",
            "-1",
            "1e40",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "\"x\"",
            "[0, 0]",
            "{\"keys\": []}",
            ";",
            "(",
            ")",
            "=",
            "//",
            "\n",
            "#",
            "\0",
            "夜",
            "for");
    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|[\\w.-]+|\\S");

    @net.jqwik.api.Property(tries = 600, seed = "1", shrinking = ShrinkingMode.OFF)
    void projects(@ForAll long seed) {
        Path file = Studio.writeText(
                Path.of("target/scratch/mutated.wipe"),
                mutated(SourceText.read(Path.of("src/test/resources/format-1/everything.wipe")), seed));
        assertPlain(() -> Studio.FILES.write(Studio.FILES.read(file, Strictness.EDIT), file));
    }

    @net.jqwik.api.Property(tries = 1000, seed = "2", shrinking = ShrinkingMode.OFF)
    void effects(@ForAll long seed) {
        String text =
                mutated(RandomEdits.pick(Studio.effects(), new Random(seed)).source(), seed);
        assertPlain(() -> compose(Studio.FILES.effects().parse("mine", text, Effect.Origin.USER)));
    }

    @net.jqwik.api.Property(tries = 2000, seed = "3", shrinking = ShrinkingMode.OFF)
    void glTransitions(@ForAll long seed) {
        String text = mutated("""
                #define N 4
                uniform vec2 a, b; // = vec2(0.5, 1)
                uniform int c /* = 3 */;
                const float d = 2.0 * float(N);
                vec4 transition(vec2 uv) { for (float i = 0.0; i < d; i += 1.0) { uv += a[0]; } return getToColor(uv); }""", seed);
        assertPlain(() -> compose(GlTransition.parse("theirs", text)));
    }

    @net.jqwik.api.Property(tries = 1500, seed = "6", shrinking = ShrinkingMode.OFF)
    void publishedShaders(@ForAll long seed) {
        List<Path> files = Folders.filesIn(Studio.npmPackages().resolve("gl-transitions/transitions"), "glsl");
        String text = mutated(SourceText.read(RandomEdits.pick(files, new Random(seed))), seed);
        assertPlain(() -> compose(GlTransition.parse("theirs", text)));
    }

    @net.jqwik.api.Property(tries = 1000, seed = "4", shrinking = ShrinkingMode.OFF)
    void easings(@ForAll long seed) {
        String text = mutated(
                RandomEdits.pick(
                        List.of("cubic-bezier(0.1, 0.2, 0.3, 0.4)", "steps(3, start)", "ease-in"), new Random(seed)),
                seed);
        assertPlain(() -> assertThat(EasingText.parse(text).apply(0.3)).isFinite());
    }

    @net.jqwik.api.Property(tries = 200, seed = "5", shrinking = ShrinkingMode.OFF)
    void maps(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] content = random.nextBoolean()
                ? Files.readAllBytes(Frame.telltale(9, 7, 0).save())
                : Arrays.copyOf("P5\n9 7\n65535\n".getBytes(UTF_8), 139);
        content[random.nextInt(Math.min(40, content.length))] = (byte) random.nextInt();
        Asset map = new Asset.Embedded(
                "map.png", Arrays.copyOf(content, content.length - random.nextInt(2) * random.nextInt(content.length)));
        assertPlain(() -> WipelineException.await(
                Studio.KIT.media().map(Studio.KIT.media().source(map), Sampler.Channel.LUMA, Trim.NONE)));
    }

    private static void compose(Effect effect) {
        Stack stack = Stream.of(Stack.values())
                .filter(candidate -> candidate.category() == effect.category())
                .findFirst()
                .orElseThrow();
        TranslationUnit code = Composer.compose(
                        Studio.KIT.templates(),
                        Transition.named("").withParts(stack, List.of(Part.of(effect))),
                        Pass.Support.NONE)
                .code();
        for (Dialect dialect : Dialect.values()) {
            assertPlain(() -> dialect.print(code, Composition.PICTURE));
        }
    }

    /** One to three words are replaced by a piece, or by another word of the same text. */
    private static String mutated(String text, long seed) {
        Random random = new Random(seed);
        String result = text;
        for (int i = random.nextInt(3); i < 3 && !result.isBlank(); i++) {
            List<MatchResult> words = WORD.matcher(result).results().toList();
            MatchResult word = RandomEdits.pick(words, random);
            result = result.substring(0, word.start())
                    + (random.nextBoolean()
                            ? RandomEdits.pick(PIECES, random)
                            : RandomEdits.pick(words, random).group())
                    + result.substring(word.end());
        }
        return result;
    }

    private static void assertPlain(Runnable reading) {
        try {
            reading.run();
        } catch (WipelineException refusal) {
            assertThat(refusal.getMessage()).isNotBlank().doesNotContain("Exception");
        }
    }
}
