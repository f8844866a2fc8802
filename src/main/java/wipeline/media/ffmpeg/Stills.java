package wipeline.media.ffmpeg;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import wipeline.media.picture.Picture;
import wipeline.model.Lists;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** The pictures that only FFmpeg reads: AVIF, HEIC and EXR. */
public final class Stills {
    /** zscale would multiply by the alpha again, unless it is told that this has been done. */
    private static final String ENCODE_LIGHT = "format=gbrapf32le,unpremultiply=inplace=1,"
            + "setparams=alpha_mode=premultiplied,zscale=tin=linear:t=iec61966-2-1,setparams=alpha_mode=straight";

    private Stills() {}

    /** Upright, with its alpha, depth and profile. Empty for a file that is no still picture. */
    public static Optional<byte[]> asPng(Path file, Ffmpeg ffmpeg) throws IOException {
        JsonNode probed = ffmpeg.probe(
                file,
                "v",
                "format=format_name:format_tags=major_brand:stream=index,width,height,pix_fmt:stream_group=type");
        boolean isLight = probed.path("format").path("format_name").asString("").equals("exr_pipe");
        String brand = probed.path("format").path("tags").path("major_brand").asString("");
        if (!isLight && !brand.matches("avif|mif1|hei[cxms]")) {
            return Optional.empty();
        }
        List<JsonNode> streams = probed.path("streams").valueStream().toList();
        streams.forEach(stream -> Picture.requireSmall(
                new Size(stream.path("width").asInt(0), stream.path("height").asInt(0))));
        // A phone stores its photo as a grid of tiles.
        boolean tiled = !probed.path("stream_groups").isEmpty();
        Optional<String> alpha = streams.stream()
                .skip(1)
                .filter(stream -> !tiled && isAlphaOf(streams.getFirst(), stream))
                .map(stream -> stream.path("index").asString())
                .findFirst();
        boolean deep = !streams.getFirst().path("pix_fmt").asString("").endsWith("p");
        String toColor = isLight ? ENCODE_LIGHT : "scale=flags=bicubic+accurate_rnd+full_chroma_int";
        String format = deep ? "format=rgba64be" : "format=rgba";
        String graph = (tiled ? "[0:g:0]" : "[0:v:0]") + toColor + "," + format
                + alpha.map(index -> "[color];[color][0:" + index + "]alphamerge," + format)
                        .orElse("");
        List<String> output = List.of(
                "-filter_complex",
                graph,
                "-frames:v",
                "1",
                "-c:v",
                "png",
                "-compression_level",
                "1",
                "-f",
                "image2pipe",
                "pipe:1");
        try (FfmpegProcess process =
                ffmpeg.convert(Lists.joined(Lists.inserted(Ffmpeg.input(file), 0, "-xerror"), output))) {
            byte[] png = process.output().readAllBytes();
            process.awaitSuccess();
            if (png.length == 0) {
                throw new WipelineException("it is cut off");
            }
            return Optional.of(png);
        }
    }

    /** Maps of depth and of gain are grey too, but smaller than the picture. */
    private static boolean isAlphaOf(JsonNode picture, JsonNode other) {
        return other.path("pix_fmt").asString("").startsWith("gray")
                && other.path("width").equals(picture.path("width"));
    }
}
