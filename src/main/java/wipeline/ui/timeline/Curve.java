package wipeline.ui.timeline;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import wipeline.edit.KeyTimes;
import wipeline.model.Design;
import wipeline.model.Key;
import wipeline.model.Kind;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Setting;
import wipeline.model.Track;

/**
 * One number of a track, scaled to fill the height of the curve view.
 *
 * @param values the range of values from the bottom to the top
 */
record Curve(Property property, int component, Range values, double height) {
    private static final int SAMPLES = 100;

    /** One curve for each of the value's numbers, all on one scale. */
    static List<Curve> of(Design design, Property property, double height) {
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        Setting setting = design.setting(property);
        IntStream.rangeClosed(0, SAMPLES)
                .forEach(step -> setting.at(design.moment((double) step / SAMPLES))
                        .components()
                        .forEach(seen::accept));
        design.track(property)
                .ifPresent(track ->
                        track.keys().forEach(key -> key.value().components().forEach(seen::accept)));
        Range slider =
                property.parameter().kind().numbers().map(Kind.Scalar::slider).orElse(Range.UNIT);
        if (property.equals(Property.CUT) || seen.getMin() == seen.getMax()) {
            DoubleStream.of(slider.min(), slider.max()).forEach(seen);
        }
        double room = 0.16 * (seen.getMax() - seen.getMin());
        Range values = new Range(seen.getMin() - room, seen.getMax() + room);
        return IntStream.range(0, property.parameter().fallback().components().size())
                .mapToObj(i -> new Curve(property, i, values, height))
                .toList();
    }

    double yOf(double value) {
        return (values.max() - value) / values.span() * height;
    }

    double valueAt(double y) {
        return values.max() - y / height * values.span();
    }

    double numberOf(Design design, Key key) {
        return key.value().at(design.moment(0)).components().get(component);
    }

    /** Unclamped, so that overshoot shows. */
    double yAt(Design design, double progress) {
        return yOf(design.setting(property)
                .at(design.moment(Range.UNIT.clamp(progress)))
                .components()
                .get(component));
    }

    Point2D pointOf(Design design, Track track, Key key, TimeAxis axis) {
        return new Point2D(axis.xOf(KeyTimes.progressOf(design, track, key.time())), yOf(numberOf(design, key)));
    }
}
