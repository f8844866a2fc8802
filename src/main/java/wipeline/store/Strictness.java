package wipeline.store;

/** What a file is read for, which decides what becomes of an effect that cannot run. */
public enum Strictness {
    /** It is an error: the output would be wrong. */
    RENDER,
    /** It is kept and flagged, so that it can be mended or saved again. */
    EDIT
}
