package wipeline.model;

/** What to show of a transition. */
public enum View {
    RESULT,
    FROM,
    TO,
    /** The weight of {@code to}, as grey. */
    MATTE,
    /** Bands, outline and artwork over transparency. */
    ARTWORK,
    /** The masks' field, with contour lines. */
    FIELD
}
