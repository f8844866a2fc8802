package wipeline.ui.timeline;

import java.util.Comparator;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javafx.scene.input.MouseEvent;
import wipeline.edit.EditorState;
import wipeline.edit.KeyRef;
import wipeline.edit.KeyTimes;
import wipeline.model.Design;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Timing;

/** Pulls a dragged time to keys, markers and the playhead, or else to a frame. The shortcut key bypasses it. */
final class Snapping {
    private static final double REACH = 6;

    private final TimelineView view;
    private final Timing timing;
    private final double reach;
    private final NavigableSet<Double> targets = new TreeSet<>();

    /** @param moving keys that are being dragged, and so are nothing to snap to */
    Snapping(EditorState state, TimelineView view, TimeAxis axis, Set<KeyRef> moving, boolean toPlayhead) {
        this.view = view;
        Design design = state.design();
        timing = design.timing();
        reach = REACH / axis.pixelsPerUnit();
        for (Property property : KeyTimes.animated(design)) {
            design.track(property)
                    .ifPresent(track -> track.keys().stream()
                            .filter(key -> !moving.contains(new KeyRef(property, key.time())))
                            .forEach(key -> targets.add(KeyTimes.progressOf(design, track, key.time()))));
        }
        design.transition().markers().forEach(marker -> targets.add(marker.time()));
        if (toPlayhead) {
            targets.add(state.progress());
        }
    }

    double snap(double progress, MouseEvent event) {
        double place = Range.UNIT.clamp(progress);
        boolean on = view.snaps.get() != event.isShortcutDown();
        OptionalDouble target = Stream.of(targets.floor(place), targets.ceiling(place))
                .filter(near -> on && near != null && Math.abs(near - place) < reach)
                .min(Comparator.comparingDouble(near -> Math.abs(near - place)))
                .stream()
                .mapToDouble(near -> near)
                .findFirst();
        view.guide.set(target);
        return target.orElse(on ? timing.snapped(place) : place);
    }
}
