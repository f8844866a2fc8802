package wipeline.ui.control;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import wipeline.problem.WipelineException;

/** A bar that shows a value, and turns into a text field to type one. Enter takes it and Escape leaves it as it was. */
public class TypingBar extends StackPane {
    private final Label shown = Nodes.label("", "value");
    private final TextField input = new TextField();
    private final Consumer<String> typed;
    private Optional<Tooltip> complaint = Optional.empty();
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
        input.textProperty().subscribe(this::withdrawComplaint);
        input.focusedProperty().subscribe(() -> {
            if (!input.isFocused() && isTyping()) {
                offer();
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
            Optional<String> refusal = event.getCode() == KeyCode.ESCAPE ? Optional.empty() : offer();
            refusal.ifPresent(this::complain);
            if (refusal.isEmpty()) {
                stopTyping();
                requestFocus();
            }
        }
    }

    /** Hands over what was typed, and returns the reason if it is refused. */
    private Optional<String> offer() {
        try {
            if (!input.getText().equals(editable)) {
                typed.accept(input.getText());
            }
            return Optional.empty();
        } catch (WipelineException refusal) {
            return Optional.of(refusal.getMessage());
        }
    }

    private void complain(String reason) {
        withdrawComplaint();
        Nodes.setState(this, "invalid", true);
        Tooltip shownReason = new Tooltip(reason);
        shownReason.setHideOnEscape(false);
        Point2D below = localToScreen(0, getHeight());
        shownReason.show(this, below.getX(), below.getY());
        complaint = Optional.of(shownReason);
    }

    private void withdrawComplaint() {
        Nodes.setState(this, "invalid", false);
        complaint.ifPresent(Tooltip::hide);
    }

    private void stopTyping() {
        Nodes.show(input, false);
        withdrawComplaint();
        shown.setVisible(true);
    }
}
