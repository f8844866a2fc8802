package wipeline.model;

import java.nio.file.Path;
import java.util.List;

/** Where and how a transition is exported. Kept in the project, so that one key can do it again. */
public record Export(ExportTarget target, Path path, Settings options) {
    public Export {
        path = path.toAbsolutePath().normalize();
    }

    public boolean isOfWholeProject() {
        return options.isOn(ExportTarget.WHOLE_PROJECT);
    }

    /** Its size, for a canvas. */
    public Size sizeFor(Size canvas) {
        double height = options.number(ExportTarget.HEIGHT);
        return height == 0
                ? canvas
                : canvas.times(height / canvas.height())
                        .atMost(Canvas.LONGEST_SIDE)
                        .even();
    }

    /** What it takes of the project that a design is in. */
    public List<Design> designsOf(Design design) {
        return isOfWholeProject() ? design.project().designs() : List.of(design);
    }
}
