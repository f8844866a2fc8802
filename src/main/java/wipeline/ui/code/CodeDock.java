package wipeline.ui.code;

import static java.util.Objects.requireNonNullElseGet;

import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import org.jspecify.annotations.Nullable;
import wipeline.edit.Editor;
import wipeline.render.gpu.RenderKit;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Jobs;
import wipeline.ui.shell.SharedView;

/** The viewport, with the transition's code beside it when that is asked for. */
public final class CodeDock extends SplitPane {
    private final Editor editor;
    private final Jobs jobs;
    private final RenderKit kit;
    private final SharedView view;

    /** Built on first use, since most designs never need it. */
    private @Nullable CodePanel panel;

    public CodeDock(Editor editor, Commands commands, Jobs jobs, RenderKit kit, SharedView view, Node viewport) {
        super(viewport);
        this.editor = editor;
        this.jobs = jobs;
        this.kit = kit;
        this.view = view;
        commands.bindChecked(Command.EDIT_CODE, this::isShowingCode, this::toggle);
    }

    private boolean isShowingCode() {
        return getItems().size() > 1;
    }

    private void toggle() {
        if (isShowingCode()) {
            getItems().remove(1, getItems().size());
            return;
        }
        panel = requireNonNullElseGet(panel, () -> new CodePanel(editor, jobs, kit, view, this::toggle));
        getItems().add(panel);
        setDividerPosition(0, 0.55);
        // A split pane takes a new item into the scene only when it is laid out.
        applyCss();
        layout();
        panel.open();
    }
}
