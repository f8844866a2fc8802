package wipeline.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import wipeline.media.Png;
import wipeline.model.FileNames;
import wipeline.model.Size;
import wipeline.problem.WipelineException;
import wipeline.store.Staging;

/** A PNG file for each frame. They all appear at the end, or none does. */
public final class PngFrames implements FrameSink {
    private static final Pattern NUMBER = Pattern.compile("%(?:0(\\d))?d");

    private final Size size;
    private final IntFunction<Path> fileOf;
    private final Staging staging = new Staging();

    private PngFrames(Size size, IntFunction<Path> fileOf) {
        this.size = size;
        this.fileOf = fileOf;
    }

    public static PngFrames single(Path file, Size size) {
        return new PngFrames(size, _ -> file);
    }

    /** @param named a file name in which {@code %04d} or the like stands for the frame's number; without one, it goes at the end */
    public static PngFrames numbered(Path named, Size size) {
        String pattern = isNumbered(named) ? String.valueOf(named.getFileName()) : FileNames.stem(named) + "-%04d.png";
        return new PngFrames(
                size,
                frame -> named.resolveSibling(NUMBER.matcher(pattern)
                        .replaceFirst(number ->
                                String.format(Locale.ROOT, number.group().replace("%00", "%"), frame))));
    }

    public static boolean isNumbered(Path file) {
        return NUMBER.matcher(String.valueOf(file.getFileName())).find();
    }

    @Override
    public void write(int frame, ByteBuffer pixels) {
        Path file = fileOf.apply(frame);
        try {
            Files.write(staging.draftFor(file), Png.ofRgba(size, pixels), StandardOpenOption.WRITE);
        } catch (IOException failure) {
            throw WipelineException.cannot("write", file, failure);
        }
    }

    @Override
    public boolean takesAnyOrder() {
        return true;
    }

    @Override
    public void finish() {
        staging.commit();
    }

    @Override
    public void close() {
        staging.close();
    }
}
