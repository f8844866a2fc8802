package wipeline.media.video;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.model.FileNames;
import wipeline.model.Size;
import wipeline.model.Words;
import wipeline.problem.WipelineException;

/** The formats that Wipeline writes. */
public enum VideoFormat {
    MP4,
    WEBM,
    MOV,
    GIF,
    WEBP,
    /** Lossless, for FFmpeg itself to read. */
    MKV;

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
}
