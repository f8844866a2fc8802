package wipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Named;
import wipeline.cli.Cli;
import wipeline.cli.Console;
import wipeline.effect.SourceText;
import wipeline.media.MediaLibrary;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.model.Design;
import wipeline.model.Effect;
import wipeline.model.Kind;
import wipeline.model.Part;
import wipeline.model.Project;
import wipeline.model.Settings;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.RenderWorker;
import wipeline.render.Renderer;
import wipeline.render.frame.Shot;
import wipeline.render.gpu.BlendBuild;
import wipeline.render.gpu.RenderKit;
import wipeline.shader.Templates;
import wipeline.store.Locations;
import wipeline.store.PresetLibrary;
import wipeline.store.ProjectFiles;
import wipeline.store.Strictness;

/** The product as the tests use it: one renderer, one media library, and projects written as JSON. */
public final class Studio {
    public static final Locations LOCATIONS = new Locations(
            Path.of("").toAbsolutePath(), Path.of("target/no-user-folder").toAbsolutePath());
    public static final PresetLibrary LIBRARY = LOCATIONS.library();
    public static final ProjectFiles FILES = LIBRARY.files();
    public static final Path NATIVES = Path.of("target/app/natives").toAbsolutePath();
    public static final RenderKit KIT = new RenderKit(
            new Templates(LOCATIONS.shaders()),
            new MediaLibrary(new Ffmpeg(NATIVES), LOCATIONS.gate()),
            LOCATIONS.standIns());
    public static final RenderWorker WORKER = new RenderWorker(KIT, "tests", BlendBuild.PLAIN);
    private static final RenderWorker PACKED = new RenderWorker(KIT, "packed tests", BlendBuild.PACKED);
    private static final Path SCRATCH = newFolder();

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Outcome(int status, byte[] bytes, String errors) {
        public String output() {
            return new String(bytes, UTF_8);
        }
    }

    private Studio() {}

    /** Single quotes stand for double ones, and the format number is filled in. */
    public static Path write(Path file, String members) {
        return writeText(file, "{\"format\": 1, " + members.replace('\'', '"') + "}");
    }

    public static Path writeText(Path file, String text) {
        return unchecked(() -> {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        });
    }

    public static Design design(String members) {
        return Design.of(FILES.read(write(scratch("project.wipe"), members), Strictness.RENDER));
    }

    /** A transition between two items, each given by its members. */
    public static Design between(String from, String to, String transition) {
        return design("""
                'items': [{'name': 'A', 'layer': 'A', %s}, {'name': 'B', 'layer': 'B', %s}],
                'transitions': [{'from': {'layers': ['A']}, 'to': {'layers': ['B']}%s}]
                """.formatted(from, to, transition.isEmpty() ? "" : ", " + transition));
    }

    public static String color(String hex) {
        return "'color': '" + hex + "'";
    }

    public static String image(Path file) {
        return "'image': '" + file + "'";
    }

    public static Frame render(Design design, double progress, int width, int height) {
        return render(Shot.forFile(design, progress, new Size(width, height), View.RESULT));
    }

    public static Frame render(BlendBuild build, Design design, double progress, int width, int height) {
        return render(build, Shot.forFile(design, progress, new Size(width, height), View.RESULT));
    }

    public static Frame render(BlendBuild build, Shot shot) {
        return WipelineException.await(
                (build == BlendBuild.PACKED ? PACKED : WORKER).submit(renderer -> render(renderer, shot)));
    }

    /** One of src/test/resources/effects. */
    public static Part effect(String id) {
        return Part.of(FILES.effects()
                .parse(
                        id,
                        SourceText.read(Path.of("src/test/resources/effects", id + ".glsl")),
                        Effect.Origin.EMBEDDED));
    }

    /** In the plain build, which every GPU runs. */
    public static Frame render(Shot shot) {
        return onRenderThread(renderer -> render(renderer, shot));
    }

