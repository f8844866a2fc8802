package wipeline.ui.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;
import wipeline.edit.Editor;
import wipeline.edit.KeyEdits;
import wipeline.edit.KeyRef;
import wipeline.edit.KeyTimes;
import wipeline.edit.ValueEdits;
import wipeline.model.Design;
import wipeline.model.Lists;
import wipeline.model.Property;
import wipeline.model.Timing;
import wipeline.ui.control.Drag;
import wipeline.ui.control.Drawing;
import wipeline.ui.control.Nodes;
import wipeline.ui.shell.Command;
import wipeline.ui.shell.Commands;
import wipeline.ui.shell.Gestures;

/** What the dope sheet and the curves have in common: selecting and dragging keys, and the grid behind them. */
abstract class KeySheet extends Drawing {
    static final double REACH = 7;

    /** A key, or several as one, where it is drawn. */
    record Spot(Point2D at, double progress, Set<KeyRef> keys) {}

    final Editor editor;
    final TimelineView view;

    KeySheet(Editor editor, Commands commands, TimelineView view, String... inks) {
        super(Stream.concat(
                        Stream.of("grid", "outside", "key", "selected", "accent", "marquee", "muted", "text"),
                        Stream.of(inks))
                .toArray(String[]::new));
        this.view = view;
        this.editor = editor;
        view.onChange(this::repaint);
        editor.watch(state -> List.of(state.design(), state.selection().keys()), _ -> repaint());
        Drag.install(
                this,
                press -> Optional.of(press)
                        .filter(MouseEvent::isPrimaryButtonDown)
                        .map(this::grab));
        Nodes.onContextMenu(this, request -> {
            Point2D point = new Point2D(request.getX(), request.getY());
            spotAt(point)
                    .filter(spot -> !selected().containsAll(spot.keys()))
                    .ifPresent(spot -> editor.selectKeys(spot.keys()));
            MenuItem easing =
                    Nodes.menuItem("Easing…", () -> EasingEditor.open(editor, selected(), this, localToScreen(point)));
            easing.setDisable(selected().isEmpty());
            return Lists.inserted(
                    commands.menuItems(
                            Command.EASE_KEYS,
                            Command.REVERSE_KEYS,
                            Command.CUT,
                            Command.COPY,
                            Command.PASTE,
                            Command.DELETE),
                    0,
                    easing);
        });
    }

    /** The keys drawn between two heights. */
    abstract Stream<Spot> spots(double top, double bottom);

    /** A grip of this sheet's own, which goes before keys. */
    abstract Optional<Drag> gripAt(MouseEvent press);

    /** The value whose row or curve is at a point. */
    abstract Optional<Property> propertyAt(Point2D point);

    abstract void paintKeys(GraphicsContext graphics, TimeAxis axis);

    /** How an upward or downward drag changes the keys, before they move in time. */
    Design raised(Design design, Spot grabbed, Set<KeyRef> keys, double pixels) {
        return design;
    }

    final Set<KeyRef> selected() {
        return editor.state().selection().keys();
    }

