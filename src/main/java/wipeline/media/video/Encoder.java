package wipeline.media.video;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.media.ffmpeg.Ffmpeg;
import wipeline.media.ffmpeg.FfmpegProcess;
import wipeline.media.sound.Sound;
import wipeline.model.FrameRate;
import wipeline.model.Settings;
import wipeline.model.Size;

/** A running encoder that takes raw frames. Closing it early stops it at once. */
public final class Encoder implements AutoCloseable {
    private static final List<String> REPEATABLE = List.of("-fflags", "+bitexact", "-flags", "+bitexact", "-y");

    private final FfmpegProcess process;
    private final byte[] row;
    private final int rows;

    private Encoder(Ffmpeg ffmpeg, Size size, FrameRate rate, PixelLayout layout, List<String> rest, Path output)
            throws IOException {
        row = new byte[layout.rowBytesFor(size)];
        rows = layout.rowsFor(size);
        List<String> frames = List.of(
                "-f",
                "rawvideo",
                "-pix_fmt",
                layout.pixelFormat(),
                "-s",
                size.toString(),
                "-framerate",
                rate.toString(),
                "-i",
                "pipe:0");
        process = ffmpeg.convert(Stream.of(frames, rest, REPEATABLE, List.of(Ffmpeg.nameOf(output)))
                .flatMap(List::stream)
                .toList());
    }

    /** @param second a GIF's palette, or for the others raw samples as {@link Sound} gives them */
    public static Encoder start(
            Ffmpeg ffmpeg, Encoding encoding, Size size, FrameRate rate, Optional<Path> second, Path output)
            throws IOException {
        return new Encoder(ffmpeg, size, rate, encoding.layout(), argumentsFor(encoding, size, rate, second), output);
    }

    private static List<String> argumentsFor(Encoding encoding, Size size, FrameRate rate, Optional<Path> second) {
        List<String> arguments = new ArrayList<>();
        second.ifPresent(file -> {
            arguments.addAll(
                    encoding.format() == VideoFormat.GIF
                            ? List.of("-f", "png_pipe")
                            : List.of("-f", "s16le", "-ch_layout", "stereo", "-ar", String.valueOf(Sound.RATE)));
            arguments.addAll(List.of("-i", Ffmpeg.nameOf(file)));
        });
        arguments.addAll(List.of("-filter_complex", "[0:v]" + encoding.filter()));
        arguments.addAll(encoding.codec(size, rate));
        return arguments;
    }

    /** A GIF of whole frames. Otherwise each holds only what has changed, which cannot make a pixel clear again. */
    public static Encoder startClearGif(Ffmpeg ffmpeg, Size size, FrameRate rate, Path palette, Path output)
            throws IOException {
        List<String> arguments =
                argumentsFor(new Encoding(VideoFormat.GIF, Settings.NONE, false), size, rate, Optional.of(palette));
        arguments.addAll(List.of("-gifflags", "0"));
        return new Encoder(ffmpeg, size, rate, PixelLayout.RGBA, arguments, output);
    }

    /** Writes the palette that fits the frames best, as a PNG. */
    public static Encoder fittingPalette(Ffmpeg ffmpeg, Size size, FrameRate rate, Path output) throws IOException {
        return new Encoder(
                ffmpeg,
                size,
                rate,
                PixelLayout.RGBA,
                List.of("-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"),
                output);
    }

    public void write(ByteBuffer frame) throws IOException {
        try {
            for (int y = 0; y < rows; y++) {
                frame.get(frame.limit() / rows * y, row);
                process.feed().write(row);
            }
        } catch (IOException brokenPipe) {
            // The encoder's own last words say why.
            process.awaitSuccess();
            throw brokenPipe;
        }
    }

    public void finish() throws IOException {
        try {
            process.feed().close();
        } finally {
            process.awaitSuccess();
        }
    }

    @Override
    public void close() {
        process.close();
    }
}
