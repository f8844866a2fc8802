package wipeline.ui.export;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import wipeline.edit.Editor;
import wipeline.edit.TransitionEdits;
import wipeline.export.all.Batch;
import wipeline.export.all.Exporters;
import wipeline.export.all.GameFolders;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Footage;
import wipeline.model.FrameRate;
import wipeline.model.Lists;
import wipeline.model.Property;
import wipeline.model.Settings;
import wipeline.problem.WipelineException;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.Segments;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;

/** A card for each target, which says what would become of the design before anything is written. */
final class ExportDialog {
    private final Editor editor;
    private final Commands commands;
    private final Dialogs dialogs;
    private final FilePicker picker;
    private final RenderKit kit;
    private final ExportQueue queue;
    private final Design design;
    private final VBox card = Nodes.styled(new VBox(), "export-card");
    private final VBox report = Nodes.styled(new VBox(), "export-report");
    private final Map<ExportTarget, Button> tabs = new EnumMap<>(ExportTarget.class);
    private ExportTarget target;
    private final StringProperty extension = new SimpleStringProperty("");
    private final ObjectProperty<Settings> options = new SimpleObjectProperty<>(Settings.NONE);

    /** The transition's own, which the card offers because a review needs them. */
    private final ObjectProperty<Settings> play;

    ExportDialog(
            Editor editor, Commands commands, Dialogs dialogs, FilePicker picker, RenderKit kit, ExportQueue queue) {
        this.editor = editor;
        this.commands = commands;
        this.dialogs = dialogs;
        this.picker = picker;
        this.kit = kit;
        this.queue = queue;
        design = editor.design();
        target = destinations().findFirst().map(Export::target).orElse(ExportTarget.PRESET);
        play = new SimpleObjectProperty<>(design.transition().settings());
        options.subscribe(this::showReport);
    }

    void show() {
        for (ExportTarget each : ExportTarget.values()) {
            Button tab = Nodes.styled(Nodes.button(each.label(), () -> choose(each)), "quiet");
            tab.setMaxWidth(Double.MAX_VALUE);
            tabs.put(each, tab);
        }
        choose(target);
        dialogs.show(
                "Export " + design.transition().name(),
                Nodes.styled(
                        new HBox(Nodes.styled(new VBox(tabs.values().toArray(Node[]::new)), "export-targets"), card),
                        "export-dialog"),
                new Dialogs.Choice("Batch…", () -> commands.run(Command.EXPORT_BATCH)),
                Dialogs.Choice.CANCEL,
                new Dialogs.Choice("Export", this::export));
    }

    private void choose(ExportTarget chosen) {
        target = chosen;
        extension.set(chosen.extensions().getFirst());
        options.set(
                saved().findFirst().map(Export::options).orElse(Settings.NONE).without(ExportTarget.VIEW));
        tabs.forEach((each, tab) -> Nodes.setState(tab, "selected", each == chosen));
        card.getChildren().setAll(Nodes.label(chosen.label(), "title"), Nodes.note(chosen.help()));
        card.getChildren().add(report);
        showReport();
        if (chosen.extensions().size() > 1) {
            Segments<String> formats = Segments.labelled(
                    chosen.extensions(), ending -> ending.isEmpty() ? "Folder" : "." + ending, ending -> {
                        extension.set(ending);
                        showReport();
                    });
            extension.subscribe(formats::show);
            card.getChildren().add(OptionRows.row("Format", formats));
        }
        FrameRate rate = design.timing().rate();
        if (chosen == ExportTarget.VIDEO && !new Footage(design).clips().isEmpty()) {
            card.getChildren().add(new OptionRows(Blend.PLAY, play, extension, rate));
        }
        card.getChildren().add(new OptionRows(chosen.options(), options, extension, rate));
        saved().forEach(export -> card.getChildren().add(savedRow(export)));
    }

    private void showReport() {
        Map<String, String> lines;
        try {
            Export example = new Export(target, Path.of("example." + extension.get()), options.get());
            lines = Exporters.card(design, example, kit.templates()).lines();
        } catch (WipelineException refusal) {
            lines = Map.of("Refused", String.valueOf(refusal.getMessage()));
        }
        report.getChildren().clear();
        lines.forEach((heading, things) -> report.getChildren()
                .add(OptionRows.row(heading, Nodes.note(things, "traits", FileNames.slug(heading)))));
    }

    private Stream<Export> saved() {
        return destinations().filter(export -> export.target() == target);
    }

    private Stream<Export> destinations() {
        return Lists.joined(
                editor.design().transition().exports(),
                editor.design().project().exports())
                .stream();
    }

    private Node savedRow(Export export) {
        Label path = Nodes.label(export.path().toString(), "caption");
        path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        path.setMinHeight(24);
        HBox row = OptionRows.row(export.isOfWholeProject() ? "Saved, whole" : "Saved", path);
        row.getChildren()
                .addAll(
                        Nodes.iconButton(Material2MZ.REFRESH, "Export there again", () -> {
                            dialogs.close();
                            run(export);
                        }),
                        Nodes.iconButton(Material2AL.CLOSE, "Forget this destination", () -> {
                            editor.apply(
                                    "Forget a destination",
                                    edited -> TransitionEdits.forgetExport(edited, export.path()));
                            choose(target);
                        }));
        return row;
    }

    private void export() {
        String name = options.get().isOn(ExportTarget.WHOLE_PROJECT)
                ? "transitions"
                : FileNames.slug(design.transition().name());
        (extension.get().isEmpty()
                        ? picker.folder("Choose where to put the folder " + name)
                                .map(picked -> GameFolders.placeFor(target, picked, name))
                        : picker.save(
                                "Export",
                                name + (target == ExportTarget.PRESET ? "-preset" : ""),
                                new FilePicker.Filter(target.label(), List.of(extension.get()))))
                .ifPresent(path -> run(new Export(target, path, options.get())));
    }

    private void run(Export export) {
        if (!play.get().equals(design.transition().settings())) {
            editor.apply(
                    "Change how long clips play",
                    edited -> edited.with(
                                    Property.of(Blend.PLAY_BEFORE), play.get().get(Blend.PLAY_BEFORE))
                            .with(Property.of(Blend.PLAY_AFTER), play.get().get(Blend.PLAY_AFTER)));
        }
        queue.runAndRemember(Batch.Entry.of(editor.design(), export));
    }
}
