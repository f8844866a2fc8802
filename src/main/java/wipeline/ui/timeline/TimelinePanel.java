package wipeline.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.model.Design;
import wipeline.model.Property;
import wipeline.render.RenderWorker;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Nodes;
import wipeline.ui.project.Importer;
import wipeline.ui.shell.Workspace;

/** Puts the timeline's parts together, and scrolls and zooms them as one. */
public final class TimelinePanel extends VBox {
    private static final double WHEEL_ZOOM = 1.25;

    private final Editor editor;
    private final TimelineView view = new TimelineView();
    private final Group playhead = new Group();
    private final StackPane sheets;
    private final ScrollBar scrollBar = new ScrollBar();

    public TimelinePanel(Workspace workspace, Importer importer, RenderWorker worker) {
        editor = workspace.editor();
        new TimelineCommands(workspace.editor(), workspace.commands(), workspace.view(), view)
                .bind(importer::pasteFromSystem);
        workspace.editor().watch(EditorState::design, _ -> listRows());
        view.collapsed.subscribe(_ -> listRows());

        DopeSheet dopeSheet = new DopeSheet(workspace.editor(), workspace.commands(), view);
        CurveSheet curveSheet = new CurveSheet(workspace.editor(), workspace.commands(), view);
        sheets = Nodes.growing(new StackPane());
        view.curves.subscribe(curves -> sheets.getChildren().setAll(curves ? curveSheet : dopeSheet));
        SoundStrip sound = new SoundStrip(workspace.editor(), workspace.jobs(), workspace.kit(), view);
        HoldStrip hold = new HoldStrip(editor, view);
        VBox tracks = Nodes.clipped(Nodes.styled(
                new VBox(
                        new Ruler(
                                workspace.editor(),
                                workspace.commands(),
                                workspace.dialogs(),
                                workspace.view(),
                                view,
                                worker),
                        hold,
                        sound,
                        sheets,
                        playhead),
                "tracks"));
        RowHeaders headers = Nodes.growing(new RowHeaders(workspace.editor(), view));
        VBox names = Nodes.styled(
                new VBox(
                        Nodes.label("Area changed", "area-label"),
                        labelOf(hold, "Cover and wait"),
                        labelOf(sound, "Sound"),
                        headers),
                "names");
        scrollBar.setOrientation(Orientation.VERTICAL);
        scrollBar.setAccessibleText("Scroll the rows");
        getStyleClass().addAll("panel", "timeline");
        getChildren()
                .addAll(
                        new TransportBar(
                                workspace.editor(),
                                workspace.commands(),
                                workspace.view(),
                                view,
                                new Transport(
                                        workspace.editor(),
                                        workspace.view(),
                                        view,
                                        workspace.kit().media())),
                        Nodes.growing(new HBox(names, Nodes.growing(tracks), scrollBar)));

        buildPlayhead(tracks);
        headers.setOnScroll(wheel -> scrollRows(wheel.getDeltaY()));
        tracks.setOnScroll(this::wheel);
        Drag.install(tracks, press -> {
            TimeAxis axis = view.axisOf(sheets);
            return Optional.of(Drag.of(
                            event -> view.visible.set(axis.panned(event.getX() - press.getX())),
                            () -> {},
                            () -> view.visible.set(axis.visible())))
                    .filter(_ -> press.isMiddleButtonDown());
        });
        scrollBar.valueProperty().subscribe(value -> view.scrolled.set(Math.rint(value.doubleValue())));
        sheets.heightProperty().subscribe(_ -> fitScrollBar());
        view.rows.subscribe(_ -> fitScrollBar());
        workspace.editor().watch(EditorState::inGesture, _ -> {
            view.guide.set(OptionalDouble.empty());
            view.marquee.set(Optional.empty());
        });
    }

    private static Label labelOf(Node strip, String text) {
        Label label = Nodes.label(text, "strip-label");
        strip.visibleProperty().subscribe(shown -> Nodes.show(label, shown));
        return label;
    }

    private void listRows() {
        Design design = editor.design();
        List<Row> rows = Row.listFor(design, view.collapsed.get());
        if (!rows.equals(view.rows.get())) {
            view.rows.set(rows);
        }
        Set<Property> listed =
                rows.stream().flatMap(row -> row.properties().stream()).collect(Collectors.toSet());
        List<Property> picked =
                view.picked.get().stream().filter(listed::contains).toList();
        if (picked.size() < view.picked.get().size()) {
            view.picked.set(picked.isEmpty() ? List.of(Property.CUT) : picked);
        }
    }

    /** A node of its own, so that scrubbing repaints a thin line and not the sheets. */
    private void buildPlayhead(Region tracks) {
        Rectangle line = new Rectangle(-1, 0, 2, 0);
        line.heightProperty().bind(tracks.heightProperty());
        playhead.getChildren()
                .addAll(
                        Nodes.styled(line, "playhead"),
                        Nodes.styled(new Polygon(-6, 0, 6, 0, 6, 10, 0, 16, -6, 10), "playhead"));
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        Runnable place =
                () -> playhead.setTranslateX(Math.rint(view.axisOf(sheets).xOf(editor.progress())));
        editor.watch(_ -> place.run());
        view.visible.subscribe(_ -> place.run());
        sheets.widthProperty().subscribe(_ -> place.run());
    }

    private void wheel(ScrollEvent wheel) {
        TimeAxis axis = view.axisOf(sheets);
        boolean overRuler = wheel.getY() < sheets.getLayoutY();
        if (wheel.getDeltaX() != 0) {
            view.visible.set(axis.panned(wheel.getDeltaX()));
        } else if (wheel.isShortcutDown() || overRuler || view.curves.get()) {
            view.visible.set(axis.zoomed(
                    Math.pow(WHEEL_ZOOM, wheel.getDeltaY() / 40),
                    wheel.getX(),
                    4 * editor.design().timing().progressOf(1)));
        } else {
            scrollRows(wheel.getDeltaY());
        }
    }

    private void scrollRows(double pixels) {
        scrollBar.setValue(Math.clamp(scrollBar.getValue() - pixels, 0, scrollBar.getMax()));
    }

    private void fitScrollBar() {
        double content = view.rows.get().size() * Row.HEIGHT;
        double hidden = Math.max(0, content - sheets.getHeight());
        scrollBar.setMax(hidden);
        scrollBar.setVisibleAmount(hidden * sheets.getHeight() / Math.max(1, content));
        scrollBar.setUnitIncrement(Row.HEIGHT);
        scrollBar.setVisible(hidden > 0);
        scrollRows(0);
    }
}
