package wipeline.ui.control;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.css.Styleable;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import javafx.util.Duration;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the small nodes that every panel needs. */
public final class Nodes {
    private Nodes() {}

    public static <T extends Styleable> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** Text that wraps, and takes the height that it needs. */
    public static Label note(String text, String... styleClasses) {
        Label note = styled(label(text, "note"), styleClasses);
        note.setMinHeight(Region.USE_PREF_SIZE);
        return note;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Hides it and gives up its room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    public static void setState(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** A name for screen readers, and a hint for them and the status bar. */
    public static <T extends Node> T described(T node, String name, String hint) {
        node.setAccessibleText(name);
        node.setAccessibleHelp(hint);
        return node;
    }

    public static <T extends Control> T tipped(T control, String name) {
        Tooltip tooltip = new Tooltip(name);
        tooltip.setShowDelay(Duration.millis(400));
        control.setTooltip(tooltip);
        return described(control, name, name);
    }

    public static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = tipped(styled(new Button("", new FontIcon(icon)), "icon-button"), name);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMnemonicParsing(false);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static MenuItem menuItem(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    /** A button whose menu is made each time it opens. */
    public static MenuButton menuButton(String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text);
        button.setMnemonicParsing(false);
        button.addEventFilter(MenuButton.ON_SHOWING, _ -> button.getItems().setAll(items.get()));
        return button;
    }

    public static void onContextMenu(Node node, Function<ContextMenuEvent, List<MenuItem>> items) {
        node.setOnContextMenuRequested(event -> {
            event.consume();
            new ContextMenu(items.apply(event).toArray(MenuItem[]::new))
                    .show(node.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
    }

    /** Opens a panel beside a point of the screen, and closes it on a click elsewhere. */
    public static PopOver popOver(Node content, Node owner, Point2D screen, PopOver.ArrowLocation side) {
        PopOver popOver = new PopOver(content);
        popOver.getRoot().getStylesheets().clear();
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(side);
        popOver.setAutoFix(true);
        popOver.show(owner, screen.getX(), screen.getY());
        return popOver;
    }

    /** Keeps what is drawn inside a region's bounds. */
    public static <T extends Region> T clipped(T region) {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(region.widthProperty());
        clip.heightProperty().bind(region.heightProperty());
        region.setClip(clip);
        return region;
    }
}
