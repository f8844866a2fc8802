package wipeline.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import wipeline.edit.Editor;
import wipeline.model.Words;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Documents;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;

/** The menus, the project's name and the Export button. */
final class TitleBar extends StackPane {
    TitleBar(Editor editor, Commands commands, Documents documents, Node checks) {
        MenuBar menus = new MenuBar();
        menus.setUseSystemMenuBar(true);
        for (Command.Group group : Command.Group.values()) {
            // A menu with no items never opens, so each starts with a stand-in.
            Menu menu = new Menu(Words.label(Words.id(group)), null, new MenuItem());
            menu.setOnShowing(_ -> menu.getItems().setAll(itemsOf(group, commands, documents)));
            // Shortcuts go through the keyboard handler alone, which knows when the user is typing.
            menu.setOnHidden(_ -> menu.getItems().forEach(item -> item.setAccelerator(null)));
            menus.getMenus().add(menu);
        }
        Label title = Nodes.label("", "document-title");
        editor.watch(state -> Documents.titleOf(state) + (state.isUnsaved() ? "  •" : ""), title::setText);
        Button export = Nodes.tipped(
                Nodes.styled(Nodes.button("Export…", () -> commands.run(Command.EXPORT)), "primary"),
                Commands.tipOf(Command.EXPORT));
        title.setMouseTransparent(true);
        getStyleClass().add("title-bar");
        getChildren().addAll(Nodes.styled(new HBox(menus, Nodes.spacer(), checks, export), "bar"), title);
    }

    private static List<MenuItem> itemsOf(Command.Group group, Commands commands, Documents documents) {
        List<MenuItem> items = new ArrayList<>();
        int section = 0;
        for (Command command : Stream.of(Command.values())
                .filter(command -> command.group() == group)
                .toList()) {
            if (command.section() != section) {
                items.add(new SeparatorMenuItem());
            }
            section = command.section();
            items.add(commands.menuItem(command));
            if (command == Command.OPEN) {
                items.addAll(documents.menus());
            }
        }
        return items;
    }
}
