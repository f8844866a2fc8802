package wipeline.ui.control;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.scene.control.Button;
import javafx.scene.layout.Background;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.model.Kind;
import wipeline.model.Range;
import wipeline.model.Rgba;
import wipeline.model.Unit;
import wipeline.model.Value;

/** The colour picker: saturation and brightness, hue, alpha, hex, and the project's swatches. */
final class ColorMixer extends VBox {
    private final Changes<Value> changes;
    private final Pane square = Nodes.styled(new Pane(), "color-square");
    private final Region shading = Nodes.styled(new Region(), "shading");
    private final Pane hues = Nodes.styled(new Pane(), "color-strip", "hues");
    private final Pane alphas = Nodes.styled(new Pane(), "color-strip", "checkerboard");
    private final Region fade = new Region();
    private final Map<Pane, Circle> thumbs = new HashMap<>();
    private final TypingBar hex;
    private final NumberField opacity;
    // Kept apart from the colour, since grey has no hue and black no saturation.
    private double hue;
    private double saturation;
    private double brightness;
    private double alpha;

    ColorMixer(Rgba start, Changes<Value> changes, Optional<ColorField.Swatches> swatches) {
        this.changes = changes;
        hex = new TypingBar(typed -> changes.set(take(Rgba.parse(typed))));
        hex.setOnMouseClicked(_ -> hex.startTyping());
        opacity = new NumberField(
                new Kind.Scalar(Unit.PERCENT, Range.UNIT, Range.UNIT), changes.from(share -> mix(() -> alpha = share)));
        square.getChildren().add(shading);
        alphas.getChildren().add(fade);
        track(square, "Saturation and brightness", (across, down) -> {
            saturation = across;
            brightness = 1 - down;
        });
        track(hues, "Hue", (across, _) -> hue = 360 * across);
        track(alphas, "Opacity", (across, _) -> alpha = across);
        getStyleClass().add("color-mixer");
        getChildren()
                .addAll(
                        square,
                        hues,
                        alphas,
                        Nodes.styled(
                                new HBox(
                                        Nodes.growing(Nodes.described(hex, "Hex colour", "#rrggbb or #rrggbbaa")),
                                        Nodes.growing(Nodes.described(opacity, "Opacity", "Opacity"))),
                                "fields"));
        swatches.ifPresent(known -> getChildren()
                .addAll(
                        Nodes.label("Project swatches", "caption"),
                        fill(Nodes.styled(new FlowPane(), "swatches"), known)));
        take(start);
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        shading.setPrefSize(square.getWidth(), square.getHeight());
        fade.setPrefSize(alphas.getWidth(), alphas.getHeight());
        placeThumb(square, saturation, 1 - brightness);
        placeThumb(hues, hue / 360, 0.5);
        placeThumb(alphas, alpha, 0.5);
    }

    private FlowPane fill(FlowPane row, ColorField.Swatches swatches) {
        row.getChildren().clear();
        swatches.all().forEach((name, color) -> {
            Button button =
                    Nodes.tipped(Nodes.styled(new Button("", new ColorChip().show(color)), "chip-button"), name);
            button.setOnAction(_ -> {
                take(color);
                changes.set(new Value.Swatch(name));
            });
            row.getChildren().add(button);
        });
        row.getChildren().add(Nodes.iconButton(Material2AL.ADD, "Keep this colour as a swatch", () -> {
            swatches.add(color());
            fill(row, swatches);
        }));
        return row;
    }

    private void track(Pane area, String name, BiConsumer<Double, Double> set) {
        Circle thumb = Nodes.styled(new Circle(5), "color-thumb");
        thumb.setManaged(false);
        thumbs.put(area, thumb);
        area.getChildren().add(thumb);
        area.setAccessibleText(name);
        Drag.install(
                area,
                press -> Optional.of(Drag.of(
                                changes,
                                event -> mix(() -> set.accept(
                                        Range.UNIT.clamp(event.getX() / area.getWidth()),
                                        Range.UNIT.clamp(event.getY() / area.getHeight()))))
                        .startingAt(press)));
    }

    private void placeThumb(Pane area, double across, double down) {
        Circle thumb = requireNonNull(thumbs.get(area));
        thumb.setCenterX(across * area.getWidth());
        thumb.setCenterY(down * area.getHeight());
    }

    private Value take(Rgba color) {
        Color paint = ColorChip.toFx(color);
        return mix(() -> {
            hue = paint.getHue();
            saturation = paint.getSaturation();
            brightness = paint.getBrightness();
            alpha = color.alpha();
        });
    }

    private Value mix(Runnable change) {
        change.run();
        Rgba color = color();
        Color solid = Color.hsb(hue, saturation, brightness);
        square.setBackground(Background.fill(Color.hsb(hue, 1, 1)));
        fade.setBackground(Background.fill(new LinearGradient(
                0,
                0,
                1,
                0,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, solid.deriveColor(0, 1, 1, 0)),
                new Stop(1, solid))));
        hex.showText(color.hex().toUpperCase(Locale.ROOT), color.hex());
        opacity.show(alpha);
        requestLayout();
        return color;
    }

    /** Rounded to what a file holds. */
    private Rgba color() {
        Color paint = Color.hsb(hue, saturation, brightness);
        return Rgba.parse(new Rgba(paint.getRed(), paint.getGreen(), paint.getBlue(), alpha).hex());
    }
}
