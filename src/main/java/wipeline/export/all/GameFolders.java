package wipeline.export.all;

import java.nio.file.Files;
import java.nio.file.Path;
import wipeline.model.ExportTarget;

/** Where a folder export belongs when the designer points at a game's own folder. */
public final class GameFolders {
    private GameFolders() {}

    /** The folder {@code name} in {@code picked}, or in the place where that project's engine looks for it. */
    public static Path placeFor(ExportTarget target, Path picked, String name) {
        if (target == ExportTarget.GODOT && Files.exists(picked.resolve("project.godot"))) {
            return picked.resolve("addons", name);
        }
        if (target == ExportTarget.UNITY && Files.exists(picked.resolve("Packages", "manifest.json"))) {
            return picked.resolve("Packages", name);
        }
        return picked.endsWith(name) ? picked : picked.resolve(name);
    }
}
