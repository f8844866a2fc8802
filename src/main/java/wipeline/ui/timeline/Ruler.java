package wipeline.ui.timeline;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import wipeline.check.Cover;
import wipeline.edit.Editor;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Marker;
import wipeline.model.Range;
import wipeline.model.Timing;
import wipeline.render.Measurements;
import wipeline.render.RenderWorker;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Drawing;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Derived;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Gestures;
import wipeline.ui.shell.SharedView;

/** Times, markers and the loop range, above a strip of how much of the picture has changed. Dragging scrubs. */
final class Ruler extends Drawing {
    private static final double SCALE_HEIGHT = 24;
    private static final double REACH = 6;

    private final Dialogs dialogs;
    private final SharedView shared;
    private final Editor editor;
    private final TimelineView view;
    private List<Double> areas = List.of();

    Ruler(
            Editor editor,
            Commands commands,
            Dialogs dialogs,
            SharedView shared,
            TimelineView view,
            RenderWorker worker) {
        super("muted", "tick", "area", "accent", "marker", "covered", "cover-note");
        this.dialogs = dialogs;
        this.shared = shared;
        this.view = view;
        this.editor = editor;
        Nodes.described(
                Nodes.styled(this, "ruler"),
                "Ruler",
                "Drag to scrub · Shift to snap to keys · M adds a marker · B and N set the loop");
        Derived<Design, List<Double>> measured = new Derived<>(
                Duration.millis(350),
                design -> worker.submit(renderer -> Measurements.areaChanged(renderer, design)),
                result -> {
                    areas = result;
                    repaint();
                });
        shared.afterFirstPicture(() -> editor.watch(state -> {
            if (!state.inGesture()) {
                measured.request(state.design());
            }
        }));
        editor.watch(
                state -> List.of(
                        state.design().timing(), state.design().transition().markers()),
                _ -> repaint());
        Stream.of(view.visible, view.loop, view.format, shared.cover())
                .forEach(property -> property.addListener((_, _, _) -> repaint()));
        Drag.install(
                this,
                press -> Optional.of(press)
                        .filter(MouseEvent::isPrimaryButtonDown)
                        .map(this::grab));
        Nodes.onContextMenu(
                this,
                request -> markerAt(request.getX(), request.getY())
                        .map(marker -> List.of(
                                Nodes.menuItem("Rename marker…", () -> rename(marker)),
                                Nodes.menuItem(
                                        "Delete marker",
                                        () -> editor.apply("Delete marker", replacing(marker, List.of())))))
                        .orElseGet(() -> commands.menuItems(
                                Command.ADD_MARKER,
                                Command.LOOP_START,
                                Command.LOOP_END,
                                Command.LOOP_ALL,
                                Command.FIT_TIMELINE)));
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        TimeAxis axis = view.axisOf(this);
        Timing timing = editor.design().timing();
        use(graphics, "area");
        graphics.beginPath();
        graphics.moveTo(axis.xOf(0), getHeight());
        for (int i = 0; i < areas.size(); i++) {
            graphics.lineTo(
                    axis.xOf(i / (areas.size() - 1.0)), getHeight() - areas.get(i) * (getHeight() - SCALE_HEIGHT - 3));
        }
        graphics.lineTo(axis.xOf(1), getHeight());
        graphics.fill();
        shared.cover().get().ifPresent(cover -> paintCover(graphics, axis, cover));

        int labelled = axis.frameStep(timing, view.format.get() == TimeFormat.FRAMES ? 64 : 84);
        use(graphics, "tick");
        axis.frames(timing, axis.frameStep(timing, 7))
                .forEach(frame ->
                        graphics.fillRect(Math.floor(axis.xOf(timing.progressOf(frame))), SCALE_HEIGHT - 5, 1, 5));
        use(graphics, "muted");
        axis.frames(timing, labelled).forEach(frame -> {
            double x = Math.floor(axis.xOf(timing.progressOf(frame)));
            graphics.fillRect(x, SCALE_HEIGHT - 13, 1, 13);
            graphics.fillText(view.format.get().show(frame, timing.rate()), x + 4, 10);
        });

        Range loop = view.loop.get();
        if (!loop.equals(Range.UNIT)) {
            use(graphics, "accent");
            graphics.fillRect(axis.xOf(loop.min()), 0, loop.span() * axis.pixelsPerUnit(), 3);
            DoubleStream.of(loop.min(), loop.max()).forEach(end -> graphics.fillRect(axis.xOf(end) - 1.5, 0, 3, 10));
        }
        use(graphics, "marker");
        for (Marker marker : editor.design().transition().markers()) {
            double x = axis.xOf(marker.time());
            graphics.fillPolygon(
                    new double[] {x, x + 5, x + 5, x - 5, x - 5},
                    DoubleStream.of(2, 7, 15, 15, 7).map(y -> SCALE_HEIGHT + y).toArray(),
                    5);
            graphics.fillText(marker.name(), x + 9, SCALE_HEIGHT + 9);
        }
    }

