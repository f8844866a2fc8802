package wipeline.model;

/** What a parameter is set to: one value, or keys. */
public sealed interface Setting permits Value, Track {
    /** The value at a moment, with swatches looked up. */
    Value at(Moment moment);

    /** Any one of its values, as it is stored. */
    Value sample();
}
