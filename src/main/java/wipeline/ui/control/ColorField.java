package wipeline.ui.control;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.controlsfx.control.PopOver;
import wipeline.model.Rgba;
import wipeline.model.Value;

/** A colour as a chip, which opens the picker, and as hex or a swatch's name, which can be typed. */
public final class ColorField extends HBox {
    /** The project's named colours, as far as a picker deals with them. */
    public interface Swatches {
        Map<String, Rgba> all();

        void add(Rgba color);
    }

    private final ColorChip chip = new ColorChip();
    private final TypingBar text;
    private Rgba color = Rgba.WHITE;

    public ColorField(Changes<Value> changes, Optional<Swatches> swatches) {
        Predicate<String> isSwatch =
                name -> swatches.filter(known -> known.all().containsKey(name)).isPresent();
        text = new TypingBar(
                typed -> changes.set(isSwatch.test(typed.strip()) ? new Value.Swatch(typed.strip()) : parse(typed)));
        text.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && !text.isTyping()) {
                text.startTyping();
            }
        });
        text.setAccessibleText("Hex colour");
        Button open = Nodes.tipped(Nodes.styled(new Button("", chip), "chip-button"), "Pick a colour");
        open.setOnAction(_ -> Nodes.popOver(
                new ColorMixer(color, changes, swatches),
                open,
                open.localToScreen(-4, open.getHeight() / 2),
                PopOver.ArrowLocation.RIGHT_CENTER));
        getStyleClass().addAll("color-field", "fields");
        getChildren().addAll(open, Nodes.growing(text));
    }

    /** @param stored the colour itself, or the swatch that it comes from */
    public void show(Rgba shown, Value stored) {
        color = shown;
        chip.show(shown);
        String name = stored instanceof Value.Swatch(String swatch)
                ? swatch
                : shown.hex().toUpperCase(Locale.ROOT);
        text.showText(name, name);
    }

    /** Hex, or one of CSS's names. */
    private static Rgba parse(String typed) {
        try {
            Color web = Color.web(typed.strip());
            // Through hex, which is all that a file keeps.
            return Rgba.parse(new Rgba(web.getRed(), web.getGreen(), web.getBlue(), web.getOpacity()).hex());
        } catch (IllegalArgumentException _) {
            return Rgba.parse(typed);
        }
    }
}
