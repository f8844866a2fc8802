package wipeline.ui.shell;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.TypingBar;

/** Questions and dialogs, shown over the window one at a time. */
public final class Dialogs extends StackPane {
    public record Choice(String label, Runnable action) {
        public static final Choice CANCEL = new Choice("Cancel", () -> {});
    }

    private final Deque<Runnable> waiting = new ArrayDeque<>();

    public Dialogs() {
        getStyleClass().add("dialog-layer");
        setVisible(false);
        // As a filter, since a list would swallow the key. A value that is being typed gets it first.
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean typing = event.getTarget() instanceof Node target && target.getParent() instanceof TypingBar;
            if (event.getCode() == KeyCode.ESCAPE && !typing) {
                event.consume();
                close();
            }
        });
    }

    public void tell(String title, String message) {
        ask(title, message, new Choice("OK", () -> {}));
    }

    /** The last choice is the one that Enter takes. */
    public void ask(String title, String message, Choice... choices) {
        show(title, Nodes.label(message, "message"), choices);
    }

    /** Asks for a name. A blank one is taken for Cancel. */
    public void askName(String title, String name, Consumer<String> named) {
        TextField field = new TextField(name);
        field.setAccessibleText(title);
        show(
                title,
                field,
                Choice.CANCEL,
                new Choice(
                        "OK",
                        () -> Optional.of(field.getText().strip())
                                .filter(text -> !text.isEmpty())
                                .ifPresent(named)));
    }

    public void show(String title, Node content, Choice... choices) {
        if (isVisible()) {
            waiting.add(() -> show(title, content, choices));
            return;
        }
        List<Button> buttons = Stream.of(choices)
                .map(choice -> Nodes.button(choice.label(), () -> {
                    close();
                    choice.action().run();
                }))
                .toList();
        VBox dialog = Nodes.styled(new VBox(Nodes.label(title, "title"), Nodes.growing(content)), "dialog");
        dialog.setAccessibleRole(AccessibleRole.DIALOG);
        dialog.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        if (!buttons.isEmpty()) {
            Nodes.styled(buttons.getLast(), "primary").setDefaultButton(true);
            dialog.getChildren().add(Nodes.styled(new HBox(buttons.toArray(Node[]::new)), "buttons"));
        }
        getChildren().setAll(dialog);
        setVisible(true);
        requireNonNullElse(content.lookup(".text-field"), buttons.isEmpty() ? content : buttons.getLast())
                .requestFocus();
        // Tab must not wander into the window behind.
        dialog.focusWithinProperty()
                .subscribe(() -> Platform.runLater(() -> {
                    if (getChildren().contains(dialog)
                            && !dialog.isFocusWithin()
                            && getScene().getWindow().isFocused()) {

                        requireNonNullElse(
                                        content.lookup(".text-field"), buttons.isEmpty() ? content : buttons.getFirst())
                                .requestFocus();
                    }
                }));
    }

    public void close() {
        getScene().getRoot().requestFocus();
        getChildren().clear();
        setVisible(false);
        Optional.ofNullable(waiting.poll()).ifPresent(Runnable::run);
    }
}
