package wipeline.ui.inspector;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.Editor;
import wipeline.edit.SwatchEdits;
import wipeline.model.Lists;
import wipeline.model.Rgba;
import wipeline.ui.control.ColorField;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Gestures;

/** The rows for the project's named colours, and for the sets of them that a batch goes through. */
record SwatchControls(Editor editor, Dialogs dialogs) {
    Shown swatch(String name) {
        ColorField field = new ColorField(
                Gestures.changes(
                        editor,
                        "Change swatch " + name,
                        (design, color) -> SwatchEdits.set(design, name, (Rgba) color)),
                Optional.empty());
        HBox buttons = Nodes.styled(
                new HBox(
                        Nodes.iconButton(
                                Material2AL.EDIT,
                                "Rename swatch",
                                () -> dialogs.askName(
                                        "Rename swatch",
                                        name,
                                        renamed -> editor.apply(
                                                "Rename swatch", design -> SwatchEdits.rename(design, name, renamed)))),
                        Nodes.iconButton(
                                Material2AL.CLOSE,
                                "Delete swatch",
                                () -> editor.apply("Delete swatch", design -> SwatchEdits.delete(design, name)))),
                "key-buttons");
        return new Shown(
                row(name, field, buttons),
                state -> Optional.ofNullable(state.design().project().swatches().get(name))
                        .ifPresent(color -> field.show(color, color)));
    }

    Shown sets(List<String> names) {
        MenuButton menu = Nodes.menuButton(
                names.isEmpty() ? "None" : String.join(", ", names),
                () -> Stream.of(
                                Stream.of(Nodes.menuItem(
                                        "Keep these colours as a set…",
                                        () -> dialogs.askName(
                                                "Name the set",
                                                Lists.freeName("Colourway", names),
                                                name -> editor.apply(
                                                        "Keep a swatch set",
                                                        design -> SwatchEdits.keepSet(design, name))))),
                                names.stream()
                                        .map(name -> Nodes.menuItem(
                                                "Use " + name,
                                                () -> editor.apply(
                                                        "Use " + name,
                                                        design -> design.withProject(
                                                                design.project().inColorsOf(name))))),
                                names.stream()
                                        .map(name -> Nodes.menuItem(
                                                "Delete " + name,
                                                () -> editor.apply(
                                                        "Delete " + name,
                                                        design -> SwatchEdits.deleteSet(design, name)))))
                        .flatMap(items -> items)
                        .toList());
        menu.setMaxWidth(Double.MAX_VALUE);
        return Shown.fixed(row(
                "Sets",
                Nodes.described(menu, "Swatch sets", "Colourways: a batch export makes one version for each."),
                Nodes.styled(new HBox(), "key-buttons")));
    }

    private static HBox row(String label, Node control, Node buttons) {
        return Nodes.styled(new HBox(Nodes.label(label, "row-label"), Nodes.growing(control), buttons), "row");
    }
}
