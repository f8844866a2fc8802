package wipeline.media.video;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.model.FileNames;
import wipeline.model.FrameRate;
import wipeline.model.Size;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** The formats that Wipeline writes, and how it asks FFmpeg for each. */
public enum VideoFormat {
    MP4,
    WEBM,
    MOV,
    GIF,
    WEBP,
    /** Lossless, for FFmpeg itself to read. */
    MKV;

    private static final String AS_BT709 = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";

    /** Without these FFmpeg converts as BT.601 and says nothing, and players guess BT.709. */
    private static final String TO_BT709 =
            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=%s," + AS_BT709;

    private static final double H264_BITS_PER_PIXEL = 0.3;

    /** OpenH264 takes 36,864 blocks of 16 by 16 pixels, which is 4096x2304. */
    private static final int MOST_H264_BLOCKS = 36_864;

    private static final int H264_BLOCK = 16;

    public static Optional<VideoFormat> of(Path file) {
        return Stream.of(values())
                .filter(format -> Words.id(format).equals(FileNames.extension(file)))
                .findFirst();
    }

    public boolean carriesSound() {
        return this == MP4 || this == WEBM || this == MOV;
    }

    /** How its encoder takes frames. */
    public PixelLayout layout(boolean deep) {
        return this == MP4 ? PixelLayout.PLANES : PixelLayout.rgba(deep);
    }

    /** Refuses a size that the encoder would crop or cannot take. */
    public void requireSize(Size size) {
        if (this != MP4) {
            return;
        }
        String advice = " Change the size, or use .webm or .mov.";
        if (size.width() % 2 != 0 || size.height() % 2 != 0) {
            throw new WipelineException(
                    "MP4 needs an even width and height, and " + size + " would be cropped." + advice);
        }
        if (Math.min(size.width(), size.height()) < H264_BLOCK) {
            throw new WipelineException("MP4 needs 16 pixels a side or more, and this is " + size + "." + advice);
        }
        if (Math.ceilDiv(size.width(), H264_BLOCK) * Math.ceilDiv(size.height(), H264_BLOCK) > MOST_H264_BLOCKS) {
            throw new WipelineException(
                    "MP4 holds as many pixels as 4096x2304 at most, and this is " + size + "." + advice);
        }
    }

    String filter() {
        return switch (this) {
            case MP4 -> AS_BT709 + ",format=yuv420p";
            case WEBM -> TO_BT709.replace("%s", "yuva420p");
            case MOV -> TO_BT709.replace("%s", "yuva444p10le");
            case GIF -> "[1:v]paletteuse=dither=sierra2_4a";
            case WEBP, MKV -> "format=bgra";
        };
    }

    List<String> codec(Size size, FrameRate rate) {
        long bitRate = (long) Math.clamp(H264_BITS_PER_PIXEL * size.area() * rate.perSecond(), 2e6, 2e8);
        return List.of((switch (this) {
                    // With a finer quantiser than 16, a small frame of noise outgrows OpenH264's buffer.
                    case MP4 ->
                        "-c:v libopenh264 -profile:v high -coder cabac -allow_skip_frames 0 -g 60 -qmin 16 -qmax 22 -b:v "
                                + bitRate + " -c:a aac -b:a 192k -movflags +faststart";
                    case WEBM ->
                        "-c:v libvpx-vp9 -crf 10 -b:v 0 -deadline realtime -cpu-used 6 -row-mt 1 -auto-alt-ref 0 -lag-in-frames 0 -c:a libopus -b:a 160k";
                    case MOV -> "-c:v prores_ks -profile:v 4444 -qscale:v 4 -vendor apl0 -c:a pcm_s16le";
                    case GIF -> "-loop 0";
                    case WEBP -> "-c:v libwebp_anim -quality 90 -loop 0";
                    case MKV -> "-c:v ffv1";
                })
                .split(" "));
    }
}
