package wipeline.media;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bytedeco.ffmpeg.ffmpeg;
import org.bytedeco.ffmpeg.ffprobe;
import org.bytedeco.javacpp.Loader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import wipeline.model.Lists;

/** One run of the bundled FFmpeg. As a child process, it cannot crash the editor and can always be stopped. */
final class Ffmpeg implements AutoCloseable {
    /** Playlists and the like could name other files or addresses, so only plain containers are opened. */
    private static final String CONTAINERS = "mov,matroska,avi,mpegts,mxf,wav,mp3,ogg,flac,aac,aiff";

    private final Process process;
    /** A child does not die with its parent, and an encoder would go on to finish a file that nobody wants. */
    private final Thread stopOnExit = new Thread(this::stop);

    private final CompletableFuture<String> complaints;

    private Ffmpeg(Class<?> program, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(locate(program), "-hide_banner", "-loglevel", "error"));
        command.addAll(arguments);
        process = new ProcessBuilder(command).start();
        Runtime.getRuntime().addShutdownHook(stopOnExit);
        complaints = CompletableFuture.supplyAsync(
                () -> process.errorReader(UTF_8)
                        .lines()
                        .reduce((first, _) -> first)
                        .orElse(""),
                Thread::startVirtualThread);
    }

    static Ffmpeg convert(List<String> arguments) throws IOException {
        return new Ffmpeg(ffmpeg.class, Lists.inserted(arguments, 0, "-nostdin"));
    }

    static JsonNode probe(Path file, String streams, String entries) throws IOException {
        try (Ffmpeg run = new Ffmpeg(
                ffprobe.class,
                Lists.joined(
                        input(file),
                        List.of("-select_streams", streams, "-show_entries", entries, "-of", "json=c=1")))) {
            byte[] json = run.output().readAllBytes();
            run.awaitSuccess();
            return JsonMapper.shared().readTree(json);
        }
    }

    static List<String> input(Path file) {
        return List.of("-protocol_whitelist", "file,pipe", "-format_whitelist", CONTAINERS, "-i", nameOf(file));
    }

    /** Spelt so that no name can pass for an option or an address. */
    static String nameOf(Path file) {
        return "file:" + file.toAbsolutePath();
    }

    InputStream output() {
        return process.getInputStream();
    }

    OutputStream feed() {
        return process.getOutputStream();
    }

    void awaitSuccess() throws IOException {
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            String complaint = complaints.join().replaceFirst("^(\\[[^]]*] *)+", "");
            throw new IOException(complaint.isEmpty() ? "FFmpeg stopped with status " + status : complaint);
        }
    }

    @Override
    public void close() {
        stop();
        try {
            Runtime.getRuntime().removeShutdownHook(stopOnExit);
        } catch (IllegalStateException _) {
            // The process is ending, and the hook has nothing left to do.
        }
    }

    private void stop() {
        process.destroyForcibly().onExit().join();
    }

    private static String locate(Class<?> program) throws IOException {
        try {
            return Loader.load(program);
        } catch (LinkageError failure) {
            throw new IOException(
                    "the bundled FFmpeg cannot start; on Linux, install libasound2, libpulse0, libxcb-shm0 and libudev1",
                    failure);
        }
    }
}
