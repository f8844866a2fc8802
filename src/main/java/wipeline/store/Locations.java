package wipeline.store;

import java.nio.file.Path;
import wipeline.disk.ErrorLog;
import wipeline.disk.WriteGate;
import wipeline.effect.Effects;

/**
 * Where things are on this machine.
 *
 * @param home the checkout or installation, which holds shaders/, styles/ and projects/
 * @param user the folder of this user's preferences, presets and effects
 */
public record Locations(Path home, Path user) {
    public Path shaders() {
        return home.resolve("shaders");
    }

    public Path styles() {
        return home.resolve("styles");
    }

    public Path samples() {
        return home.resolve("projects/samples");
    }

    public Path standIns() {
        return samples().resolve("media");
    }

    public Path templates() {
        return home.resolve("projects/templates");
    }

    public Path recovery() {
        return user.resolve("recovery");
    }

    public ErrorLog log() {
        return new ErrorLog(user.resolve("errors.log"));
    }

    public Path userEffects() {
        return user.resolve("effects");
    }

    public WriteGate gate() {
        return new WriteGate(user.resolve("drafts"));
    }

    public Preferences preferences() {
        return new Preferences(user.resolve("preferences.json"), gate());
    }

    public PresetLibrary library() {
        ProjectFiles files = new ProjectFiles(new Effects(shaders(), userEffects()), gate());
        return new PresetLibrary(
                files, home.resolve("projects/presets"), user.resolve("presets"), user.resolve("gl-transitions"));
    }
}
