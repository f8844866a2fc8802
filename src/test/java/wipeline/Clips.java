package wipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clips made by the system's own FFmpeg, and what that reads of ours. */
public final class Clips {
    public static final int WIDTH = 128;
    public static final int HEIGHT = 64;
    private static final int SAMPLE_RATE = 8000;

    private Clips() {}

    /** Each frame shows its own number, counted from {@code first}, in binary as eight bars. */
    public static String numbered(String rate, double seconds, int first) {
        return "-f lavfi -i nullsrc=s=128x64:r=%s:d=%s,format=yuv420p,geq=lum='16+219*mod(floor((N+%s)/pow(2,floor(X/16))),2)':cb=128:cr=128,setparams=colorspace=bt709"
                .formatted(rate, seconds, first);
    }

    public static int numberOn(Frame frame) {
        return IntStream.range(0, 8)
                .map(bit -> frame.red(16 * bit + 8, 32) > 127 ? 1 << bit : 0)
                .sum();
    }

    public static Path make(String name, Object... arguments) {
        Path clip = Studio.scratch(name);
        Studio.ffmpeg(Stream.concat(Stream.of(arguments), Stream.of(clip)).toArray());
        return clip;
    }

    /** Lossless, and grey: the level is an expression of X, Y and N. */
    public static Path grey(String level, int frames) {
        return make(
                "matte.mkv",
                "-f lavfi -i nullsrc=s=128x64:r=10,format=gray,geq=lum='" + level + "' -frames:v " + frames
                        + " -c:v ffv1");
    }

    public static List<Frame> decode(Path clip, int width, int height) {
        return Frame.split(
                width,
                height,
                Studio.ffmpeg(
                        clip.toString().endsWith("webm") ? "-c:v libvpx-vp9 -i" : "-i",
                        clip,
                        "-fps_mode passthrough -sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -"));
    }

    /** How strong one pitch is at each moment, as a share of full scale, over a twentieth of a second. */
    public static DoubleUnaryOperator loudness(Path clip, double hertz) {
        ShortBuffer samples = ByteBuffer.wrap(
                        Studio.ffmpeg("-i", clip, "-af pan=mono|c0=c0 -ar " + SAMPLE_RATE + " -f s16be -"))
                .asShortBuffer();
        int count = SAMPLE_RATE / 20;
        return seconds -> {
            int first = (int) (seconds * SAMPLE_RATE) - count / 2;
            ToDoubleFunction<DoubleUnaryOperator> sum = wave -> IntStream.range(first, first + count)
                    .mapToDouble(i -> samples.get(i) * wave.applyAsDouble(2 * Math.PI * hertz * i / SAMPLE_RATE))
                    .sum();
            return 2 * Math.hypot(sum.applyAsDouble(Math::sin), sum.applyAsDouble(Math::cos)) / count / 32_768;
        };
    }

    /** An input of stereo at half of full scale, while a condition on {@code t} holds. */
    public static String tone(double hertz, String condition, double seconds) {
        return "-f lavfi -i aevalsrc='0.5*sin(2*PI*%s*t)*%s':c=stereo:s=44100:d=%s"
                .formatted(hertz, condition, seconds);
    }

    public static String probe(Path clip, String stream, String entries) {
        return new String(
                        Studio.program(
                                "ffprobe",
                                "-v",
                                "error",
                                "-select_streams",
                                stream,
                                "-show_entries",
                                "stream=" + entries,
                                "-of",
                                "default=nw=1:nk=1",
                                clip),
                        UTF_8)
                .lines()
                .collect(joining(" "));
    }
}
