package wipeline.ui.export;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wipeline.edit.TransitionEdits;
import wipeline.export.all.Batch;
import wipeline.export.video.Join;
import wipeline.model.Canvas;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.Flat;
import wipeline.model.FrameRate;
import wipeline.model.Lists;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.model.Timecode;
import wipeline.model.Words;
import wipeline.store.PresetLibrary;
import wipeline.ui.control.Changes;
import wipeline.ui.control.Chooser;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.NumberField;
import wipeline.ui.control.Segments;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Workspace;

/** Joins clips and pictures into one video. It keeps its list and its choices for as long as the window is open. */
public final class JoinDialog {
    /** One of the project's transitions, or a preset, which is read only when it is used. */
    private record Option(String label, Supplier<Design> design) {}

    private final Workspace workspace;
    private final ExportQueue queue;
    private final ObjectProperty<Double> stillSeconds = new SimpleObjectProperty<>(Join.USUAL_STILL_SECONDS);
    private final ObjectProperty<Flat.Fit> fit = new SimpleObjectProperty<>(Flat.Fit.COVER);
    private final ObjectProperty<Settings> options = new SimpleObjectProperty<>(Settings.NONE);
    private List<Path> files = List.of();
    private String extension = Join.EXTENSIONS.getFirst();

    public JoinDialog(Workspace workspace, ExportQueue queue) {
        this.workspace = workspace;
        this.queue = queue;
        workspace.commands().bind(Command.JOIN, () -> show(files));
    }

    public void show(List<Path> given) {
        Design design = workspace.editor().design();
        FrameRate rate = design.timing().rate();
        JoinList list = new JoinList(workspace.picker(), workspace.kit().media());
        list.files().subscribe(() -> files = List.copyOf(list.files()));
        list.files().setAll(given);

        List<Option> own = design.project().designs().stream()
                .map(each -> new Option(each.transition().name(), () -> each))
                .toList();
        Chooser<Option> transition = new Chooser<>(own, Option::label, _ -> {});
        transition.show(own.get(design.index()));
        workspace
                .jobs()
                .run(
                        "Cannot list the presets",
                        () -> presetsFor(design),
                        presets -> transition.offer(Lists.joined(own, presets)));

        NumberField still = new NumberField(Join.STILL, Changes.of(stillSeconds), text -> Timecode.seconds(text, rate));
        stillSeconds.subscribe(seconds -> still.show(seconds));
        Chooser<Flat.Fit> fits =
                new Chooser<>(Join.FITS, each -> each == Flat.Fit.COVER ? "Crop to fill" : "Blurred fill", fit::set);
        fits.show(fit.get());
        StringProperty ending = new SimpleStringProperty(extension);
        Segments<String> formats = Segments.labelled(Join.EXTENSIONS, each -> "." + each, ending::set);
        ending.subscribe(chosen -> {
            formats.show(chosen);
            extension = chosen;
        });

        VBox card = new VBox(
                OptionRows.row(
                        "Transition",
                        Nodes.described(transition, "Transition to join with", "It lies between each pair.")),
                OptionRows.row(
                        "Pictures last",
                        Nodes.described(
                                still, "Pictures last", "How long each picture is seen, with its transitions.")),
                OptionRows.row(
                        "Other shapes",
                        Nodes.described(fits, "Other shapes", "What becomes of a portrait clip in a wide video.")),
                OptionRows.row("Format", formats),
                new OptionRows(
                        List.of(ExportTarget.HEIGHT, ExportTarget.QUALITY, ExportTarget.PRORES), options, ending, rate),
                Nodes.note("The first clip gives the size and the frame rate. Each clip's sound fades into the next."));
        workspace
                .dialogs()
                .show(
                        "Join clips and pictures",
                        Nodes.styled(new HBox(list, Nodes.styled(card, "export-card")), "export-dialog", "join-dialog"),
                        Dialogs.Choice.CANCEL,
                        new Dialogs.Choice("Join", () -> join(transition.getValue())));
    }

    private List<Option> presetsFor(Design design) {
        PresetLibrary library = workspace.library();
        return Lists.joined(library.own(), library.builtIn()).stream()
                .map(entry -> new Option(
                        entry.category() + " · " + Words.label(entry.id()),
                        () -> TransitionEdits.applyPreset(design, library.read(entry))))
                .toList();
    }

    private void join(Option transition) {
        if (files.size() < 2) {
            workspace
                    .dialogs()
                    .ask("Nothing to join", "Add two files or more.", new Dialogs.Choice("OK", () -> show(files)));
            return;
        }
        Join join = new Join(files, stillSeconds.get(), fit.get());
        Settings settings = options.get();
        workspace
                .picker()
                .save("Join into", "joined", new FilePicker.Filter("Video", List.of(extension)))
                .map(path -> new Export(ExportTarget.VIDEO, path, settings))
                .ifPresent(export -> queue.join(join, export.path(), () -> {
                    Design design = transition.design().get();
                    Canvas canvas =
                            Join.canvasFor(join.files(), design, workspace.kit().media());
                    return new Batch.Entry(
                            design.with(new Property(Owner.Single.CANVAS, Canvas.FPS), canvas.rate()),
                            export.sizeFor(canvas.size()),
                            export);
                }));
    }
}
