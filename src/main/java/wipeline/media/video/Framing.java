package wipeline.media.video;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.ffmpeg.FfmpegProcess;
import wipeline.media.picture.Bitmap;
import wipeline.model.Decimals;
import wipeline.model.Flat;
import wipeline.model.Size;

/** How FFmpeg brings a picture to a size. Only {@code COVER} and {@code BLURRED} keep its shape. */
public record Framing(Size size, Flat.Fit fit) {
    /** The fill is blurred on so few pixels, which makes it alike at every size. */
    private static final int FILL_SIDE = 96;

    private static final double FILL_BLUR = 2.5;

    public static Framing stretched(Size size) {
        return new Framing(size, Flat.Fit.STRETCH);
    }

    Framing scaled(double factor) {
        return new Framing(size.times(factor), fit);
    }

    /** Frames a still picture as a clip would be. */
    public Bitmap apply(Bitmap picture, Ffmpeg ffmpeg) throws IOException {
        String arguments = "-f rawvideo -pix_fmt bgra -s %s -i pipe:0 -vf %s,format=bgra -f rawvideo pipe:1"
                .formatted(picture.size(), filters(picture.size(), "flags=bicubic"));
        ByteBuffer bytes = ByteBuffer.allocate(4 * picture.size().area()).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(picture.pixels());
        try (FfmpegProcess process = ffmpeg.convert(List.of(arguments.split(" ")))) {
            try (OutputStream feed = process.feed()) {
                feed.write(bytes.array());
            }
            return process.read(output -> Decoding.Colors.bitmapFrom(output, size));
        }
    }

    /** They end in a scale filter with {@code options}, which may also change the format. */
    String filters(Size own, String options) {
        String scale = scaleTo(size) + ":" + options;
        Size whole = own.fittedIn(size);
        if (fit == Flat.Fit.BLURRED && Math.max(size.width() - whole.width(), size.height() - whole.height()) > 1) {
            return "split[fill][whole];[fill]%s%s,gblur=sigma=%s:steps=3,%s[blurred];[whole]%s[sharp];[blurred][sharp]overlay=(W-w)/2:(H-h)/2:format=auto,%s"
                    .formatted(
                            cropOf(own),
                            scaleTo(size.fittedIn(new Size(FILL_SIDE, FILL_SIDE))),
                            FILL_BLUR,
                            scaleTo(size),
                            scaleTo(whole),
                            scale);
        }
        return (fit == Flat.Fit.COVER ? cropOf(own) : "") + scale;
    }

    /** Cuts what does not fit the shape, in whole pairs of pixels, since those share their chroma. */
    private String cropOf(Size own) {
        double wider = own.ratio() / size.ratio();
        return "crop=%s:%s:exact=1,".formatted(kept("iw", 1 / wider), kept("ih", wider));
    }

    private static String kept(String length, double share) {
        return "max(%1$s-2*round(%1$s*%2$s)\\,min(2\\,%1$s))"
                .formatted(length, Decimals.fixed((1 - Math.min(share, 1)) / 2, 6));
    }

    private static String scaleTo(Size size) {
        return "scale=" + size.width() + ":" + size.height();
    }
}
