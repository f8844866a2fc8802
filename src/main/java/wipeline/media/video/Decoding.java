package wipeline.media.video;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Optional;
import java.util.function.Supplier;
import wipeline.media.picture.Bitmap;
import wipeline.model.Sampler;
import wipeline.model.Size;
import wipeline.model.Words;

/** The form in which a clip's frames are wanted. */
public sealed interface Decoding<F> {
    String EXACTLY = "flags=bicubic+accurate_rnd+full_chroma_int";

    Clip clip();

    String filters();

    int bytes();

    Decoding<F> scaled(double factor);

    /** @param room gives {@link #bytes} of native memory, which the frame may keep */
    F read(DataInputStream decoder, Supplier<ByteBuffer> room) throws IOException;

    /**
     * Premultiplied sRGB, which any clip can give.
     *
     * @param deep whether to keep more than 8 bits, if it has them
     */
    record Colors(Clip clip, Framing framing, boolean deep) implements Decoding<Bitmap> {
        public Colors {
            deep &= clip.hasMoreThanEightBits();
        }

        @Override
        public String filters() {
            VideoStream stream = clip.stream();
            String planar = deep ? "16le" : "";
            String packed = deep ? ",format=rgba64le" : ",format=bgra";
            String framed = framing.filters(clip.size(), EXACTLY);
            if (stream.isHighRange()) {
                // 203 nits is the white of graphics in HDR; what is brighter rolls off.
                return framed + ",zscale=t=linear:npl=203:p=bt709,format=gbrpf32le,"
                        + "tonemap=mobius:param=0.5:desat=0:peak=4.93,zscale=t=bt709,format=gbrp" + planar + packed;
            }
            if (stream.hasAlpha()) {
                // Premultiplied before scaling, or transparent pixels would bleed into the edge.
                return stream.tagging() + "scale=" + EXACTLY + ",format=gbrap" + planar + ",premultiply=inplace=1,"
                        + framed + packed;
            }
            String gamut = stream.isWideGamut() ? ",format=gbrp" + planar + ",zscale=tin=bt709:t=bt709:p=bt709" : "";
            return stream.tagging() + framed + gamut + packed;
        }

        @Override
        public int bytes() {
            return (deep ? 12 : 4) * framing.size().area();
        }

        @Override
        public Bitmap read(DataInputStream decoder, Supplier<ByteBuffer> room) throws IOException {
            Size size = framing.size();
            if (!deep) {
                return bitmapFrom(decoder, size);
            }
            ByteBuffer row = ByteBuffer.allocate(8 * size.width()).order(ByteOrder.LITTLE_ENDIAN);
            ShortBuffer rgba = ShortBuffer.allocate(4 * size.area());
            while (rgba.hasRemaining()) {
                decoder.readFully(row.array());
                rgba.put(row.asShortBuffer());
            }
            return Bitmap.ofDeep(size, rgba.array());
        }

        @Override
        public Colors scaled(double factor) {
            return new Colors(clip, framing.scaled(factor), deep);
        }

        static Bitmap bitmapFrom(DataInputStream bgra, Size size) throws IOException {
            ByteBuffer row = ByteBuffer.allocate(4 * size.width()).order(ByteOrder.LITTLE_ENDIAN);
            IntBuffer pixels = IntBuffer.allocate(size.area());
            while (pixels.hasRemaining()) {
                bgra.readFully(row.array());
                pixels.put(row.asIntBuffer());
            }
            return new Bitmap(size, pixels.array());
        }
    }

    /** How far one channel is from white, as both red and green, which is how masks read a value. */
    record Darkness(Clip clip, Size size, Sampler.Channel channel) implements Decoding<Bitmap> {
        @Override
        public String filters() {
            Framing framing = Framing.stretched(size);
            String plane = switch (channel) {
                case AUTO, LUMA -> "scale=out_color_matrix=bt709:out_range=pc,format=gray";
                case RED, GREEN, BLUE, ALPHA ->
                    "format=gbrap,extractplanes=" + Words.id(channel).charAt(0);
            };
            boolean hasLuma = (channel == Sampler.Channel.LUMA || channel == Sampler.Channel.AUTO)
                    && clip.stream().coding().isPresent();
            return (hasLuma
                            ? framing.filters(clip.size(), EXACTLY + ":out_range=pc") + ",format=gray"
                            : new Colors(clip, framing, false).filters() + "," + plane)
                    + ",negate";
        }

        @Override
        public int bytes() {
            return 4 * size.area();
        }

        @Override
        public Darkness scaled(double factor) {
            return new Darkness(clip, size.times(factor), channel);
        }

        @Override
        public Bitmap read(DataInputStream decoder, Supplier<ByteBuffer> room) throws IOException {
            byte[] row = new byte[size.width()];
            int[] pixels = new int[size.area()];
            for (int start = 0; start < pixels.length; start += row.length) {
                decoder.readFully(row);
                for (int x = 0; x < row.length; x++) {
                    pixels[start + x] = 0xff000000 | (row[x] & 255) * 0x10100;
                }
            }
            return new Bitmap(size, pixels);
        }
    }

    /** Luma and chroma, which take less than half the bytes, and in the clip's own coding no conversion. */
    record Samples(Clip clip, Framing framing, Planes.Coding coding) implements Decoding<Planes> {
        /** Empty for a clip that a shader could not turn into its right colours. */
        public static Optional<Samples> asStored(Clip clip, Framing framing) {
            return clip.stream().coding().map(coding -> new Samples(clip, framing, coding));
        }

        @Override
        public String filters() {
            VideoStream stream = clip.stream();
            String coded = coding.options() + (stream.hasCentredChroma() ? ":out_chroma_loc=left" : "");
            return (stream.coding().isPresent()
                            ? stream.tagging() + framing.filters(clip.size(), "flags=bicubic:" + coded)
                            : new Colors(clip, framing, false).filters() + ",scale=" + EXACTLY + ":" + coded)
                    + ",format=" + coding.pixelFormat();
        }

        @Override
        public int bytes() {
            return Planes.bytesFor(framing.size(), coding);
        }

        @Override
        public Samples scaled(double factor) {
            return new Samples(clip, framing.scaled(factor), coding);
        }

        @Override
        public Planes read(DataInputStream decoder, Supplier<ByteBuffer> room) throws IOException {
            return Planes.read(decoder, framing.size(), coding, room.get());
        }
    }
}
