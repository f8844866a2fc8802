package wipeline.ui.code;

import static java.util.Objects.requireNonNullElseGet;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import org.jspecify.annotations.Nullable;
import wipeline.edit.Editor;
import wipeline.edit.StackEdits;
import wipeline.effect.GlTransition;
import wipeline.model.Part;
import wipeline.model.Stack;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Workspace;

/** Holds the viewport, and the code panel beside it while a shader is being edited. */
public final class CodeDock extends SplitPane {
    private final Workspace workspace;
    private final BooleanProperty open = new SimpleBooleanProperty();
    /** Built on first use, since most designs never need it. */
    private @Nullable CodePanel panel;

    public CodeDock(Workspace workspace, Node viewport) {
        super(viewport);
        this.workspace = workspace;
        workspace.commands().bindChecked(Command.EDIT_CODE, this::isShowingCode, this::toggle);
        open.subscribe(this::arrange);
        workspace.watch(state -> CodePanel.shaderOf(state.design()).isPresent(), _ -> arrange());
    }

    private boolean isShowingCode() {
        return open.get() && CodePanel.shaderOf(workspace.editor().design()).isPresent();
    }

    private void toggle() {
        open.set(!isShowingCode());
        if (CodePanel.shaderOf(workspace.editor().design()).isEmpty()) {
            Editor.Requester requester = workspace.editor().requester();
            workspace
                    .jobs()
                    .run(
                            "Cannot start a shader",
                            () -> GlTransition.parse(
                                    "My shader", workspace.kit().templates().text("starter-transition.glsl")),
                            starter -> requester.apply(
                                    "Add shader", design -> StackEdits.add(design, Stack.SHADER, Part.of(starter))));
        }
    }

    private void arrange() {
        if (isShowingCode() && getItems().size() == 1) {
            panel = requireNonNullElseGet(panel, () -> new CodePanel(workspace, () -> open.set(false)));
            getItems().add(panel);
            setDividerPosition(0, 0.55);
        } else if (!isShowingCode()) {
            getItems().remove(1, getItems().size());
        }
    }
}
