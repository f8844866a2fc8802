package wipeline.ui.export;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;
import wipeline.check.Checker;
import wipeline.check.Finding;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.model.Design;
import wipeline.model.Words;
import wipeline.render.RenderWorker;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Derived;
import wipeline.ui.shell.SharedView;

/** The checker's verdict on the present transition. It opens the findings, which jump to their frames and offer fixes. */
public final class CheckBadge extends Button {
    private record Subject(Design design, int attempt) {}

    private final Editor editor;
    private final Commands commands;
    private final SharedView view;
    private final AtomicReference<Subject> latest;
    private List<Finding> findings = List.of();
    private boolean pending;

    public CheckBadge(Editor editor, Commands commands, RenderKit kit, SharedView view, RenderWorker worker) {
        super("Checking…", Nodes.styled(new Region(), "light"));
        this.editor = editor;
        this.commands = commands;
        this.view = view;
        latest = new AtomicReference<>(new Subject(editor.design(), 0));
        Nodes.described(
                Nodes.styled(this, "quiet", "check-badge"),
                "Checks",
                "Faults that an audience would see: wrong ends, jumps, dead time, gaps, missing files, flashing.");

        Derived<Subject, Checker.Verdict> checked = new Derived<>(
                Duration.millis(900),
                subject -> worker.submit(renderer -> Checker.check(renderer, subject.design(), () -> {
                    if (!latest.get().equals(subject)) {
                        throw new CancellationException();
                    }
                })),
                this::show);
        Consumer<UnaryOperator<Subject>> change = edit -> {
            Subject before = latest.get();
            Subject subject = latest.updateAndGet(edit);
            pending |= !subject.equals(before);
            if (!subject.design().equals(before.design())) {
                view.cover().set(Optional.empty());
            }
            if (!editor.state().inGesture()) {
                checked.request(subject);
            }
        };
        Runnable again = () -> change.accept(subject -> new Subject(subject.design(), subject.attempt() + 1));
        view.afterFirstPicture(() ->
                editor.watch(state -> change.accept(subject -> new Subject(state.design(), subject.attempt()))));
        kit.media().onFileChange(() -> Platform.runLater(again));
        // A check takes every core, so it gives way while the playhead moves or the viewport loads.
        Runnable giveWay = () -> {
            if (pending) {
                again.run();
            }
        };
        editor.watch(EditorState::progress, _ -> giveWay.run());
        view.loading().subscribe(giveWay);
        setOnAction(_ -> open());
        commands.bind(Command.SHOW_CHECKS, this::open);
    }

    private void show(Checker.Verdict verdict) {
        List<Finding> found = verdict.findings();
        findings = found;
        view.cover().set(verdict.cover());
        pending = false;
        long errors = found.stream()
                .filter(finding -> finding.severity() == Finding.Severity.ERROR)
                .count();
        long shown = errors > 0 ? errors : found.size();
        setText(shown == 0 ? "All checks pass" : shown + (errors > 0 ? " error" : " warning") + (shown > 1 ? "s" : ""));
        Nodes.setState(this, "passed", found.isEmpty());
        Nodes.setState(this, "warning", !found.isEmpty());
        Nodes.setState(this, "error", errors > 0);
    }

    private void open() {
        VBox list = Nodes.styled(new VBox(), "findings");
        findings.stream().limit(8).forEach(finding -> list.getChildren().add(rowOf(finding)));
        if (findings.isEmpty()) {
            list.getChildren()
                    .add(
                            Nodes.note(
                                    "No wrong end, jump, dead time, gap, missing file or flashing was found. The flash check is an aid, not a certificate."));
        }
        PopOver popOver =
                Nodes.popOver(list, this, localToScreen(getWidth(), getHeight() + 4), PopOver.ArrowLocation.TOP_RIGHT);
        list.addEventHandler(ActionEvent.ACTION, _ -> popOver.hide());
    }

    private Node rowOf(Finding finding) {
        Runnable jump = () -> editor.seek(editor.design().timing().progressOf(finding.frame()));
        HBox actions = Nodes.styled(new HBox(Nodes.button("Go to frame " + finding.frame(), jump)), "fields");
        finding.fix()
                .ifPresent(fix -> actions.getChildren()
                        .add(Nodes.button(fix.label(), () -> editor.apply(fix.label(), fix.edit()))));
        if (finding.code().equals("file")) {
            actions.getChildren().add(Nodes.button("Relink…", () -> commands.run(Command.RELINK)));
        }
        return Nodes.styled(new VBox(Nodes.note(finding.message(), Words.id(finding.severity())), actions), "fields");
    }
}
