package wipeline.export;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.effect.Folders;
import wipeline.media.picture.Png;
import wipeline.model.FileNames;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** A PNG file for each frame. It takes the place of an earlier sequence of its name, however long that was. */
public final class PngSequence implements FrameSink {
    private static final Pattern NUMBER = Pattern.compile("%(?:0(\\d))?d");

    private final Size size;
    private final String before;
    private final String after;
    private final int digits;
    private final PngMark mark;
    private final List<Draft> drafts;

    /** @param named a file name in which {@code %04d} or the like stands for the frame's number; without one, it goes at the end */
    public PngSequence(Staging staging, Path named, Size size, int frames) {
        String pattern = isNumbered(named) ? String.valueOf(named.getFileName()) : FileNames.stem(named) + "-%04d.png";
        MatchResult number = NUMBER.matcher(pattern).results().findFirst().orElseThrow();
        this.size = size;
        before = pattern.substring(0, number.start());
        after = pattern.substring(number.end());
        digits = Integer.parseInt(requireNonNullElse(number.group(1), "0"));
        mark = new PngMark(before + "#" + after);
        drafts = IntStream.range(0, frames)
                .mapToObj(frame -> staging.create(named.resolveSibling(nameOf(frame)), mark::isOn))
                .toList();
        for (Path file : Folders.entriesOf(named.resolveSibling(""))) {
            if (frameOf(file) >= frames) {
                if (!staging.canCreate(file, mark::isOn)) {
                    throw new WipelineException(
                            file
                                    + " would be taken for a frame of this sequence, and is not Wipeline's to delete. Move it, or choose another name.");
                }
                staging.removeLeftover(file);
            }
        }
    }

    public static boolean isNumbered(Path file) {
        return NUMBER.matcher(String.valueOf(file.getFileName())).find();
    }

    @Override
    public void write(int frame, ByteBuffer pixels) {
        drafts.get(frame).writeUnsynced(mark.addTo(Png.ofRgba(size, pixels)));
    }

    @Override
    public boolean takesAnyOrder() {
        return true;
    }

    private String nameOf(long frame) {
        String number = String.valueOf(frame);
        return before + "0".repeat(Math.max(0, digits - number.length())) + number + after;
    }

    /** -1 for a name that is not in the sequence. */
    private long frameOf(Path file) {
        String name = String.valueOf(file.getFileName());
        int end = name.length() - after.length();
        String number = end > before.length() ? name.substring(before.length(), end) : "";
        return number.matches("[0-9]{1,18}") && nameOf(Long.parseLong(number)).equals(name)
                ? Long.parseLong(number)
                : -1;
    }
}