    private void paintCover(GraphicsContext graphics, TimeAxis axis, Cover cover) {
        Timing timing = editor.design().timing();
        double left = axis.xOf(timing.progressOf(cover.firstFrame()));
        double right = axis.xOf(timing.progressOf(cover.lastFrame()));
        double height = getHeight() - SCALE_HEIGHT - 3;
        use(graphics, "covered");
        graphics.fillRect(left, SCALE_HEIGHT + 3, right - left, height);
        use(graphics, "cover-note");
        double middle = Math.floor((left + right) / 2);
        graphics.fillRect(middle, SCALE_HEIGHT + 3, 1, height);
        graphics.fillText(
                "Covered · cut at " + cover.middleMillis(timing.rate()) + " ms",
                middle + 6,
                SCALE_HEIGHT + 3 + height / 2);
    }

    private Drag grab(MouseEvent press) {
        TimeAxis axis = view.axisOf(this);
        Optional<Marker> marker = markerAt(press.getX(), press.getY());
        Snapping snapping = new Snapping(editor.state(), view, axis, Set.of(), marker.isPresent());
        if (marker.isPresent()) {
            return Gestures.drag(
                            editor,
                            "Move marker",
                            (gesture, event) -> gesture.preview(replacing(
                                    marker.get(),
                                    List.of(new Marker(
                                            Decimals.rounded(snapping.snap(axis.progressAt(event.getX()), event), 6),
                                            marker.get().name())))))
                    .orClick(click -> {
                        if (click.getClickCount() == 2) {
                            rename(marker.get());
                        } else {
                            editor.seek(marker.get().time());
                        }
                    });
        }
        Range loop = view.loop.get();
        OptionalDouble otherEnd = DoubleStream.of(loop.min(), loop.max())
                .filter(end ->
                        !loop.equals(Range.UNIT) && press.getY() < 12 && Math.abs(axis.xOf(end) - press.getX()) < REACH)
                .map(end -> end == loop.min() ? loop.max() : loop.min())
                .findFirst();
        if (otherEnd.isPresent()) {
            return Drag.of(
                    event -> {
                        double end = editor.design().timing().snapped(axis.progressAt(event.getX()));
                        if (end != otherEnd.getAsDouble()) {
                            view.loop.set(new Range(
                                    Math.min(end, otherEnd.getAsDouble()), Math.max(end, otherEnd.getAsDouble())));
                        }
                    },
                    () -> {},
                    () -> view.loop.set(loop));
        }
        return Gestures.drag(editor, "Scrub", (gesture, event) -> {
                    double progress = axis.progressAt(event.getX());
                    gesture.scrub(event.isShiftDown() ? snapping.snap(progress, event) : progress);
                })
                .startingAt(press);
    }

    private Optional<Marker> markerAt(double x, double y) {
        TimeAxis axis = view.axisOf(this);
        return editor.design().transition().markers().stream()
                .filter(marker -> y > SCALE_HEIGHT && Math.abs(axis.xOf(marker.time()) - x) <= REACH)
                .findFirst();
    }

    private void rename(Marker marker) {
        dialogs.askName(
                "Name the marker",
                marker.name(),
                name -> editor.apply("Rename marker", replacing(marker, List.of(new Marker(marker.time(), name)))));
    }

    private static UnaryOperator<Design> replacing(Marker marker, List<Marker> replacement) {
        return design -> design.mapTransition(transition -> transition.withMarkers(Lists.joined(
                Lists.without(transition.markers(), transition.markers().indexOf(marker)), replacement)));
    }
}