    @Override
    protected final void paint(GraphicsContext graphics) {
        TimeAxis axis = view.axisOf(this);
        Timing timing = editor.design().timing();
        use(graphics, "grid");
        axis.frames(timing, axis.frameStep(timing, 64))
                .forEach(frame -> graphics.fillRect(Math.floor(axis.xOf(timing.progressOf(frame))), 0, 1, getHeight()));
        use(graphics, "outside");
        graphics.fillRect(0, 0, Math.max(0, axis.xOf(view.loop.get().min())), getHeight());
        graphics.fillRect(axis.xOf(view.loop.get().max()), 0, getWidth(), getHeight());
        paintKeys(graphics, axis);
        use(graphics, "text");
        view.guide.get().ifPresent(progress -> graphics.fillRect(Math.floor(axis.xOf(progress)), 0, 1, getHeight()));
        use(graphics, "marquee");
        view.marquee
                .get()
                .ifPresent(box -> graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()));
    }

    private Optional<Spot> spotAt(Point2D point) {
        return spots(point.getY() - REACH, point.getY() + REACH)
                .filter(spot -> spot.at().distance(point) <= REACH + 1)
                .min(Comparator.comparingDouble(spot -> spot.at().distance(point)));
    }

    private Drag grab(MouseEvent press) {
        requestFocus();
        Point2D point = new Point2D(press.getX(), press.getY());
        return spotAt(point)
                .map(spot -> grabKeys(spot, press))
                .or(() -> gripAt(press))
                .orElseGet(() -> marquee(press).orClick(click -> clickBetweenKeys(point, click)));
    }

    private Drag grabKeys(Spot spot, MouseEvent press) {
        Set<KeyRef> before = selected();
        boolean wasSelected = before.containsAll(spot.keys());
        editor.selectKeys(press.isShiftDown() || wasSelected ? union(before, spot.keys().stream()) : spot.keys());
        Set<KeyRef> keys = selected();
        if (!view.curves.get()) {
            view.picked.set(
                    spot.keys().stream().map(KeyRef::property).distinct().toList());
        }
        TimeAxis axis = view.axisOf(this);
        Snapping snapping = new Snapping(editor.state(), view, axis, keys, true);
        return Gestures.drag(editor, press.isAltDown() ? "Copy keys" : "Move keys", (gesture, event) -> {
                    double shift =
                            snapping.snap(spot.progress() + (event.getX() - press.getX()) / axis.pixelsPerUnit(), event)
                                    - spot.progress();
                    gesture.previewKeys(design -> KeyEdits.move(
                            event.isAltDown() ? design : raised(design, spot, keys, press.getY() - event.getY()),
                            keys,
                            shift,
                            event.isAltDown()));
                })
                .orClick(click -> {
                    if (click.getClickCount() == 2) {
                        editor.seek(spot.progress());
                    }
                    if (wasSelected) {
                        editor.selectKeys(
                                click.isShiftDown()
                                        ? before.stream()
                                                .filter(key -> !spot.keys().contains(key))
                                                .collect(Collectors.toSet())
                                        : spot.keys());
                    }
                });
    }

    private Drag marquee(MouseEvent press) {
        Set<KeyRef> kept = press.isShiftDown() ? selected() : Set.of();
        return Gestures.drag(editor, "Select keys", (_, event) -> {
            Rectangle2D box = new Rectangle2D(
                    Math.min(press.getX(), event.getX()),
                    Math.min(press.getY(), event.getY()),
                    Math.abs(event.getX() - press.getX()),
                    Math.abs(event.getY() - press.getY()));
            view.marquee.set(Optional.of(box));
            editor.selectKeys(union(
                    kept,
                    spots(box.getMinY(), box.getMaxY())
                            .filter(spot -> box.contains(spot.at()))
                            .flatMap(spot -> spot.keys().stream())));
        });
    }

    /** A double click sets a key, and a click on the segment after the one selected key opens its easing. */
    private void clickBetweenKeys(Point2D point, MouseEvent click) {
        Design design = editor.design();
        double progress = design.timing().snapped(view.axisOf(this).progressAt(point.getX()));
        Optional<Property> property = propertyAt(point);
        property.filter(_ -> !view.curves.get()).ifPresent(row -> view.picked.set(List.of(row)));
        if (property.isPresent() && click.getClickCount() == 2) {
            editor.apply(
                    "Key " + property.get().parameter().label(),
                    before -> ValueEdits.key(before, property.get(), progress));
            editor.selectKeys(
                    editor
                            .design()
                            .track(property.get())
                            .flatMap(track -> KeyTimes.keyAt(editor.design(), track, progress))
                            .stream()
                            .map(key -> new KeyRef(property.get(), key.time()))
                            .collect(Collectors.toSet()));
            return;
        }
        Optional<KeyRef> segment = property.flatMap(own -> design.track(own).flatMap(track -> {
            int index = track.indexBefore(KeyTimes.timeOf(design, track, progress));
            return index >= 0 && index + 1 < track.keys().size()
                    ? Optional.of(new KeyRef(own, track.keys().get(index).time()))
                    : Optional.empty();
        }));
        editor.selectKeys(segment.stream().collect(Collectors.toSet()));
        segment.ifPresent(key -> openEasingUnlessClickedAgain(key, localToScreen(point)));
    }

    private void openEasingUnlessClickedAgain(KeyRef key, Point2D screen) {
        PauseTransition doubleClickTime = new PauseTransition(Duration.millis(280));
        doubleClickTime.setOnFinished(_ -> {
            if (selected().equals(Set.of(key)) && !isPressed()) {
                EasingEditor.open(editor, Set.of(key), this, screen);
            }
        });
        doubleClickTime.play();
    }

    private static Set<KeyRef> union(Set<KeyRef> first, Stream<KeyRef> second) {
        return Stream.concat(first.stream(), second).collect(Collectors.toSet());
    }
}
