package wipeline.ui.inspector;

import static java.util.Objects.requireNonNullElseGet;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import wipeline.edit.EditorState;
import wipeline.edit.Selection;
import wipeline.model.Asset;
import wipeline.model.Effect;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Stack;
import wipeline.model.Words;
import wipeline.ui.control.Nodes;
import wipeline.ui.control.Segments;
import wipeline.ui.project.Importer;
import wipeline.ui.project.MaskImporter;
import wipeline.ui.shell.Workspace;

/** Lays out the lines for whatever is selected, and keeps their values current. */
public final class InspectorPanel extends VBox {
    private final Workspace workspace;
    private final VBox column = Nodes.styled(new VBox(), "lines");
    private final ScrollPane scroller = new ScrollPane(column);
    private final Segments<Page> pages =
            Segments.labelled(List.of(Page.values()), page -> Words.label(Words.id(page)), this::turnTo);
    private final Set<String> closed = new HashSet<>(Set.of("Compositing"));
    private final StackControls stacks;
    private Map<Line, Shown> shown = Map.of();
    private List<Line> lines = List.of();
    private Page page = Page.TRANSITION;
    private Optional<Owner> lastItem = Optional.empty();

    public InspectorPanel(Workspace workspace, ObservableList<Effect> effects) {
        this.workspace = workspace;
        stacks = new StackControls(workspace.editor(), workspace.commands(), effects);
        scroller.setFitToWidth(true);
        // The skin keeps its content as one picture, and so would paint every line again for one changed number.
        scroller.skinProperty().subscribe(() -> scroller.lookup(".viewport").setCache(false));
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        pages.setMaxWidth(Double.MAX_VALUE);
        getStyleClass().addAll("panel", "inspector");
        getChildren().addAll(Nodes.styled(new HBox(Nodes.growing(pages)), "panel-header"), Nodes.growing(scroller));
        workspace.editor().watch(state -> state.selection().owner(), owner -> {
            page = Page.of(owner);
            lastItem = page == Page.ITEM ? Optional.of(owner) : lastItem;
        });
        takeMasks();
        workspace.editor().watch(this::show);
        workspace.editor().watch(state -> state.selection().owner(), this::scrollTo);
    }

    /** The whole page takes the drop, since Masks may be folded or scrolled away. */
    private void takeMasks() {
        setOnDragOver(event -> {
            if (page == Page.TRANSITION && MaskImporter.takes(Importer.filesOf(event.getDragboard()))) {
                event.acceptTransferModes(TransferMode.COPY);
                Nodes.setState(this, "drop", true);
            }
        });
        setOnDragExited(_ -> Nodes.setState(this, "drop", false));
        setOnDragDropped(event -> {
            new MaskImporter(workspace)
                    .drop(Importer.filesOf(event.getDragboard()).getFirst());
            event.setDropCompleted(true);
        });
    }

    /** A part that was just added may lie below the panel's edge. */
    private void scrollTo(Owner owner) {
        column.getChildren().stream()
                .filter(line -> owner.equals(line.getUserData()))
                .findFirst()
                .ifPresent(title -> {
                    scroller.applyCss();
                    scroller.layout();
                    double room = scroller.getViewportBounds().getHeight();
                    double hidden = column.getHeight() - room;
                    if (hidden > 0 && title.getBoundsInParent().getMaxY() > scroller.getVvalue() * hidden + room) {
                        scroller.setVvalue(Math.min(1, (title.getLayoutY() - room / 4) / hidden));
                    }
                });
    }

    private void turnTo(Page wanted) {
        workspace
                .editor()
                .select(Selection.of(
                        switch (wanted) {
                            case TRANSITION -> Owner.Single.TRANSITION;
                            case ITEM -> lastItem.orElse(Owner.Single.TRANSITION);
                            case PROJECT -> Owner.Single.CAMERA;
                        }));
        page = wanted;
        scroller.setVvalue(0);
        show(workspace.editor().state());
    }

    private void show(EditorState state) {
        pages.show(page);
        List<Line> wanted = page.lines(state.design(), state.selection().owner(), closed);
        if (!wanted.equals(lines)) {
            lines = wanted;
            Map<Line, Shown> before = shown;
            shown = new LinkedHashMap<>();
            lines.forEach(line -> shown.put(line, requireNonNullElseGet(before.get(line), () -> build(line))));
            column.getChildren().setAll(shown.values().stream().map(Shown::node).toList());
        }
        List.copyOf(shown.values()).forEach(line -> line.update().accept(state));
    }

    private Shown build(Line line) {
        return switch (line) {
            case Line.Heading heading -> Shown.fixed(heading(heading));
            case Line.Field(Property property) -> PropertyRow.build(workspace, property);
            case Line.PartTitle title -> stacks.title(title);
            case Line.Unused unused -> Shown.fixed(stacks.unused(unused));
            case Line.Filmstrip(Owner owner, Asset clip) ->
                Filmstrip.build(workspace.editor(), workspace.kit(), owner, clip);
            case Line.Swatch(String name) -> new SwatchControls(workspace.editor(), workspace.dialogs()).swatch(name);
            case Line.SwatchSets(List<String> names) ->
                new SwatchControls(workspace.editor(), workspace.dialogs()).sets(names);
            case Line.Note(String text) -> Shown.fixed(Nodes.note(text));
        };
    }

    private Node heading(Line.Heading heading) {
        Button fold = Nodes.styled(
                Nodes.button(heading.title(), () -> {
                    if (!closed.remove(heading.title())) {
                        closed.add(heading.title());
                    }
                    show(workspace.editor().state());
                }),
                "fold");
        fold.setGraphic(new FontIcon(heading.open() ? Material2AL.ARROW_DROP_DOWN : Material2AL.ARROW_RIGHT));
        HBox row = Nodes.styled(new HBox(fold, Nodes.spacer()), "heading");
        Nodes.setState(row, "masks", heading.adds().contains(Stack.MASKS));
        heading.adds()
                .forEach(stack -> row.getChildren().add(stacks.addButton(stack, () -> closed.remove(heading.title()))));
        if (page == Page.TRANSITION && heading.title().equals(Page.CONTROLS)) {
            row.getChildren().add(new ControlMenu(workspace.editor(), workspace.dialogs()).addButton());
        }
        return row;
    }
}
