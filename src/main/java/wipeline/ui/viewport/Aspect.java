package wipeline.ui.viewport;

import java.util.List;
import java.util.stream.Stream;
import wipeline.model.Canvas;
import wipeline.model.Size;

/** The shapes that a design can be previewed in. */
enum Aspect {
    CANVAS("Canvas", 0),
    WIDE("16:9", 16.0 / 9),
    ULTRAWIDE("21:9", 21.0 / 9),
    TALL("9:16", 9.0 / 16),
    PHONE("9:19.5", 9 / 19.5),
    SQUARE("1:1", 1),
    ALL("All shapes", 0);

    private final String label;
    private final double ratio;

    Aspect(String label, double ratio) {
        this.label = label;
        this.ratio = ratio;
    }

    String label() {
        return label;
    }

    /** Each as tall as the canvas, since lengths in pixels count at that height. */
    List<Size> sizesFor(Size canvas) {
        return switch (this) {
            case CANVAS -> List.of(canvas);
            case ALL ->
                Stream.of(WIDE, SQUARE, TALL, ULTRAWIDE, PHONE)
                        .flatMap(aspect -> aspect.sizesFor(canvas).stream())
                        .toList();
            default -> List.of(Size.of(canvas.height() * ratio, canvas.height()).atMost(Canvas.LONGEST_SIDE));
        };
    }
}
