package wipeline.media.field;

import java.util.List;
import wipeline.media.picture.Bitmap;
import wipeline.media.video.Clip;
import wipeline.media.video.ClipReader;
import wipeline.media.video.Decoding;
import wipeline.media.video.FrameStore;
import wipeline.media.video.Framing;
import wipeline.media.video.Trim;
import wipeline.model.Sampler;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** The moment at which each pixel of a video matte turns, as the share of the clip for which it is nearer black than white. */
public final class MatteField {
    private static final int LONGEST_SIDE = 1920;
    private static final int MOST_FRAMES = 1800;
    private static final float HALF = 127.5f;

    /** The reach of each smoothing, in pixels. The widest spans what a quick edge crosses in one frame. */
    private static final List<Integer> REACHES = List.of(32, 16, 8, 4, 2, 1);

    private final Size size;

    /** In frames. */
    private final float[] moments;

    /** The change of the frame on which each pixel turned, from 0 to 255. */
    private final int[] jumps;

    private MatteField(Size size) {
        this.size = size;
        moments = new float[size.area()];
        jumps = new int[size.area()];
    }

    public static FieldTexture of(Clip clip, Sampler.Channel channel, Trim trim) {
        int first = trim.firstOf(trim.requireFrames(clip));
        int steps = trim.lastOf(clip) - first;
        if (steps >= MOST_FRAMES) {
            throw new WipelineException(clip.source().asset() + " has " + (steps + 1) + " frames, and a matte may have "
                    + MOST_FRAMES + ". Trim it.");
        }
        Decoding.Darkness decoding = new Decoding.Darkness(clip, clip.size().atMost(LONGEST_SIDE), channel);
        MatteField field = new MatteField(decoding.size());
        try (ClipReader<Bitmap> reader = new ClipReader<>(decoding, new FrameStore.Ring<>(decoding))) {
            Bitmap before = WipelineException.await(reader.frame(first));
            for (int step = 1; step <= steps; step++) {
                Bitmap after = WipelineException.await(reader.frame(first + step));
                field.add(before.pixels(), after.pixels());
                before = after;
            }
        }
        float[] smooth = field.smoothed();
        return FieldTexture.of(decoding.size(), i -> smooth[i] / steps);
    }

    /** Unless the user has chosen, alpha if the middle of the clip is not opaque. */
    public static Sampler.Channel channelOf(Clip clip, Sampler.Channel wanted) {
        if (wanted != Sampler.Channel.AUTO || !clip.hasAlpha()) {
            return wanted;
        }
        Decoding.Colors colors =
                new Decoding.Colors(clip, Framing.stretched(clip.size().atMost(64)), false);
        try (ClipReader<Bitmap> reader = new ClipReader<>(colors, new FrameStore.Ring<>(colors))) {
            return WipelineException.await(reader.frame(clip.frames() / 2)).isOpaque()
                    ? Sampler.Channel.LUMA
                    : Sampler.Channel.ALPHA;
        }
    }

    private void add(int[] before, int[] after) {
        for (int i = 0; i < moments.length; i++) {
            int was = before[i] >> 8 & 255;
            int now = after[i] >> 8 & 255;
            if (was > HALF && now > HALF) {
                moments[i]++;
            } else if (was > HALF || now > HALF) {
                jumps[i] = Math.abs(was - now);
                moments[i] += (Math.max(was, now) - HALF) / jumps[i];
            }
        }
    }

    /**
     * A pixel that jumps from black to white turned at any time between two frames, so a hard matte gives terraces, on
     * which a slowed edge would stutter. This slopes them, and keeps each pixel between the same two frames.
     */
    private float[] smoothed() {
        float[] values = moments.clone();
        float[] scratch = new float[values.length];
        for (int reach : REACHES) {
            blur(values, scratch, reach, size.width(), size.height());
            blur(scratch, values, reach, size.height(), size.width());
            for (int i = 0; i < values.length; i++) {
                float suddenness = jumps[i] / HALF - 1;
                float doubt = suddenness > 0 ? 0.499f * suddenness : 0;
                float change = values[i] - moments[i];
                values[i] = moments[i] + (change < -doubt ? -doubt : change > doubt ? doubt : change);
            }
        }
        return values;
    }

    /** Averages along each row, and writes the rows as columns. */
    private static void blur(float[] from, float[] to, int reach, int width, int height) {
        double[] sums = new double[width + 1];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                sums[x + 1] = sums[x] + from[y * width + x];
            }
            for (int x = 0; x < width; x++) {
                // As far to each side, so that a slope stays as it is.
                int room = Math.min(reach, Math.min(x, width - 1 - x));
                to[x * height + y] = (float) (sums[x + room + 1] - sums[x - room]) / (2 * room + 1);
            }
        }
    }
}