    public static Frame render(Renderer renderer, Shot shot) {
        renderer.drawExactly(shot);
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * shot.size().area());
        renderer.readRgba(pixels);
        byte[] rgba = new byte[pixels.capacity()];
        pixels.get(rgba);
        return new Frame(shot.size().width(), shot.size().height(), rgba);
    }

    /** One item alone, over nothing. */
    public static Frame renderItem(String item, int width, int height) {
        return render(between(item, color("#00000000"), ""), 0, width, height);
    }

    public static <T> T onRenderThread(Function<Renderer, T> job) {
        return WipelineException.await(WORKER.submit(job));
    }

    /** Runs the command line in this process. */
    public static Outcome run(Object... arguments) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        Cli cli = new Cli(LOCATIONS, KIT, Console.of(output, errors, UTF_8, false), _ -> {
            throw new AssertionError("The editor was opened");
        });
        int status = cli.run(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Outcome(status, output.toByteArray(), errors.toString(UTF_8));
    }

    /** Runs another program, which must succeed. */
    public static byte[] program(Object... command) {
        Outcome outcome = attempt(Path.of(""), command);
        assertThat(outcome.status())
                .as(
                        "%s%n%s%s",
                        Arrays.toString(command),
                        outcome.errors(),
                        outcome.bytes().length < 4000 ? outcome.output() : "")
                .isZero();
        return outcome.bytes();
    }

    public static Outcome attempt(Path folder, Object... command) {
        return unchecked(() -> {
            Path errors = scratch("errors.txt");
            Process process = new ProcessBuilder(
                            Stream.of(command).map(String::valueOf).toList())
                    .directory(folder.toAbsolutePath().toFile())
                    .redirectError(errors.toFile())
                    .start();
            process.getOutputStream().close();
            byte[] output = process.getInputStream().readAllBytes();
            return new Outcome(process.waitFor(), output, new String(Files.readAllBytes(errors), UTF_8));
        });
    }

    /** The system's own FFmpeg, not the one that the product bundles. Arguments are split at spaces, except for paths. */
    public static byte[] ffmpeg(Object... arguments) {
        return program(Stream.concat(
                        Stream.of("ffmpeg", "-v", "error", "-y"),
                        Stream.of(arguments)
                                .flatMap(argument -> argument instanceof String words
                                        ? Stream.of(words.split(" "))
                                        : Stream.of(argument)))
                .toArray());
    }

    public static List<Effect> effects() {
        return FILES.effects().all(problem -> Assertions.fail(problem));
    }

    /** Each effect as it comes, and once more for each other option of each of its choices. */
    public static Stream<Named<Part>> partsInEveryForm() {
        return effects().stream()
                .flatMap(effect -> Stream.concat(
                        Stream.of(Named.of(effect.id(), Part.of(effect))),
                        effect.parameters().stream()
                                .flatMap(parameter -> (parameter.kind() instanceof Kind.Choice(List<String> options)
                                                ? options.stream().skip(1)
                                                : Stream.<String>empty())
                                        .map(option -> Named.of(
                                                effect.id() + " " + option,
                                                new Part(
                                                        effect,
                                                        Settings.NONE.with(parameter, new Value.Text(option))))))));
    }

    public static Stream<Named<Project>> presets() {
        return LIBRARY.builtIn().stream().map(entry -> Named.of(entry.id(), LIBRARY.read(entry)));
    }

    public static Project preset(String id) {
        return LIBRARY.read(LIBRARY.builtIn().stream()
                .filter(entry -> entry.id().equals(id))
                .findFirst()
                .orElseThrow());
    }

    /** melt crashes on a profile with no description. */
    public static String meltProfile(Size size) {
        return """
                description=Test
                width=%1$s
                height=%2$s
                display_aspect_num=%1$s
                display_aspect_den=%2$s
                sample_aspect_num=1
                sample_aspect_den=1
                frame_rate_num=60
                frame_rate_den=1
                progressive=1
                colorspace=709
                """.formatted(size.width(), size.height());
    }

    public static boolean hasDisplay() {
        return System.getenv("DISPLAY") != null
                || !System.getProperty("os.name").equals("Linux");
    }

    public static <T> T inLocale(String language, Supplier<T> work) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            return work.get();
        } finally {
            Locale.setDefault(before);
        }
    }

    /** A path in a folder of its own. */
    public static Path scratch(String name) {
        return unchecked(() -> Files.createTempDirectory(SCRATCH, "").resolve(name));
    }

    /** Every file below a folder, hidden ones too, with a digest of what it holds. */
    public static Map<String, String> contentOf(Path root) {
        return unchecked(() -> {
            try (Stream<Path> files = Files.walk(root)) {
                return files.filter(Files::isRegularFile)
                        .collect(Collectors.toMap(
                                file -> root.relativize(file).toString(),
                                file -> UUID.nameUUIDFromBytes(unchecked(() -> Files.readAllBytes(file)))
                                        .toString()));
            }
        });
    }

    public static Path link(Path link, Path target) {
        return unchecked(() -> Files.createSymbolicLink(link, target));
    }

    /** The command that runs a class of the tests in a process of its own. */
    public static List<String> java(Class<?> main, Object... arguments) {
        return Stream.concat(
                        Stream.of(
                                ProcessHandle.current().info().command().orElseThrow(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Stream.of(arguments).map(String::valueOf))
                .toList();
    }

    /** The packages of src/test/web/package.json, installed on first use. */
    public static synchronized Path npmPackages() {
        return unchecked(() -> {
            Path manifest = Path.of("src/test/web/package.json");
            Path folder = Files.createDirectories(Path.of("target/web").toAbsolutePath());
            Path installed = folder.resolve("installed.json");
            if (Files.notExists(installed) || Files.mismatch(manifest, installed) >= 0) {
                Files.copy(manifest, folder.resolve("package.json"), StandardCopyOption.REPLACE_EXISTING);
                program(
                        "npm",
                        "install",
                        "--prefix",
                        folder,
                        "--ignore-scripts",
                        "--no-package-lock",
                        "--no-audit",
                        "--no-fund");
                Files.copy(manifest, installed, StandardCopyOption.REPLACE_EXISTING);
            }
            return folder.resolve("node_modules");
        });
    }

    public static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception failure) {
            throw failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
    }

    private static Path newFolder() {
        return unchecked(() -> Files.createTempDirectory(
                Files.createDirectories(Path.of("target/scratch").toAbsolutePath()), ""));
    }
}
