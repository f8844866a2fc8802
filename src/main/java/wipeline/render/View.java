package wipeline.render;

import wipeline.model.ExportTarget;
import wipeline.model.Settings;
import wipeline.model.Words;
import wipeline.shader.Composition;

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
    FIELD;

    /** The function of a composition that it shows; empty for a view of one side, which needs none. */
    public String entry() {
        return switch (this) {
            case RESULT -> Composition.PICTURE;
            case MATTE -> Composition.WEIGHT;
            case ARTWORK -> Composition.DECORATION;
            case FIELD -> "wl_coverField";
            case FROM, TO -> "";
        };
    }

    /** The one that a video export's options ask for. */
    public static View of(Settings options) {
        return Words.constant(View.class, "view", options.text(ExportTarget.VIEW));
    }
}
