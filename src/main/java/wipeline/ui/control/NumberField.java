package wipeline.ui.control;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import wipeline.model.Kind;
import wipeline.model.Range;

/** One filled bar: drag to change, click to type, Shift for fine steps, arrows to step, Escape to cancel. */
public final class NumberField extends TypingBar {
    /** A drag this long crosses the slider's range, however narrow the field is. */
    private static final double SHORTEST_TRAVEL = 140;

    private final Kind.Scalar kind;
    private final Changes<Double> changes;
    private final Region fill = Nodes.styled(new Region(), "fill");
    private double value = Double.NaN;
    private double dragged;
    private double lastX;

    public NumberField(Kind.Scalar kind, Changes<Double> changes) {
        this(kind, changes, kind.unit()::read);
    }

    /** @param reader turns typed text into the number, or refuses it */
    public NumberField(Kind.Scalar kind, Changes<Double> changes, ToDoubleFunction<String> reader) {
        super(text -> changes.set(kind.legal().clamp(reader.applyAsDouble(text))));
        this.kind = kind;
        this.changes = changes;
        getStyleClass().add("number-field");
        setAccessibleRole(AccessibleRole.SLIDER);
        fill.setManaged(false);
        getChildren().addFirst(fill);
        Drag.install(
                this,
                press -> Optional.of(press)
                        .filter(_ -> press.isPrimaryButtonDown() && !isTyping())
                        .map(this::startDrag));
        addEventHandler(KeyEvent.KEY_PRESSED, this::step);
    }

    public void show(double number) {
        if (number != value) {
            value = number;
            showText(kind.unit().show(number), kind.unit().editable(number));
            layoutFill();
        }
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        layoutFill();
    }

    @Override
    public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
        return switch (attribute) {
            case VALUE -> value;
            case MIN_VALUE -> kind.slider().min();
            case MAX_VALUE -> kind.slider().max();
            default -> super.queryAccessibleAttribute(attribute, parameters);
        };
    }

    private void layoutFill() {
        fill.resize(
                Double.isNaN(value) ? 0 : snapSizeX(getWidth() * kind.slider().fractionOf(value)), getHeight());
    }

    private Drag startDrag(MouseEvent press) {
        Range reach = new Range(
                Math.min(kind.slider().min(), value), Math.max(kind.slider().max(), value));
        dragged = value;
        lastX = press.getScreenX();
        return Drag.of(changes, event -> {
                    double perPixel = kind.slider().span()
                            / Math.max(getWidth(), SHORTEST_TRAVEL)
                            * (event.isShiftDown() ? 0.1 : 1);
                    dragged = reach.clamp(dragged + (event.getScreenX() - lastX) * perPixel);
                    lastX = event.getScreenX();
                    return kind.legal().clamp(kind.unit().snapped(dragged, event.isShiftDown()));
                })
                .orClick(_ -> startTyping());
    }

    private void step(KeyEvent event) {
        if (event.getCode().isArrowKey() && !isTyping()) {
            event.consume();
            int sign = event.getCode() == KeyCode.UP || event.getCode() == KeyCode.RIGHT ? 1 : -1;
            changes.set(kind.legal()
                    .clamp(kind.unit().snapped(value + sign * kind.unit().step(event.isShiftDown()), true)));
        }
    }
}
