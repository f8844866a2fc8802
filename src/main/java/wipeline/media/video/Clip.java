package wipeline.media.video;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.ffmpeg.FfmpegProcess;
import wipeline.media.load.Source;
import wipeline.media.picture.Picture;
import wipeline.model.Decimals;
import wipeline.model.FrameRate;
import wipeline.model.Lists;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** A video file whose frames have been listed, so that any one of them can be asked for exactly. */
public final class Clip {
    /** Matroska rounds timestamps to milliseconds. */
    private static final double TIMESTAMP_SLACK = 0.001;

    /** A decoder of sound needs a run-up, and some containers seek late. */
    private static final double SOUND_LEAD_SECONDS = 2;

    private static final List<Integer> USUAL_RATES = List.of(24, 25, 30, 50, 60, 120);

    private final Source source;
    private final Ffmpeg ffmpeg;
    private final Path file;
    private final VideoStream stream;
    private final long[] timestamps;
    private final long[] keyTimestamps;
    private final double secondsPerTick;
    private final boolean seeksLoosely;

    public Clip(Source source, Path file, Ffmpeg ffmpeg) throws IOException {
        this.source = source;
        this.file = file;
        this.ffmpeg = ffmpeg;
        JsonNode probed = ffmpeg.probe(
                file, "V:0", "stream:stream_tags:stream_side_data=rotation:packet=pts,dts,flags:format=format_name");
        stream = new VideoStream(probed.path("streams").path(0));
        List<JsonNode> packets = probed.path("packets").valueStream().toList();
        timestamps = timestampsOf(packets, flags -> !flags.contains("D"));
        keyTimestamps = timestampsOf(packets, flags -> flags.contains("K"));
        if (timestamps.length == 0 || stream.isEmpty()) {
            throw new WipelineException("it holds no video");
        }
        secondsPerTick = stream.secondsPerTick();
        seeksLoosely = probed.path("format").path("format_name").asString("").matches("mpegts|avi|mxf");
        Picture.requireSmall(size());
    }

    public boolean hasMoreThanEightBits() {
        return stream.hasMoreThanEightBits();
    }

    /** As it is shown: upright, and with square pixels. */
    public Size size() {
        return stream.size();
    }

    public int frames() {
        return timestamps.length;
    }

    /** To the end of its last frame. */
    public double seconds() {
        long span = timestamps[frames() - 1] - timestamps[0];
        return frames() == 1 ? 1 / stream.baseRate() : span * secondsPerTick * frames() / (frames() - 1);
    }

    /** That of its timestamps, or for a clip of variable rate the usual one that is nearest to its mean. */
    public FrameRate rate() {
        double mean = frames() / seconds();
        double base = stream.baseRate();
        double rate = frames() == 1 || Math.abs(base / mean - 1) < 0.05
                ? base
                : USUAL_RATES.stream()
                        .min(Comparator.comparingDouble(usual -> Math.abs(usual - mean)))
                        .orElseThrow();
        return FrameRate.parse(Decimals.fixed(Math.clamp(rate, 1, 1000), 3));
    }

    public boolean hasSound() throws IOException {
        return !ffmpeg.probe(file, "a:0", "stream=index").path("streams").isEmpty();
    }

    /** Starts a decoder of its sound from a time of its picture on, with silence for whatever is missing. */
    public FfmpegProcess soundFrom(double seconds, int sampleRate) throws IOException {
        double time = timestamps[0] * secondsPerTick + seconds;
        String filters = "aresample=%s,asetpts=PTS-(%s)/TB,aresample=async=1:min_hard_comp=0.02:first_pts=0"
                .formatted(sampleRate, Decimals.fixed(time, 6));
        return ffmpeg.convert(Lists.joined(
                inputFrom(time - SOUND_LEAD_SECONDS),
                List.of("-map", "0:a:0", "-af", filters, "-ac", "2", "-f", "s16le", "pipe:1")));
    }

    /** The frame that is on screen at a time; past the end, the last one. */
    public int frameAt(double seconds) {
        return lastAtOrBefore(timestamps, timestamps[0] + (long) ((seconds + TIMESTAMP_SLACK) / secondsPerTick));
    }

    public Source source() {
        return source;
    }

    public long bytes() {
        return 16L * timestamps.length;
    }

    VideoStream stream() {
        return stream;
    }

    /** How many frames a new decoder must get through before it has this one. */
    int framesSinceKey(int index) {
        return index - lastAtOrBefore(timestamps, keyTimestampFor(index));
    }

    /** Starts a decoder whose output is every frame from {@code first} on, as the filters leave it. */
    FfmpegProcess decodeFrom(int first, String filters, int threads) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-threads", String.valueOf(threads)));
        stream.alphaDecoder().ifPresent(decoder -> arguments.addAll(List.of("-c:v", decoder)));
        arguments.addAll(inputFrom(keyTimestampFor(first) * secondsPerTick + (seeksLoosely ? -2 : TIMESTAMP_SLACK)));
        arguments.addAll(List.of("-map", "0:V:0", "-vf", "trim=start_pts=" + timestamps[first] + "," + filters));
        arguments.addAll(List.of("-fps_mode passthrough -enc_time_base demux -f rawvideo pipe:1".split(" ")));
        return ffmpeg.convert(arguments);
    }

    /** Opens the file at or before a time of its own clock, which it keeps. */
    private List<String> inputFrom(double seek) throws IOException {
        List<String> options = seek > timestamps[0] * secondsPerTick + 2 * TIMESTAMP_SLACK
                ? List.of("-copyts", "-noaccurate_seek", "-seek_timestamp", "1", "-ss", Decimals.fixed(seek, 6))
                : List.of("-copyts");
        return Lists.joined(options, Ffmpeg.input(file));
    }

    private long keyTimestampFor(int index) {
        return keyTimestamps.length == 0
                ? timestamps[0]
                : keyTimestamps[lastAtOrBefore(keyTimestamps, timestamps[index])];
    }

    private static long[] timestampsOf(List<JsonNode> packets, Predicate<String> byFlags) {
        String key = packets.stream().allMatch(packet -> packet.has("pts")) ? "pts" : "dts";
        return packets.stream()
                .filter(packet ->
                        packet.has(key) && byFlags.test(packet.path("flags").asString("")))
                .mapToLong(packet -> packet.get(key).asLong())
                .sorted()
                .toArray();
    }

    private static int lastAtOrBefore(long[] sorted, long timestamp) {
        int found = Arrays.binarySearch(sorted, timestamp);
        return Math.max(0, found >= 0 ? found : -found - 2);
    }
}
