package wipeline.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wipeline.edit.Editor;
import wipeline.media.MediaFiles;
import wipeline.media.MediaLibrary;
import wipeline.model.Asset;
import wipeline.model.Effect;
import wipeline.model.ItemKind;
import wipeline.model.MediaType;
import wipeline.model.Part;
import wipeline.model.Settings;
import wipeline.model.Stack;
import wipeline.model.Value;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Workspace;

/** Makes a dropped picture or clip the transition's only mask. */
public record MaskImporter(Workspace workspace) {
    public static boolean takes(List<Path> files) {
        return files.size() == 1
                && typeOf(files.getFirst())
                        .filter(List.of(MediaType.IMAGE, MediaType.VIDEO)::contains)
                        .isPresent();
    }

    public void drop(Path file) {
        Asset asset = new Asset.Linked(file);
        MediaLibrary media = workspace.kit().media();

        Editor.Requester requester = workspace.editor().requester();
        workspace
                .jobs()
                .run(
                        "Cannot read " + asset.name(),
                        () -> {
                            boolean moves = MediaFiles.itemFor(file, media).kind() == ItemKind.VIDEO;
                            boolean inverted = moves && MediaFiles.darkens(asset, media);
                            return Stream.of("image", "matte")
                                    .limit(moves ? 2 : 1)
                                    .map(id -> maskOf(id, asset, inverted))
                                    .toList();
                        },
                        masks -> {
                            Consumer<Part> use = mask -> requester.apply(
                                    "Use " + asset.name() + " as the mask",
                                    design -> design.mapTransition(own -> own.withParts(Stack.MASKS, List.of(mask))));
                            if (masks.size() > 1) {
                                workspace
                                        .dialogs()
                                        .ask(
                                                "Use " + asset.name() + " as the mask",
                                                "As a matte, it plays exactly as it is.\n\n"
                                                        + "As a field, it gives the moment at which each pixel turns. Softness, bands, outlines and pieces then work, and a game needs only one small map.",
                                                Dialogs.Choice.CANCEL,
                                                new Dialogs.Choice("As a field", () -> use.accept(masks.getFirst())),
                                                new Dialogs.Choice("As a matte", () -> use.accept(masks.getLast())));
                            } else {
                                use.accept(masks.getFirst());
                            }
                        });
    }

    private Part maskOf(String id, Asset file, boolean inverted) {
        Effect effect = workspace.library().files().effects().get(id);
        Settings settings = Settings.NONE.with(effect.samplers().getFirst().parameter(), file);
        return new Part(effect, inverted ? settings.with(Part.INVERT, new Value.Flag(true)) : settings);
    }

    private static Optional<MediaType> typeOf(Path file) {
        return MediaType.of(String.valueOf(file.getFileName()));
    }
}
