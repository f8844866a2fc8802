package wipeline.ui.control;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** A region that is painted by hand, at most once a pulse, in inks that the style sheet gives. */
public abstract class Drawing extends Region {
    private final Canvas canvas = new Canvas();
    private final Map<String, Text> inks = new HashMap<>();
    private boolean stale = true;

    /** @param inkNames each is the style class {@code ink-NAME}, whose fill and font are used */
    @SuppressWarnings("this-escape")
    protected Drawing(String... inkNames) {
        canvas.setManaged(false);
        getChildren().add(canvas);
        for (String name : inkNames) {
            Text probe = Nodes.styled(new Text(), "ink-" + name);
            probe.setManaged(false);
            probe.fillProperty().subscribe(this::repaint);
            inks.put(name, probe);
            getChildren().add(probe);
        }
    }

    public final void repaint() {
        stale = true;

        requestLayout();
    }

    protected abstract void paint(GraphicsContext graphics);

    /** Sets the fill, the stroke and the font. */
    protected final void use(GraphicsContext graphics, String ink) {
        Text probe = requireNonNull(inks.get(ink), ink);
        graphics.setFill(probe.getFill());
        graphics.setStroke(probe.getFill());
        graphics.setFont(probe.getFont());
    }

    @Override
    protected final void layoutChildren() {
        if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            stale = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            GraphicsContext graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, getWidth(), getHeight());
            graphics.save();
            graphics.setTextBaseline(VPos.CENTER);
            paint(graphics);
            graphics.restore();
        }
    }
}
