package wipeline.media.video;

import java.util.List;
import wipeline.model.ExportTarget;
import wipeline.model.FrameRate;
import wipeline.model.Settings;
import wipeline.model.Size;

/**
 * How FFmpeg is asked for a format.
 *
 * @param options an export's, for its quality and flavour
 * @param deep whether its frames have 16 bits
 */
public record Encoding(VideoFormat format, Settings options, boolean deep) {
    private static final String AS_BT709 = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

    /** Without these FFmpeg converts as BT.601 and says nothing, and players guess BT.709. */
    private static final String TO_BT709 =
            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd," + AS_BT709 + ",format=";

    private static final double H264_BITS_PER_PIXEL = 0.3;

    /** With a finer one, a small frame of noise outgrows OpenH264's buffer. */
    private static final int FINEST_H264_QUANTISER = 16;

    /** More slices than threads, or OpenH264 sizes them by the clock, and no two exports are alike. */
    private static final String H264_SLICES =
            " -slices 6 -threads " + Math.clamp(Runtime.getRuntime().availableProcessors(), 2, 4);

    /** OpenH264 refuses to slice a picture that has fewer than 64 rows for each. */
    private static final int LOWEST_SLICED = 6 * 64;

    public PixelLayout layout() {
        return format == VideoFormat.MP4 ? PixelLayout.PLANES : PixelLayout.rgba(deep);
    }

    public boolean keepsAlpha() {
        return format != VideoFormat.MP4
                && (format != VideoFormat.MOV || options.is(ExportTarget.PRORES, ExportTarget.ProRes.PRORES_4444));
    }

    String filter() {
        return switch (format) {
            case MP4 -> AS_BT709 + ",format=yuv420p";
            case WEBM -> TO_BT709 + "yuva420p";
            case MOV -> TO_BT709 + (keepsAlpha() ? "yuva444p10le" : "yuv422p10le");
            case GIF -> "[1:v]paletteuse=dither=sierra2_4a";
            case WEBP, MKV -> "format=bgra";
        };
    }

    public List<String> codec(Size size, FrameRate rate) {
        int stepsDown = switch (options.choice(ExportTarget.QUALITY)) {
            case HIGH -> 0;
            case MEDIUM -> 1;
            case LOW -> 2;
        };
        long bitRate = (long) Math.clamp(H264_BITS_PER_PIXEL * size.area() * rate.perSecond(), 2e6, 2e8) >> stepsDown;
        int quantiser = FINEST_H264_QUANTISER + 6 * stepsDown;
        String words = switch (format) {
            case MP4 ->
                "-c:v libopenh264 -profile:v high -coder cabac -allow_skip_frames 0 -g 60"
                        + (size.height() < LOWEST_SLICED ? "" : H264_SLICES) + " -qmin "
                        + quantiser + " -qmax " + (quantiser + 6) + " -b:v " + bitRate
                        + " -c:a aac -b:a 192k -movflags +faststart";
            case WEBM ->
                "-c:v libvpx-vp9 -crf " + (10 + 14 * stepsDown)
                        + " -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -auto-alt-ref 0 -lag-in-frames 0 -c:a libopus -b:a 160k";
            case MOV -> proRes() + " -vendor apl0 -c:a pcm_s16le";
            case GIF -> "-loop 0";
            case WEBP -> "-c:v libwebp_anim -quality " + (90 - 20 * stepsDown) + " -loop 0";
            case MKV -> "-c:v ffv1";
        };
        return List.of(words.split(" "));
    }

    /** The second encoder keeps to each flavour's usual rate several times as quickly as the first would. */
    private String proRes() {
        return switch (options.choice(ExportTarget.PRORES)) {
            case PRORES_4444 -> "-c:v prores_ks -profile:v 4444 -qscale:v 4";
            case PRORES_422_HQ -> "-c:v prores_aw -profile:v 3";
            case PRORES_422 -> "-c:v prores_aw -profile:v 2";
            case PRORES_422_LT -> "-c:v prores_aw -profile:v 1";
            case PRORES_422_PROXY -> "-c:v prores_aw -profile:v 0";
        };
    }
}
