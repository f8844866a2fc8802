package wipeline.ui.control;

import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import wipeline.problem.WipelineException;

/** A bar that shows a value, and turns into a text field to type one. Enter takes it and Escape leaves it as it was. */
public class TypingBar extends StackPane {
    private final Label shown = Nodes.label("", "value");
    private final TextField input = new TextField();
    private final Consumer<String> typed;
    private String editable = "";

    /** @param typed may refuse the text by throwing {@link WipelineException} */
    @SuppressWarnings("this-escape")
    public TypingBar(Consumer<String> typed) {
        this.typed = typed;
        getStyleClass().add("typing-bar");
        getChildren().addAll(shown, input);
        setFocusTraversable(true);
        Nodes.show(input, false);
        input.setOnKeyPressed(this::onTypingKey);
        input.textProperty().subscribe(() -> Nodes.setState(this, "invalid", false));
        input.focusedProperty().subscribe(() -> {
            if (!input.isFocused() && isTyping()) {
                accept();
                stopTyping();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER && !isTyping()) {
                event.consume();
                startTyping();
            }
        });
    }

    public final void showText(String text, String toEdit) {
        shown.setText(text);
        editable = toEdit;
    }

    public final boolean isTyping() {
        return input.isVisible();
    }

    public final void startTyping() {
        input.setText(editable);
        input.setAccessibleText(getAccessibleText());
        Nodes.show(input, true);
        shown.setVisible(false);
        input.requestFocus();
        input.selectAll();
    }

    private void onTypingKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            if (event.getCode() == KeyCode.ESCAPE || accept()) {
                stopTyping();
                requestFocus();
            }
        }
    }

    private boolean accept() {
        try {
            if (!input.getText().equals(editable)) {
                typed.accept(input.getText());
            }
            return true;
        } catch (WipelineException _) {
            Nodes.setState(this, "invalid", true);
            return false;
        }
    }

    private void stopTyping() {
        Nodes.show(input, false);
        Nodes.setState(this, "invalid", false);
        shown.setVisible(true);
    }
}
