package wipeline.media.psd;

import java.awt.Rectangle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Colors;
import wipeline.model.Decimals;
import wipeline.model.Lists;
import wipeline.model.Placement;
import wipeline.problem.WipelineException;

/** A Photoshop file's layers as flat sheets, each with the masks, clipping and opacity of all that it lies in. */
public final class PsdLayers {
    private static final Map<String, Placement.BlendMode> BLEND_MODES = Map.of(
            "norm", Placement.BlendMode.NORMAL,
            "pass", Placement.BlendMode.NORMAL,
            "mul", Placement.BlendMode.MULTIPLY,
            "scrn", Placement.BlendMode.SCREEN,
            "lddg", Placement.BlendMode.ADD);
    private static final Set<String> EFFECTS = Set.of("lfx2", "lrFX", "lmfx", "vstk");
    private static final String ADJUSTMENTS =
            "SoCo|GdFl|PtFl|brit|levl|curv|expA|vibA|hue2?\\s?|blnc|blwh|phfl|mixr|clrL|nvrt|post|thrs|grdm|selc";
    private static final Set<String> SHAPES = Set.of("vmsk", "vsms");

    /** The layers are the merged picture if no more than this share of its pixels is off by more than so many levels. */
    private static final double STRAY_SHARE = 0.001;

    private static final int STRAY_LEVELS = 8;

    /** @param number counted from 1, at the back. A hidden layer has no opacity. */
    public record Sheet(int number, String name, double opacity, Placement.BlendMode blendMode) {}

    private final PsdFile file;
    private final List<PsdLayer> layers;

    public PsdLayers(PsdFile file) {
        this.file = file;
        layers = file.layers();
    }

    /** Empty where they would not look as the file's merged picture does, which a warning then explains. */
    public List<Sheet> asItems(Consumer<String> warnings) throws IOException {
        if (!file.hasMerged()
                || sheets().size() < 2
                || isAlike(composite(), file.merged().orElseThrow())) {
            return sheets();
        }
        List<String> causes = causes().isEmpty() ? causes(PsdLayers::suspicionOf) : causes();
        warnings.accept(file.name() + " comes in as one picture, because its layers would look different: "
                + (causes.isEmpty() ? "it uses blending options that Wipeline lacks" : String.join("; ", causes))
                + ".");
        return List.of();
    }

    /** What a file with no merged picture is drawn without. */
    public List<String> unmerged() {
        return file.hasMerged() || causes().isEmpty()
                ? List.of()
                : List.of(file.name() + " may look different: " + String.join("; ", causes())
                        + ". Save it with Maximize Compatibility.");
    }

    /** One layer on a clear sheet of the file's size, at full opacity; or for 0, the whole picture. */
    public Bitmap paint(int number) throws IOException {
        if (number == 0) {
            Optional<Bitmap> merged = file.merged();
            return merged.isPresent() ? merged.get() : composite();
        }
        if (number > layers.size()) {
            throw new WipelineException("it has no layer " + number);
        }
        int[] pixels = new int[file.size().area()];
        addTo(pixels, new Sheet(number, "", 1, Placement.BlendMode.NORMAL));
        return new Bitmap(file.size(), pixels);
    }

    private List<Sheet> sheets() {
        return IntStream.range(0, layers.size())
                .filter(i -> !layers.get(i).bounds().isEmpty() && !layers.get(i).isGroup())
                .mapToObj(i -> new Sheet(
                        i + 1,
                        layers.get(i).name(),
                        Decimals.rounded(opacityOf(i), 3),
                        BLEND_MODES.getOrDefault(layers.get(i).blendMode(), Placement.BlendMode.NORMAL)))
                .toList();
    }

    private double opacityOf(int index) {
        return limitersOf(index).stream()
                .mapToDouble(layer -> layer.visible() ? layer.opacity() : 0)
                .reduce(1, (a, b) -> a * b);
    }

    /** A layer, the groups around it, and whatever any of those is clipped to. */
    private List<PsdLayer> limitersOf(int index) {
        List<PsdLayer> limiters = new ArrayList<>();
        int depth = 0;
        for (int i = index; i < layers.size(); i++) {
            boolean around = i == index || (layers.get(i).isGroup() && depth == 0);
            if (around) {
                limiters.add(layers.get(i));
                baseOf(i).ifPresent(limiters::add);
            }
            depth += layers.get(i).opensGroup() && i > index ? 1 : layers.get(i).isGroup() && !around ? -1 : 0;
        }
        return limiters;
    }

    private Optional<PsdLayer> baseOf(int index) {
        return layers.subList(0, index).reversed().stream()
                .filter(below -> !below.clipped())
                .findFirst()
                .filter(base ->
                        layers.get(index).clipped() && !layers.get(index).isGroup() && !base.opensGroup());
    }

    private List<String> causes() {
        return causes(PsdLayers::causeIn);
    }

    private List<String> causes(Function<PsdLayer, Optional<String>> causeOf) {
        return IntStream.range(0, layers.size())
                .filter(i -> !layers.get(i).opensGroup() && opacityOf(i) > 0)
                .mapToObj(layers::get)
                .flatMap(layer -> causeOf.apply(layer).map(cause -> "\"" + layer.name() + "\" " + cause).stream())
                .limit(6)
                .toList();
    }

