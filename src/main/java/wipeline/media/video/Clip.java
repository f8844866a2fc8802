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
import wipeline.media.load.Sequence;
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
    private final Input input;
    private final VideoStream stream;
    private final long[] timestamps;
    private final long[] keyTimestamps;
    private final double secondsPerTick;
    private final String container;

    /** The ticks from the first frame's start to the last one's end. */
    private final long length;

    /** How many ticks later than its packet the decoder stamps each frame. */
    private final long lateness;

    @FunctionalInterface
    private interface Input {
        /** @param first counts only for a sequence of files, which starts there with its clock at 0 */
        List<String> from(int first) throws IOException;
    }

    private Clip(Source source, Input input, Ffmpeg ffmpeg) throws IOException {
        this.source = source;
        this.input = input;
        this.ffmpeg = ffmpeg;
        JsonNode probed = ffmpeg.probe(
                input.from(0),
                "V:0",
                "stream:stream_tags:stream_side_data=rotation:packet=pts,dts,duration,flags:format=format_name");
        stream = new VideoStream(probed.path("streams").path(0));
        container = probed.path("format").path("format_name").asString("");
        List<JsonNode> packets = probed.path("packets").valueStream().toList();
        // AVI and its kin store only the order of decoding.
        String clock = packets.stream().allMatch(packet -> packet.has("pts")) ? "pts" : "dts";
        timestamps = timestampsOf(packets, clock, flags -> !flags.contains("D"));
        keyTimestamps = timestampsOf(packets, clock, flags -> flags.contains("K") && !loops());
        if (timestamps.length == 0 || stream.isEmpty()) {
            throw new WipelineException("it holds no video");
        }
        secondsPerTick = stream.secondsPerTick();
        long span = timestamps[frames() - 1] - timestamps[0];
        long usual = frames() == 1
                ? Math.round(1 / stream.baseRate() / secondsPerTick)
                : Math.round((double) span / (frames() - 1));
        length = span + (loops() ? packets.getLast().path("duration").asLong(usual) : usual);
        lateness = clock.equals("dts") ? stream.reordering() * usual : 0;
        Picture.requireSmall(size());
    }

    public static Clip of(Source source, Path file, Ffmpeg ffmpeg) throws IOException {
        return new Clip(source, _ -> Ffmpeg.input(file), ffmpeg);
    }

    /** One file for each frame. */
    public static Clip ofSequence(Source source, FrameRate rate, Ffmpeg ffmpeg) throws IOException {
        Sequence sequence = Sequence.of(source.asset()).orElseThrow();
        int start = sequence.requireWhole();
        String pattern = Ffmpeg.nameOf(sequence.pattern().resolveSibling("")).replace("%", "%%") + "/"
                + source.asset().name();
        return new Clip(
                source,
                first -> List.of(
                        "-protocol_whitelist",
                        "file,pipe",
                        "-f",
                        "image2",
                        "-framerate",
                        rate.toString(),
                        "-start_number",
                        String.valueOf(start + first),
                        "-i",
                        pattern),
                ffmpeg);
    }

    /** As a GIF and its kin do. */
    public boolean loops() {
        return container.matches("gif|apng");
    }

    public boolean hasAlpha() {
        return stream.hasAlpha();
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
        return length * secondsPerTick;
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
        return !ffmpeg.probe(input.from(0), "a:0", "stream=index")
                .path("streams")
                .isEmpty();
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

    /** The frame that is on screen at a time; past the end, the last one, unless it loops. */
    public int frameAt(double seconds) {
        long ticks = (long) ((seconds + TIMESTAMP_SLACK) / secondsPerTick);
        return lastAtOrBefore(timestamps, timestamps[0] + (loops() && ticks > 0 ? ticks % length : ticks));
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
        boolean isSequence = container.equals("image2");
        boolean seeksLoosely = container.matches("mpegts|mpeg|mpegvideo|avi|mxf|asf|ogg|flv");
        double seek = keyTimestampFor(first) * secondsPerTick + (seeksLoosely ? -2 : TIMESTAMP_SLACK);
        arguments.addAll(isSequence ? input.from(first) : inputFrom(seek));
        // Half way back to the frame before, since a clock that is guessed may be a tick off.
        long start =
                first == 0 ? timestamps[0] : Math.ceilDiv(timestamps[first - 1] + timestamps[first] + 1, 2) + lateness;
        String trim = isSequence ? "" : "trim=start_pts=" + start + ",";
        arguments.addAll(List.of("-map", "0:V:0", "-vf", stream.deinterlacing() + trim + filters));
        arguments.addAll(List.of("-fps_mode passthrough -enc_time_base demux -f rawvideo pipe:1".split(" ")));
        return ffmpeg.convert(arguments);
    }

    /** Opens the file at or before a time of its own clock, which it keeps. */
    private List<String> inputFrom(double seek) throws IOException {
        List<String> options = seek > timestamps[0] * secondsPerTick + 2 * TIMESTAMP_SLACK
                ? List.of("-copyts", "-noaccurate_seek", "-seek_timestamp", "1", "-ss", Decimals.fixed(seek, 6))
                : List.of("-copyts");
        return Lists.joined(options, input.from(0));
    }

    private long keyTimestampFor(int index) {
        return keyTimestamps.length == 0
                ? timestamps[0]
                : keyTimestamps[lastAtOrBefore(keyTimestamps, timestamps[index])];
    }

    private static long[] timestampsOf(List<JsonNode> packets, String key, Predicate<String> byFlags) {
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
