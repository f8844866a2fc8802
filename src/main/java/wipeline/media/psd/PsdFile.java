package wipeline.media.psd;

import java.awt.Rectangle;
import java.awt.color.ICC_Profile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import wipeline.media.load.Source;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Colors;
import wipeline.media.picture.Picture;
import wipeline.model.Range;
import wipeline.model.Size;

/** The header and the list of layers of a PSD or PSB file. Pixels are read when they are asked for. */
public final class PsdFile {
    private static final int PROFILE = 1039;
    private static final int VERSION_INFO = 1057;

    private final Source source;
    private final boolean large;
    private final int channelCount;
    private final Size size;
    private final int depth;
    private final PsdColors colors;
    private final List<PsdLayer> layers = new ArrayList<>();
    private final long mergedStart;
    private long layerDataStart;
    private boolean hasMerged = true;
    private boolean mergedHasAlpha;

    private PsdFile(Source source, Cursor file) throws IOException {
        this.source = source;
        file.skipTo(4);
        large = file.count(2) == 2;
        file.skipTo(12);
        channelCount = file.count(2);
        int height = file.count(4);
        size = Picture.requireSmall(new Size(file.count(4), height));
        depth = file.count(2);
        int mode = file.count(2);
        byte[] palette = file.bytes(file.count(4));
        colors = new PsdColors(mode, palette, readResources(file).filter(_ -> depth < 32));
        mergedStart = file.end(large ? 8 : 4);
        if (file.position() < mergedStart) {
            readLayers(file, file.end(large ? 8 : 4));
        }
        if (file.position() + 4 <= mergedStart) {
            file.skipTo(file.end(4));
        }
        // Layers of more than 8 bits lie in a block of their own.
        while (file.position() + 12 <= mergedStart && file.text(4).startsWith("8B")) {
            String key = file.text(4);
            long end = PsdLayer.endOfTag(file, key, large);
            long padded = Math.min(end + Math.floorMod(file.position() - end, 4), mergedStart);
            mergedHasAlpha |= key.startsWith("Mt");
            if (key.matches("Lr16|Lr32|Layr")) {
                readLayers(file, end);
            }
            file.skipTo(padded);
        }
    }

    public static PsdFile read(Source source) throws IOException {
        try (Cursor file = new Cursor(source)) {
            return new PsdFile(source, file);
        }
    }

    public Size size() {
        return size;
    }

    String name() {
        return source.asset().name();
    }

    /** From the back. */
    List<PsdLayer> layers() {
        return layers;
    }

    /** Not if it was saved without Maximize Compatibility. */
    boolean hasMerged() {
        return hasMerged || layers.isEmpty();
    }

    Optional<Bitmap> merged() throws IOException {
        if (!hasMerged()) {
            return Optional.empty();
        }
        boolean hasAlpha = mergedHasAlpha && channelCount > colors.channels();
        List<byte[]> planes;
        try (Cursor file = new Cursor(source)) {
            file.skipTo(mergedStart);
            planes = new PsdPlanes(size, depth, large)
                    .read(file, channelCount, colors.channels() + (hasAlpha ? 1 : 0), colors.channels());
        }
        if (!hasAlpha) {
            return Optional.of(new Bitmap(size, colors.toSrgb(planes, size)));
        }
        byte[] alpha = planes.removeLast();
        colors.takeOffWhite(planes, alpha);
        int[] pixels = colors.toSrgb(planes, size);
        Arrays.setAll(pixels, i -> Colors.premultiplied(alpha[i] << 24 | (pixels[i] & 0xffffff)));
        return Optional.of(new Bitmap(size, pixels));
    }

    /** Opaque, within the layer's bounds. */
    int[] colorOf(PsdLayer layer) throws IOException {
        List<byte[]> planes = new ArrayList<>();
        for (int id = 0; id < colors.channels(); id++) {
            planes.add(channelOf(layer, id, layer.bounds()));
        }
        return colors.toSrgb(planes, new Size(layer.bounds().width, layer.bounds().height));
    }

    /** One that the layer lacks is full. */
    byte[] channelOf(PsdLayer layer, int id, Rectangle bounds) throws IOException {
        Range place = layer.channels().get(id);
        if (place == null || bounds.isEmpty()) {
            byte[] full = new byte[bounds.width * bounds.height];
            Arrays.fill(full, (byte) 255);
            return full;
        }
        try (Cursor file = new Cursor(source)) {
            file.skipTo(layerDataStart + (long) place.min());
            return new PsdPlanes(new Size(bounds.width, bounds.height), depth, large)
                    .read(file, 1, 1, id < 0 ? 0 : 1)
                    .getFirst();
        }
    }

    private Optional<ICC_Profile> readResources(Cursor file) throws IOException {
        Optional<ICC_Profile> profile = Optional.empty();
        long end = file.end(4);
        while (file.position() + 12 <= end) {
            file.text(4);
            int id = file.count(2);
            file.bytes(file.count(1) | 1);
            int length = file.count(4);
            long next = file.position() + length + length % 2;
            if (id == PROFILE) {
                profile = Optional.of(ICC_Profile.getInstance(file.bytes(length)));
            } else if (id == VERSION_INFO) {
                hasMerged = file.bytes(5)[4] != 0;
            }
            file.skipTo(next);
        }
        file.skipTo(end);
        return profile;
    }

    private void readLayers(Cursor file, long end) throws IOException {
        if (file.position() < end) {
            int count = (int) file.number(2);
            mergedHasAlpha |= count < 0;
            long start = 0;
            for (int i = 0; i < Math.abs(count); i++) {
                layers.add(PsdLayer.read(file, large, start));
                start = layers.getLast().dataEnd(start);
            }
            layerDataStart = file.position();
        }
        file.skipTo(end);
    }
}