    private static Optional<String> causeIn(PsdLayer layer) {
        Set<String> tags = layer.tags().keySet();
        if (!Collections.disjoint(tags, EFFECTS)) {
            return Optional.of("has layer effects or a stroke");
        }
        if (layer.isGroup()
                && (layer.opacity() < 1 || !layer.blendMode().matches("pass|norm") || tags.contains("artb"))) {
            return Optional.of("is a group with an opacity, a blend mode or a background of its own");
        }
        if (!BLEND_MODES.containsKey(layer.blendMode())) {
            return Optional.of("has a blend mode that Wipeline lacks");
        }
        if (layer.bounds().isEmpty() && !layer.isGroup() && tags.stream().anyMatch(tag -> tag.matches(ADJUSTMENTS))) {
            return Optional.of("is an adjustment or a fill");
        }
        if (layer.tags().getOrDefault("knko", 0) != 0) {
            return Optional.of("knocks out what lies below");
        }
        return Optional.of("has a vector mask").filter(_ -> !Collections.disjoint(tags, SHAPES));
    }

    /** What usually comes in right, but has options that do not. */
    private static Optional<String> suspicionOf(PsdLayer layer) {
        return layer.clipped()
                ? Optional.of("is clipped in a way that Wipeline does not follow")
                : layer.mask().isPresent()
                        ? Optional.of("has a mask that may be feathered or thinned")
                        : Optional.of("has a blend mode that works differently here")
                                .filter(_ -> !layer.blendMode().matches("norm|pass"));
    }

    private Bitmap composite() throws IOException {
        int[] pixels = new int[file.size().area()];
        for (Sheet sheet : Lists.where(sheets(), each -> each.opacity() > 0)) {
            addTo(pixels, sheet);
        }
        return new Bitmap(file.size(), pixels);
    }

    private void addTo(int[] pixels, Sheet sheet) throws IOException {
        PsdLayer layer = layers.get(sheet.number() - 1);
        Rectangle bounds = layer.bounds();
        int[] colors = file.colorOf(layer);
        List<IntBinaryOperator> coverages = new ArrayList<>();
        for (PsdLayer limiter : limitersOf(sheet.number() - 1)) {
            if (!limiter.isGroup()) {
                coverages.add(levelsOf(limiter, PsdLayer.ALPHA, limiter.bounds(), 0));
            }
            if (limiter.mask().orElse(null) instanceof PsdLayer.Mask(Rectangle masked, int outside)) {
                coverages.add(levelsOf(limiter, PsdLayer.MASK, masked, outside));
            }
        }
        Rectangle seen = bounds.intersection(
                new Rectangle(file.size().width(), file.size().height()));
        for (int y = seen.y; y < seen.y + seen.height; y++) {
            for (int x = seen.x; x < seen.x + seen.width; x++) {
                double alpha = 255 * sheet.opacity();
                for (int i = 0; i < coverages.size(); i++) {
                    alpha *= coverages.get(i).applyAsInt(x, y) / 255.0;
                }
                int color = colors[(y - bounds.y) * bounds.width + x - bounds.x] & 0xffffff;
                int at = y * file.size().width() + x;
                pixels[at] =
                        blended(pixels[at], Colors.premultiplied((int) (alpha + 0.5) << 24 | color), sheet.blendMode());
            }
        }
    }

    private IntBinaryOperator levelsOf(PsdLayer layer, int channel, Rectangle bounds, int outside) throws IOException {
        byte[] levels = file.channelOf(layer, channel, bounds);
        return (x, y) -> bounds.contains(x, y) ? levels[(y - bounds.y) * bounds.width + x - bounds.x] & 255 : outside;
    }

    /** As the renderer will lay the items on each other. */
    private static int blended(int below, int above, Placement.BlendMode mode) {
        if (below == 0 || above == 0) {
            return below | above;
        }
        int result = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int lower = below >>> shift & 255;
            int upper = above >>> shift & 255;
            int scaled = switch (mode) {
                case NORMAL -> 255 * upper + lower * (255 - (above >>> 24));
                case MULTIPLY -> upper * (lower + 255 - (below >>> 24)) + lower * (255 - (above >>> 24));
                case SCREEN -> 255 * upper + lower * (255 - upper);
                case ADD -> 255 * (upper + lower);
            };
            result |= Math.min(255, (scaled + 127) / 255) << shift;
        }
        return result;
    }

    private static boolean isAlike(Bitmap first, Bitmap second) {
        int[] ours = first.pixels();
        int[] theirs = second.pixels();
        int strays = 0;
        for (int i = 0; i < ours.length; i++) {
            int furthest = 0;
            for (int shift = 0; shift < 32 && ours[i] != theirs[i]; shift += 8) {
                furthest = Math.max(furthest, Math.abs((ours[i] >>> shift & 255) - (theirs[i] >>> shift & 255)));
            }
            strays += furthest > STRAY_LEVELS ? 1 : 0;
        }
        return strays <= STRAY_SHARE * ours.length;
    }
}
