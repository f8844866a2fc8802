package wipeline.media.psd;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wipeline.media.picture.Picture;
import wipeline.model.Range;
import wipeline.model.Size;

/**
 * One record of a Photoshop file's list of layers.
 *
 * @param channels where each one's pixels start: 0 and up are colour, -1 is alpha and -2 the mask
 * @param tags the keys of its further blocks, each with its first four bytes
 */
record PsdLayer(
        String name,
        Rectangle bounds,
        Map<Integer, Range> channels,
        String blendMode,
        double opacity,
        boolean clipped,
        boolean visible,
        Optional<Mask> mask,
        Map<String, Integer> tags) {
    static final int ALPHA = -1;
    static final int MASK = -2;

    private static final Set<String> WIDE_TAGS = Set.of(
            "LMsk", "Lr16", "Lr32", "Layr", "Mt16", "Mt32", "Mtrn", "Alph", "FMsk", "lnk2", "FEid", "FXid", "PxSD");

    /** @param outside its level beyond its bounds */
    record Mask(Rectangle bounds, int outside) {}

    /** The ranges of its channels count from {@code start}, which is where its pixels begin among all the layers'. */
    static PsdLayer read(Cursor file, boolean large, long start) throws IOException {
        Rectangle bounds = boundsIn(file);
        Map<Integer, Range> channels = new HashMap<>();
        long end = start;
        for (int left = file.count(2); left > 0; left--) {
            int id = (int) file.number(2);
            long length = file.number(large ? 8 : 4);
            channels.put(id, new Range(end, end + length));
            end += length;
        }
        file.text(4);
        String blendMode = file.text(4).strip();
        double opacity = file.count(1) / 255.0;
        boolean clipped = file.count(1) != 0;
        boolean visible = (file.count(2) & 0x200) == 0;
        long recordEnd = file.end(4);
        long maskEnd = file.end(4);
        Optional<Mask> mask = Optional.empty();
        if (maskEnd > file.position()) {
            Mask declared = new Mask(boundsIn(file), file.count(1));
            boolean disabled = (file.count(1) & 2) != 0;
            mask = Optional.of(declared).filter(_ -> !disabled && channels.containsKey(MASK));
        }
        file.skipTo(maskEnd);
        file.skipTo(file.end(4));
        int nameLength = file.count(1);
        String name = file.text(nameLength);
        file.bytes(3 - nameLength % 4);
        Map<String, Integer> tags = new HashMap<>();
        while (file.position() + 12 <= recordEnd && file.text(4).startsWith("8B")) {
            String key = file.text(4);
            long tagEnd = endOfTag(file, key, large);
            int first = tagEnd - file.position() < 4 ? 0 : file.count(4);
            tags.put(key, first);
            if (key.equals("luni")) {
                name = new String(file.bytes(2L * first), StandardCharsets.UTF_16BE).replace("\0", "");
            } else if (key.equals("lsct") && tagEnd - file.position() >= 8) {
                blendMode = file.text(8).substring(4).strip();
            }
            file.skipTo(tagEnd);
        }
        file.skipTo(recordEnd);
        double fill = (tags.getOrDefault("iOpa", -1) >>> 24) / 255.0;
        return new PsdLayer(name, bounds, channels, blendMode, opacity * fill, clipped, visible, mask, tags);
    }

    static long endOfTag(Cursor file, String key, boolean large) throws IOException {
        return file.end(large && WIDE_TAGS.contains(key) ? 8 : 4);
    }

    long dataEnd(long start) {
        return (long) channels.values().stream().mapToDouble(Range::max).max().orElse((double) start);
    }

    /** The record that follows a group's layers, and describes it. */
    boolean isGroup() {
        return section() == 1 || section() == 2;
    }

    /** The record that comes before a group's layers. */
    boolean opensGroup() {
        return section() == 3;
    }

    private int section() {
        return tags.getOrDefault("lsct", tags.getOrDefault("lsdk", 0));
    }

    private static Rectangle boundsIn(Cursor file) throws IOException {
        int top = file.count(4);
        int left = file.count(4);
        int height = Math.max(0, file.count(4) - top);
        Size size = Picture.requireSmall(new Size(Math.max(0, file.count(4) - left), height));
        return new Rectangle(left, top, size.width(), size.height());
    }
}
