package wipeline.ui.viewport;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Editor;
import wipeline.edit.TransitionEdits;
import wipeline.model.Transition;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;

/** A tab for each transition of the project. Dragging one reorders it. */
final class TransitionTabs extends ScrollPane {
    private final Editor editor;
    private final Commands commands;
    private final HBox row = Nodes.styled(new HBox(), "tabs");

    TransitionTabs(Editor editor, Commands commands) {
        this.editor = editor;
        this.commands = commands;
        setContent(row);
        setFitToHeight(true);
        setMinWidth(60);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        row.setOnScroll(wheel -> setHvalue(getHvalue() - wheel.getDeltaY() / Math.max(1, row.getWidth() - getWidth())));
        editor.watch(
                state -> state.design().project().transitions().stream()
                        .map(Transition::name)
                        .toList(),
                this::rebuild);
        editor.watch(state -> state.design().index(), _ -> light());
    }

    private void rebuild(List<String> names) {
        row.getChildren()
                .setAll(IntStream.range(0, names.size())
                        .mapToObj(index -> tab(names.get(index), index))
                        .toList());
        row.getChildren().add(commands.button(Command.NEW_TRANSITION, Material2AL.ADD));
        light();
    }

    private void light() {
        int index = editor.design().index();
        int tabs = row.getChildren().size() - 1;
        IntStream.range(0, tabs).forEach(i -> Nodes.setState(row.getChildren().get(i), "selected", i == index));
        setHvalue(tabs > 1 ? (double) index / (tabs - 1) : 0);
    }

    private Node tab(String name, int index) {
        Button tab = Nodes.styled(Nodes.button(name, () -> editor.showTransition(index)), "transition-tab");
        tab.setMinWidth(USE_PREF_SIZE);
        tab.setAccessibleHelp("Double-click to rename · Drag to reorder · Right-click for more");
        Nodes.onContextMenu(
                tab,
                _ -> commands.menuItems(
                        Command.RENAME_TRANSITION,
                        Command.DUPLICATE_TRANSITION,
                        Command.REVERSE_TRANSITION,
                        Command.SAVE_TO_LIBRARY,
                        Command.DELETE_TRANSITION));
        Drag.install(tab, press -> {
            editor.showTransition(index);
            return Optional.of(Drag.of(
                                    event -> tab.setTranslateX(event.getScreenX() - press.getScreenX()),
                                    () -> drop(tab),
                                    () -> tab.setTranslateX(0))
                            .orClick(click -> {
                                if (click.getClickCount() == 2) {
                                    commands.run(Command.RENAME_TRANSITION);
                                }
                            }))
                    .filter(_ -> press.isPrimaryButtonDown());
        });
        return tab;
    }

    private void drop(Button tab) {
        double middle = tab.getBoundsInParent().getCenterX();
        long before = row.getChildren().stream()
                .filter(other -> !other.equals(tab) && other.getBoundsInParent().getCenterX() < middle)
                .count();
        tab.setTranslateX(0);
        editor.apply("Reorder transitions", design -> TransitionEdits.move(design, (int) before));
    }
}
