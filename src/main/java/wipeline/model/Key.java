package wipeline.model;

/** A value at a time from 0 to 1, and the easing of the way to the next key. */
public record Key(double time, Value value, Easing easing) {
    public Key {
        time = Range.UNIT.require(time) + 0.0;
    }

    public Key withTime(double newTime) {
        return new Key(newTime, value, easing);
    }

    public Key withValue(Value newValue) {
        return new Key(time, newValue, easing);
    }

    public Key withEasing(Easing newEasing) {
        return new Key(time, value, newEasing);
    }
}
