package wipeline.ui.viewport;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import wipeline.edit.Editor;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Rgba;
import wipeline.model.View;
import wipeline.ui.control.ColorChip;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.Segments;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;

/** The controls under the picture: the view, the colour read-out, comparing, the shape and the zoom. */
final class ViewBar extends HBox {

    private static final double ROOMY_WIDTH = 480;

    private final ColorChip chip = new ColorChip();
    private final Label readOut = Nodes.label("", "read-out");

    ViewBar(Editor editor, Commands commands, ViewSettings settings) {
        Map<View, Command> commandOf = Stream.of(View.values())
                .collect(Collectors.toMap(view -> view, view -> Command.valueOf("VIEW_" + view.name())));
        commandOf.forEach((view, command) ->
                commands.bindChecked(command, () -> settings.view.get() == view, () -> settings.view.set(view)));
        Segments<View> views = new Segments<>(
                List.of(View.values()),
                view -> {
                    Command command = requireNonNull(commandOf.get(view));
                    return Nodes.tipped(new ToggleButton(command.label()), Commands.tipOf(command));
                },
                settings.view::set);
        settings.view.subscribe(views::show);

        MenuButton shape = Nodes.menuButton("", () -> shapeMenu(editor, settings));
        Nodes.described(shape, "Preview as", "Preview in other shapes, or beside another transition.");
        MenuButton zoom = Nodes.described(
                Nodes.menuButton(
                        "",
                        () -> commands.menuItems(
                                Command.FIT_VIEW,
                                Command.ACTUAL_PIXELS,
                                Command.ZOOM_IN,
                                Command.ZOOM_OUT,
                                Command.SAFE_AREAS,
                                Command.ON_CHECKERBOARD,
                                Command.ON_WHITE,
                                Command.ON_BLACK)),
                "Zoom",
                "Zoom, safe areas, and what shows through transparency.");
        Runnable label = () -> {
            shape.setText(
                    settings.compared.get().isPresent()
                            ? "Compare"
                            : settings.aspect.get().label());
            zoom.setText(settings.zoom
                    .get()
                    .map(closer -> Math.round(100 * closer.scale()) + " %")
                    .orElse("Fit"));
        };
        settings.onChange(label);
        label.run();
        readOut.setMinWidth(0);
        for (MenuButton button : List.of(shape, zoom)) {
            button.setMinWidth(USE_PREF_SIZE);
            // Beside the code panel in a small window there is no room, and they would be cut in half.
            button.visibleProperty().bind(widthProperty().greaterThan(ROOMY_WIDTH));
            button.managedProperty().bind(button.visibleProperty());
        }
        setMinWidth(0);
        getStyleClass().add("view-bar");
        getChildren().addAll(views, Nodes.spacer(), readOut, shape, zoom);
    }

    void showColor(Optional<Color> color) {
        Optional<Rgba> rgba =
                color.map(under -> new Rgba(under.getRed(), under.getGreen(), under.getBlue(), under.getOpacity()));
        readOut.setGraphic(rgba.map(chip::show).orElse(null));
        readOut.setText(rgba.map(under -> under.hex().toUpperCase(Locale.ROOT)).orElse(""));
    }

    private static List<MenuItem> shapeMenu(Editor editor, ViewSettings settings) {
        List<MenuItem> items = new ArrayList<>();
        for (Aspect aspect : Aspect.values()) {
            items.add(Nodes.menuItem(aspect.label(), () -> {
                settings.compared.set(Optional.empty());
                settings.aspect.set(aspect);
            }));
        }
        Design design = editor.design();
        items.add(new SeparatorMenuItem());
        Lists.without(design.project().transitions(), design.index())
                .forEach(other -> items.add(Nodes.menuItem("Compare with " + other.name(), () -> {
                    settings.aspect.set(Aspect.CANVAS);
                    settings.compared.set(Optional.of(other.name()));
                })));
        return items;
    }
}
