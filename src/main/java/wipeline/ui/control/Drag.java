package wipeline.ui.control;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Window;

/** What one press of a mouse button goes on to do. Escape cancels it. */
public record Drag(Consumer<MouseEvent> move, Runnable finish, Runnable cancel, Consumer<MouseEvent> click) {
    /** A hand that clicks also moves a little. */
    private static final double SLACK = 3;

    private static final EventType<Event> CALLED_OFF = new EventType<>("DRAG_CALLED_OFF");

    /** Cancels any drag that is under way. Further moves of the pointer then do nothing. */
    public static void callOffAll() {
        List.copyOf(Window.getWindows()).forEach(window -> Event.fireEvent(window.getScene(), new Event(CALLED_OFF)));
    }

    public static Drag of(Consumer<MouseEvent> move, Runnable finish, Runnable cancel) {
        return new Drag(move, finish, cancel, _ -> {});
    }

    public static <T> Drag of(Changes<T> changes, Function<MouseEvent, T> value) {
        return of(event -> changes.preview(value.apply(event)), changes::commit, changes::cancel);
    }

    /** What a press and release without a move does instead. */
    public Drag orClick(Consumer<MouseEvent> action) {
        return new Drag(move, finish, cancel, action);
    }

    /** For controls where the press itself counts as a move. */
    public Drag startingAt(MouseEvent press) {
        move.accept(press);
        return orClick(_ -> finish.run());
    }

    /** @param start decides what a press begins, if anything */
    public static void install(Node node, Function<MouseEvent, Optional<Drag>> start) {
        node.addEventHandler(
                MouseEvent.MOUSE_PRESSED,
                press -> start.apply(press).ifPresent(drag -> {
                    press.consume();
                    new Tracker(drag, node, press).attach();
                }));
    }

    private static final class Tracker {
        private final Drag drag;
        private final Node node;
        private final Scene scene;
        private final MouseEvent press;
        private final EventHandler<MouseEvent> onMouse = this::onMouse;
        private final EventHandler<KeyEvent> onKey = this::onKey;
        private final EventHandler<Event> onCallOff = _ -> cancel();
        private boolean moved;

        Tracker(Drag drag, Node node, MouseEvent press) {
            this.drag = drag;
            this.node = node;
            this.press = press;
            scene = node.getScene();
        }

        void attach() {
            node.addEventHandler(MouseEvent.ANY, onMouse);
            scene.addEventFilter(KeyEvent.KEY_PRESSED, onKey);
            scene.addEventFilter(CALLED_OFF, onCallOff);
        }

        private void detach() {
            node.removeEventHandler(MouseEvent.ANY, onMouse);
            scene.removeEventFilter(KeyEvent.KEY_PRESSED, onKey);
            scene.removeEventFilter(CALLED_OFF, onCallOff);
        }

        private void onMouse(MouseEvent event) {
            if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
                moved |= Math.hypot(event.getScreenX() - press.getScreenX(), event.getScreenY() - press.getScreenY())
                        >= SLACK;
                if (moved) {
                    drag.move.accept(event);
                }
            } else if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
                detach();
                if (moved) {
                    drag.finish.run();
                } else {
                    drag.click.accept(event);
                }
            }
        }

        private void onKey(KeyEvent event) {
            if (event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                cancel();
            }
        }

        private void cancel() {
            detach();
            drag.cancel.run();
        }
    }
}
