package wipeline.render.frame;

/** The circumstances of a frame, which decide what it may spend time on. */
public enum RenderMode {
    /** Something is being dragged: nothing may stall. */
    DRAGGING,
    /** The editor is still or playing, and may compile quicker code. */
    AT_REST,
    /** For output: the values will not change, and all media is waited for. */
    FINAL
}
