package wipeline.ui.project;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import wipeline.edit.Destination;
import wipeline.edit.Editor;
import wipeline.edit.LayerEdits;
import wipeline.edit.Selection;
import wipeline.edit.TransitionEdits;
import wipeline.media.MediaFiles;
import wipeline.media.load.Sequence;
import wipeline.media.picture.Png;
import wipeline.model.Asset;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.FileNames;
import wipeline.model.Flat;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.MediaType;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Role;
import wipeline.model.Size;
import wipeline.model.Value;
import wipeline.problem.WipelineException;
import wipeline.store.Presets;
import wipeline.store.ProjectFiles;
import wipeline.store.Strictness;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Workspace;

/** Brings files into the open project: dropped, pasted or picked. A file that cannot be read is refused, and the rest come in. */
public final class Importer {
    private record Incoming(String name, List<Item> items) {}

    private final Workspace workspace;
    private final Editor editor;
    private final Documents documents;

    public Importer(Workspace workspace, Documents documents) {
        this.workspace = workspace;
        this.documents = documents;
        editor = workspace.editor();
        FilePicker picker = workspace.picker();
        workspace.commands().bind(Command.IMPORT, () -> pick(Destination.of(editor.state())));
        workspace
                .commands()
                .bind(
                        Command.APPLY_PRESET,
                        () -> picker.open(
                                        "Apply a preset",
                                        new FilePicker.Filter("Presets and shaders", ProjectFiles.OPENED))
                                .ifPresent(file -> read(
                                        file,
                                        (requester, preset) ->
                                                apply(requester, Presets.requireContained(preset, file)))));
    }

    public static List<Path> filesOf(Clipboard clipboard) {
        return requireNonNullElse(clipboard.getFiles(), List.<File>of()).stream()
                .map(File::toPath)
                .toList();
    }

    public static boolean isMedia(Path file) {
        return !ProjectFiles.OPENED.contains(FileNames.extension(file)) && !isSound(file);
    }

    private static boolean isSound(Path file) {
        return MediaType.SOUND.extensions().contains(FileNames.extension(file));
    }

    /** One file goes to the side that it was dropped on. Two fill both sides, and any more get layers of their own. */
    public void dropOnViewport(List<Path> files, Role side) {
        files.stream()
                .filter(file -> !isMedia(file))
                .findFirst()
                .ifPresentOrElse(
                        this::openOrApply,
                        () -> load(
                                files,
                                (requester, incoming) -> requester.apply("Add pictures", design -> {
                                    List<Role> sides =
                                            incoming.size() == 1 ? List.of(side) : List.of(Role.FROM, Role.TO);
                                    Design edited = design;
                                    for (int i = 0; i < incoming.size(); i++) {
                                        Incoming file = incoming.get(i);
                                        edited = i < sides.size()
                                                ? LayerEdits.showOnSide(edited, sides.get(i), file.name(), file.items())
                                                : LayerEdits.addAtBack(edited, file.name(), file.items());
                                    }
                                    return edited;
                                })));
    }

    public void pick(Destination destination) {
        addToScene(
                workspace
                        .picker()
                        .openMany(
                                "Add files",
                                FilePicker.Filter.of(
                                        "Pictures, video and models",
                                        MediaType.IMAGE,
                                        MediaType.VIDEO,
                                        MediaType.MODEL)),
                destination);
    }

    public void addToScene(List<Path> files, Destination destination) {
        load(
                files,
                (requester, incoming) -> add(
                        requester,
                        incoming.stream().flatMap(file -> file.items().stream()).toList(),
                        destination));
    }

    /** Returns whether the system's clipboard held files or a picture. */
    public boolean pasteFromSystem() {
        Clipboard clipboard = Clipboard.getSystemClipboard();
        Destination destination = Destination.of(editor.state());
        Image image = clipboard.hasFiles() ? null : clipboard.getImage();
        if (image != null) {
            Size size = Size.of(image.getWidth(), image.getHeight());
            int[] pixels = new int[size.area()];
            image.getPixelReader()
                    .getPixels(
                            0,
                            0,
                            size.width(),
                            size.height(),
                            PixelFormat.getIntArgbInstance(),
                            pixels,
                            0,
                            size.width());
            Editor.Requester requester = editor.requester();
            // It has no file, so it lives in the project.
            workspace
                    .jobs()
                    .run(
                            "Cannot paste",
                            () -> new Asset.Embedded("pasted.png", Png.ofArgb(size, pixels)),
                            asset -> add(
                                    requester,
                                    List.of(Item.of("Pasted picture", ItemKind.IMAGE)
                                            .with(Flat.IMAGE, asset)),
                                    destination));
        } else {
            addToScene(filesOf(clipboard), destination);
        }
        return image != null || clipboard.hasFiles();
    }

    public void apply(Project preset) {
        apply(editor.requester(), preset);
    }

    public static void apply(Editor.Requester requester, Project preset) {
        requester.apply(
                "Apply " + preset.transitions().getFirst().name(),
                design -> TransitionEdits.applyPreset(design, preset));
        requester.select(Selection.NONE);
    }

    private static void add(Editor.Requester requester, List<Item> items, Destination destination) {
        if (!items.isEmpty()) {
            // These are logos and HUDs, which must not be cropped as a background is.
            List<Item> whole = items.stream()
                    .map(item -> item.kind() == ItemKind.IMAGE ? item.with(Flat.FIT, Value.of(Flat.Fit.CONTAIN)) : item)
                    .toList();
            requester.applyAndSelect("Add " + items.getLast().name(), design -> destination.add(design, whole));
        }
    }

    private void openOrApply(Path file) {
        if (isSound(file)) {
            editor.apply("Add sound", design -> design.with(Property.of(Blend.SOUND), new Asset.Linked(file)));
            return;
        }
        read(file, (requester, project) -> {
            if (Presets.isPreset(project)) {
                apply(requester, Presets.requireContained(project, file));
            } else {
                documents.open(file);
            }
        });
    }

    private void read(Path file, BiConsumer<Editor.Requester, Project> use) {
        Editor.Requester requester = editor.requester();
        workspace
                .jobs()
                .run(
                        "Cannot read " + file.getFileName(),
                        () -> workspace.library().files().read(file, Strictness.EDIT),
                        project -> use.accept(requester, project));
    }

    private void load(List<Path> given, BiConsumer<Editor.Requester, List<Incoming>> loaded) {
        if (given.isEmpty()) {
            return;
        }
        Editor.Requester requester = editor.requester();
        List<String> problems = new ArrayList<>();
        workspace
                .jobs()
                .runWatched(
                        "Adding files",
                        progress -> {
                            List<Path> files = Sequence.gathered(given);
                            List<Incoming> incoming = new ArrayList<>();
                            for (int i = 0; i < files.size(); i++) {
                                progress.report(i, files.size());
                                try {
                                    incoming.add(new Incoming(
                                            FileNames.stem(files.get(i)),
                                            MediaFiles.itemsFor(
                                                    files.get(i),
                                                    workspace.kit().media(),
                                                    problems::add)));
                                } catch (WipelineException | CompletionException refusal) {
                                    problems.add(WipelineException.describe(refusal));
                                }
                            }
                            return incoming;
                        },
                        incoming -> {
                            loaded.accept(requester, incoming);
                            workspace.notices().warn("Not everything came in as it was", problems);
                        });
    }
}
