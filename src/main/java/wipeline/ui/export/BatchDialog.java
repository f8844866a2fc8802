package wipeline.ui.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wipeline.edit.Editor;
import wipeline.export.all.Batch;
import wipeline.model.Design;
import wipeline.model.ExportTarget;
import wipeline.model.Lists;
import wipeline.model.Project;
import wipeline.model.Size;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.FilePicker;
import wipeline.ui.shell.Jobs;

/** Chooses transitions, sizes, swatch sets and targets, and queues every combination. */
final class BatchDialog {
    private static final List<Size> COMMON_SIZES = List.of(
            new Size(1920, 1080),
            new Size(1080, 1920),
            new Size(1080, 1080),
            new Size(1280, 720),
            new Size(2560, 1440),
            new Size(3840, 2160));

    private final Dialogs dialogs;
    private final Jobs jobs;
    private final FilePicker picker;
    private final ExportQueue queue;
    private final Project project;
    private final HBox columns = Nodes.styled(new HBox(), "batch-columns");
    private final Label count = Nodes.note("");
    private final Supplier<Batch> batch;

    BatchDialog(Editor editor, Dialogs dialogs, Jobs jobs, FilePicker picker, ExportQueue queue) {
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.picker = picker;
        this.queue = queue;
        Design design = editor.design();
        project = design.project();
        Supplier<List<Integer>> transitions = column(
                "Transitions",
                IntStream.range(0, project.transitions().size()).boxed().toList(),
                index -> project.transitions().get(index).name(),
                List.of(design.index()));
        Supplier<List<Size>> sizes = column(
                "Sizes",
                Lists.inserted(COMMON_SIZES, 0, design.canvasSize()).stream()
                        .distinct()
                        .toList(),
                Size::toString,
                List.of(design.canvasSize()));
        List<String> setNames = List.copyOf(project.swatchSets().keySet());
        Supplier<List<String>> sets = column("Swatch sets", setNames, name -> name, setNames);
        Supplier<List<ExportTarget>> targets =
                column("Targets", List.of(ExportTarget.values()), ExportTarget::label, List.of());
        batch = () -> new Batch(project, transitions.get(), sizes.get(), sets.get(), targets.get());
    }

    void show() {
        columns.addEventHandler(ActionEvent.ACTION, _ -> recount());
        recount();
        dialogs.show(
                "Batch export",
                Nodes.styled(new VBox(columns, count), "fields"),
                Dialogs.Choice.CANCEL,
                new Dialogs.Choice("Choose a folder…", () -> {
                    if (!batch.get().into(Path.of("")).isEmpty()) {
                        picker.folder("Export into").map(batch.get()::into).ifPresent(this::runUnlessReplacing);
                    }
                }));
    }

    private void runUnlessReplacing(List<Batch.Entry> entries) {
        jobs.run(
                "Cannot export",
                () -> entries.stream()
                        .filter(entry -> Files.exists(entry.export().path()))
                        .count(),
                existing -> {
                    if (existing == 0) {
                        queue.run(entries);
                    } else {
                        dialogs.ask(
                                "Replace earlier files?",
                                existing + " of these " + entries.size() + " are in that folder already.",
                                Dialogs.Choice.CANCEL,
                                new Dialogs.Choice("Replace", () -> queue.run(entries)));
                    }
                });
    }

    private void recount() {
        int exports = batch.get().into(Path.of("")).size();
        count.setText((exports == 0
                        ? "Tick at least one transition, size and target."
                        : exports == 1 ? "1 export." : exports + " exports.")
                + (project.swatchSets().isEmpty()
                        ? " For colourways, keep swatch sets on the inspector's Project page."
                        : ""));
    }

    private <T> Supplier<List<T>> column(String title, List<T> options, Function<T, String> label, List<T> ticked) {
        List<CheckBox> boxes = options.stream()
                .map(option -> {
                    CheckBox box = new CheckBox(label.apply(option));
                    box.setMnemonicParsing(false);
                    box.setSelected(ticked.contains(option));
                    return box;
                })
                .toList();
        ScrollPane list = new ScrollPane(Nodes.styled(new VBox(boxes.toArray(Node[]::new)), "choices"));
        list.setFitToWidth(true);
        columns.getChildren().add(Nodes.styled(new VBox(Nodes.label(title, "caption"), list), "fields"));
        return () -> IntStream.range(0, options.size())
                .filter(i -> boxes.get(i).isSelected())
                .mapToObj(options::get)
                .toList();
    }
}
