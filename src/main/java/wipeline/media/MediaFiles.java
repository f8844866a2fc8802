package wipeline.media;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wipeline.media.field.MatteField;
import wipeline.media.load.Sequence;
import wipeline.media.load.Source;
import wipeline.media.mesh.GltfFile;
import wipeline.media.picture.Picture;
import wipeline.media.psd.PsdFile;
import wipeline.media.psd.PsdLayers;
import wipeline.media.video.Clip;
import wipeline.media.video.Decoding;
import wipeline.model.Asset;
import wipeline.model.Canvas;
import wipeline.model.FileNames;
import wipeline.model.Flat;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.MediaType;
import wipeline.model.Placement;
import wipeline.model.Project;
import wipeline.model.Sampler;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.problem.WipelineException;

/** Housekeeping for the files that a project links to. */
public final class MediaFiles {
    private static final int DEEPEST_SEARCH = 8;

    private MediaFiles() {}

    /** A picture, a clip or a model, as the file's content says. One that is none of them is refused. */
    public static Item itemFor(Path file, MediaLibrary media) {
        Asset asset = new Asset.Linked(file);
        if (MediaType.of(asset.name()).equals(Optional.of(MediaType.MODEL))) {
            return Item.showing(file, ItemKind.MODEL);
        }
        Visual visual = WipelineException.await(media.visual(media.source(asset), Canvas.DEFAULT.rate()));
        return Item.showing(file, visual instanceof Visual.Moving ? ItemKind.VIDEO : ItemKind.IMAGE);
    }

    /**
     * The items that a file comes in as, back to front: one, or one for each layer of a Photoshop file. A file that
     * cannot be read is refused here, before it is in the project.
     */
    public static List<Item> itemsFor(Path file, MediaLibrary media, Consumer<String> warnings) {
        Item item = itemFor(file, media);
        Source source = media.source(item.file().orElseThrow());
        if (item.kind() != ItemKind.IMAGE) {
            if (item.kind() == ItemKind.MODEL) {
                media.model(source).join().warnings().forEach(warnings);
            }
            return List.of(item);
        }
        Picture picture = media.picture(source, 0).join();
        media.bitmap(picture, picture.size().atMost(64)).join();
        picture.warnings().forEach(warnings);
        List<PsdLayers.Sheet> layers = picture.form() == Picture.Form.PHOTOSHOP
                ? source.decode(() -> new PsdLayers(PsdFile.read(source)).asItems(warnings))
                : List.of();
        if (layers.size() < 2) {
            return List.of(item);
        }
        return layers.stream()
                .map(layer -> item.withName(layer.name())
                        .with(Flat.PSD_LAYER, Value.of(layer.number()))
                        .with(Placement.OPACITY, Value.of(layer.opacity()))
                        .with(Placement.BLEND_MODE, Value.of(layer.blendMode())))
                .toList();
    }

    /** Whether a matte goes from white to black, and so has to be inverted. */
    public static boolean darkens(Asset matte, MediaLibrary media) {
        Clip clip = WipelineException.await(media.clip(media.source(matte)));
        Decoding.Darkness darkness =
                new Decoding.Darkness(clip, new Size(16, 16), MatteField.channelOf(clip, Sampler.Channel.AUTO));
        IntToLongFunction darknessOf =
                index -> IntStream.of(WipelineException.await(media.frame(darkness, index, MediaFiles.class))
                                .pixels())
                        .mapToLong(pixel -> pixel >> 8 & 255)
                        .sum();
        return darknessOf.applyAsLong(0) < darknessOf.applyAsLong(clip.frames() - 1);
    }

    public static List<Asset.Linked> missingIn(Project project) {
        return project.linkedFiles().stream()
                .filter(file -> !Files.exists(file.path())
                        && Sequence.of(file)
                                .map(Sequence::files)
                                .orElse(List.of())
                                .isEmpty())
                .toList();
    }

    /** Finds files by name under a folder. Of several with one name, that whose folders match best wins. */
    public static Map<Asset.Linked, Path> find(List<Asset.Linked> missing, Path folder) {
        Map<String, List<Path>> candidates = new HashMap<>();
        Set<String> names = missing.stream().map(file -> folded(file.path())).collect(Collectors.toSet());
        try {
            Files.walkFileTree(folder, Set.of(), DEEPEST_SEARCH, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (names.contains(folded(file))) {
                        candidates
                                .computeIfAbsent(folded(file), _ -> new ArrayList<>())
                                .add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException failure) {
            throw WipelineException.cannot("search", folder, failure);
        }
        Map<Asset.Linked, Path> found = new HashMap<>();
        missing.forEach(file -> candidates.getOrDefault(folded(file.path()), List.of()).stream()
                .max(Comparator.<Path>comparingLong(candidate -> sharedEnding(candidate, file.path()))
                        .thenComparing(Comparator.reverseOrder()))
                .ifPresent(best -> found.put(file, best)));
        return found;
    }

    /** The files that must travel with one, relative to its folder. */
    public static List<String> companionsOf(Asset.Linked file) {
        Source source = Source.of(file);
        return MediaType.of(file.name()).equals(Optional.of(MediaType.MODEL))
                ? source.decode(() -> GltfFile.companionsOf(source))
                : Sequence.of(file).map(Sequence::files).orElse(List.of()).stream()
                        .map(frame -> String.valueOf(frame.getFileName()))
                        .toList();
    }

    private static String folded(Path file) {
        return FileNames.folded(String.valueOf(file.getFileName()));
    }

    private static long sharedEnding(Path first, Path second) {
        return IntStream.rangeClosed(1, Math.min(first.getNameCount(), second.getNameCount()))
                .takeWhile(back -> folded(first.getName(first.getNameCount() - back))
                        .equals(folded(second.getName(second.getNameCount() - back))))
                .count();
    }
}
