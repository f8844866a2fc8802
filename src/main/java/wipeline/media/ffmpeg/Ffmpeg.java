package wipeline.media.ffmpeg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import wipeline.model.Lists;

/**
 * The bundled FFmpeg.
 *
 * @param folder holds its programs and the libraries that come with them
 */
public record Ffmpeg(Path folder) {
    /** Playlists and the like could name other files or addresses, so only plain containers are opened. */
    private static final String CONTAINERS =
            "mov,matroska,avi,mpegts,mpeg,mpegvideo,flv,asf,mxf,gif,apng,exr_pipe,wav,mp3,ogg,flac,aac,aiff";

    public FfmpegProcess convert(List<String> arguments) throws IOException {
        return start("ffmpeg", Lists.inserted(arguments, 0, "-nostdin"));
    }

    public JsonNode probe(Path file, String streams, String entries) throws IOException {
        return probe(input(file), streams, entries);
    }

    public JsonNode probe(List<String> input, String streams, String entries) throws IOException {
        List<String> query = List.of("-select_streams", streams, "-show_entries", entries, "-of", "json=c=1");
        try (FfmpegProcess run = start("ffprobe", Lists.joined(input, query))) {
            byte[] json = run.output().readAllBytes();
            run.awaitSuccess();
            return JsonMapper.shared().readTree(json);
        }
    }

    public static List<String> input(Path file) throws IOException {
        if (Files.size(file) == 0) {
            throw new IOException("it is empty. If it is still being copied or downloaded, wait for that to end");
        }
        return List.of("-protocol_whitelist", "file,pipe", "-format_whitelist", CONTAINERS, "-i", nameOf(file));
    }

    /** Spelt so that no name can pass for an option or an address. */
    public static String nameOf(Path file) {
        return "file:" + file.toAbsolutePath();
    }

    private FfmpegProcess start(String program, List<String> arguments) throws IOException {
        // Windows adds ".exe" itself.
        ProcessBuilder builder = new ProcessBuilder(Lists.joined(
                List.of(folder.resolve(program).toString(), "-hide_banner", "-loglevel", "error"), arguments));
        // The program looks beside itself for its libraries, but those do not look there for theirs.
        builder.environment()
                .merge(
                        "LD_LIBRARY_PATH",
                        folder.toString(),
                        (others, own) -> own + (others.isEmpty() ? "" : ":" + others));
        // It would write a log into the working directory.
        builder.environment().remove("FFREPORT");
        try {
            return new FfmpegProcess(builder.start());
        } catch (IOException failure) {
            throw new IOException(
                    "the bundled FFmpeg is missing from " + folder + ", or may not run there. Install Wipeline again",
                    failure);
        }
    }
}
