package wipeline.edit;

import java.nio.file.Path;
import java.util.Optional;
import wipeline.model.Design;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Value;

/**
 * All that the panels show.
 *
 * @param progress the playhead, always on a frame
 * @param saved the project as it was opened or last saved; empty for recovered work
 * @param inGesture whether {@code design} is a preview that may yet be cancelled
 */
public record EditorState(
        Design design,
        double progress,
        Selection selection,
        History history,
        Optional<Path> file,
        Optional<Project> saved,
        boolean inGesture) {
    public boolean isUnsaved() {
        return !saved.equals(Optional.of(design.project()));
    }

    public int frame() {
        return design.timing().frameAt(progress);
    }

    public Value valueOf(Property property) {
        return design.valueAt(property, progress);
    }
}
