package wipeline.ui.code;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.LineNumberFactory;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Editor;
import wipeline.edit.StackEdits;
import wipeline.effect.SourceText;
import wipeline.model.Design;
import wipeline.model.Part;
import wipeline.model.Stack;
import wipeline.shader.CompileErrors;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Workspace;

/** Edits the transition's shader. Each pause in typing compiles it, and errors are marked on their lines. */
public final class CodePanel extends VBox {
    private final Editor editor;
    private final CodeArea area = new CodeArea();
    private final Label status = Nodes.note("", "code-status");
    private final PauseTransition pause = new PauseTransition(Duration.millis(150));

    private String synced = "";

    public CodePanel(Workspace workspace, Runnable close) {
        editor = workspace.editor();
        area.setParagraphGraphicFactory(LineNumberFactory.get(area));
        area.setAccessibleText("Shader code");
        // Plain keys are text here, and must not reach the menus' shortcuts.
        area.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (!key.isShortcutDown()) {
                key.consume();
            }
        });
        area.plainTextChanges().subscribe(_ -> pause.playFromStart());
        area.focusedProperty().subscribe(this::commit);
        pause.setOnFinished(_ -> commit());
        editor.onInterrupt(() -> {
            if (pause.getStatus() == Animation.Status.RUNNING) {
                commit();
            }
        });
        getStyleClass().addAll("panel", "code-panel");
        getChildren()
                .addAll(
                        Nodes.styled(
                                new HBox(
                                        Nodes.label("Shader", "title"),
                                        Nodes.spacer(),
                                        Nodes.iconButton(Material2AL.CLOSE, "Close the code", close)),
                                "panel-header"),
                        Nodes.growing(new VirtualizedScrollPane<>(area)),
                        status);
        workspace.watch(state -> shaderOf(state.design()), shader -> shader.ifPresent(this::show));
        workspace.view().renderFailure().subscribe(this::mark);
    }

    public static Optional<Part> shaderOf(Design design) {
        return design.transition().parts(Stack.SHADER).stream().findFirst();
    }

    private void show(Part shader) {
        String source = shader.effect().source();
        if (!source.equals(synced)) {
            synced = source;
            area.replaceText(source);
            area.getUndoManager().forgetHistory();
            area.moveTo(0);
            area.requestFollowCaret();
        }
    }

    private void commit() {
        pause.stop();
        String text = area.getText();
        area.setStyleSpans(0, Highlighter.spansOf(text));
        if (shaderOf(editor.design()).isPresent()
                && !SourceText.normalised(text).equals(synced)) {
            synced = SourceText.normalised(text);
            editor.applyMerging("Edit shader", design -> StackEdits.setShaderSource(design, text));
        }
    }

    private void mark(String failure) {
        List<Integer> lines = CompileErrors.linesIn(failure);
        IntStream.range(0, area.getParagraphs().size())
                .forEach(i -> area.setParagraphStyle(i, lines.contains(i + 1) ? List.of("error-line") : List.of()));
        status.setText(failure.isEmpty() ? "No errors. Each uniform becomes a row of the inspector." : failure);
        Nodes.setState(status, "error", !failure.isEmpty());
    }
}
