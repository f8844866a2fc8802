package wipeline.ui;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wipeline.disk.ErrorLog;
import wipeline.edit.History;
import wipeline.model.Words;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Workspace;

/** The dialogs that are made from the table of commands and from the history: palette, shortcuts, undo list, about. */
record HelpDialogs(Workspace workspace) {
    void bind() {
        Commands commands = workspace.commands();
        commands.bind(Command.PALETTE, this::palette);
        commands.bind(Command.SHORTCUTS, this::shortcuts);
        ErrorLog log = workspace.notices().log();
        commands.bind(
                Command.ERROR_LOG,
                () -> workspace.jobs().forWindow().run("Cannot read the log", log::read, text -> {
                    TextArea area = Nodes.styled(
                            new TextArea(text.isEmpty() ? "Nothing unexpected has happened." : text), "dialog-list");
                    area.setEditable(false);
                    workspace
                            .dialogs()
                            .show(
                                    log.file().toString(),
                                    Nodes.described(area, "Error log", ""),
                                    new Dialogs.Choice("Close", () -> {}));
                }));
        commands.bind(Command.HISTORY, this::history);
        commands.bind(
                Command.ABOUT,
                () -> workspace
                        .dialogs()
                        .tell(
                                "Wipeline "
                                        + requireNonNullElse(
                                                HelpDialogs.class.getPackage().getImplementationVersion(), ""),
                                "A visual editor for transitions, under the MIT licence.\n\nDrawing with "
                                        + workspace.view().gpuName().get() + "."));
    }

    private void palette() {
        Commands commands = workspace.commands();
        TextField search = new TextField();
        search.setPromptText("Type a command");
        ListView<Command> list =
                listOf(command -> entry(menuOf(command) + " › " + commands.labelOf(command), command.shortcutText()));
        search.textProperty().subscribe(text -> {
            List<String> words = List.of(text.toLowerCase(Locale.ROOT).split("\\s+"));
            list.getItems()
                    .setAll(Stream.of(Command.values())
                            .filter(commands::isEnabled)
                            .filter(command -> words.stream()
                                    .allMatch(
                                            (menuOf(command) + " " + command.label()).toLowerCase(Locale.ROOT)
                                                    ::contains))
                            .sorted(Comparator.comparing(command -> !command.label()
                                    .toLowerCase(Locale.ROOT)
                                    .startsWith(text.toLowerCase(Locale.ROOT))))
                            .toList());
            list.getSelectionModel().selectFirst();
        });
        Runnable run = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                .ifPresent(command -> {
                    workspace.dialogs().close();
                    commands.run(command);
                });
        list.setPlaceholder(Nodes.note("No command matches."));
        list.setFocusTraversable(false);
        list.setOnMouseClicked(_ -> run.run());
        search.setOnAction(_ -> run.run());
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                key.consume();
                if (key.getCode() == KeyCode.UP) {
                    list.getSelectionModel().selectPrevious();
                } else {
                    list.getSelectionModel().selectNext();
                }
                list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 5));
            }
        });
        workspace
                .dialogs()
                .show("Find a command", Nodes.styled(new VBox(Nodes.described(search, "Command", ""), list), "fields"));
    }

    private void shortcuts() {
        FlowPane columns = Nodes.styled(new FlowPane(Orientation.VERTICAL), "shortcut-dialog");
        for (Command.Group group : Command.Group.values()) {
            VBox block = Nodes.styled(new VBox(Nodes.label(Words.label(Words.id(group)), "group")), "block");
            columns.getChildren().add(block);
            Stream.of(Command.values())
                    .filter(command ->
                            command.group() == group && command.shortcut().isPresent())
                    .forEach(command ->
                            block.getChildren().add(entry(command.label().replace("…", ""), command.shortcutText())));
        }
        workspace.dialogs().show("Keyboard shortcuts", columns, new Dialogs.Choice("Close", () -> {}));
    }

    private void history() {
        History history = workspace.editor().state().history();
        ListView<Integer> list = listOf(done -> entry(
                done == 0 ? "As it was opened" : history.steps().get(done - 1).name(), ""));
        list.getItems()
                .setAll(IntStream.rangeClosed(0, history.steps().size()).boxed().toList());
        list.getSelectionModel().select(history.done());
        list.scrollTo(Math.max(0, history.done() - 5));
        list.getSelectionModel()
                .selectedItemProperty()
                .subscribe(done -> workspace.editor().travelTo(requireNonNullElse(done, history.done())));
        workspace
                .dialogs()
                .show(
                        "History",
                        Nodes.described(list, "History", "Pick a step to go back or forward to it."),
                        new Dialogs.Choice("Close", () -> {}));
        list.requestFocus();
    }

    private static String menuOf(Command command) {
        return Words.label(Words.id(command.group()));
    }

    private static HBox entry(String label, String keys) {
        return Nodes.styled(new HBox(new Label(label), Nodes.spacer(), Nodes.label(keys, "caption")), "entry");
    }

    private static <T> ListView<T> listOf(Function<T, Node> graphic) {
        ListView<T> list = Nodes.styled(new ListView<>(), "dialog-list");
        list.setCellFactory(_ -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                setGraphic(item == null ? null : graphic.apply(item));
            }
        });
        return list;
    }
}
