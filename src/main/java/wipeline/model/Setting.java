package wipeline.model;

import java.util.stream.Stream;

/** What a parameter is set to: one value, or keys. */
public sealed interface Setting permits Value, Track {
    /** The value at a moment, with swatches looked up. */
    Value at(Moment moment);

    /** Any one of its values, as it is stored. */
    Value sample();

    /** The constant, or the value of every key. */
    default Stream<Value> everyValue() {
        return switch (this) {
            case Value value -> Stream.of(value);
            case Track track -> track.keys().stream().map(Key::value);
        };
    }
}
