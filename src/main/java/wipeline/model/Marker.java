package wipeline.model;

/** A named place on the timeline. */
public record Marker(double time, String name) {
    public Marker {
        time = Range.UNIT.require(time) + 0.0;
    }
}
