package wipeline.app;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Where each system keeps a user's settings. */
final class UserFolder {
    private UserFolder() {}

    /** Relative values of the system's variables are ignored, as they would lead into the working directory. */
    static Path of(String system, Map<String, String> environment, Path home) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        Optional<Path> chosen = variable.apply("WIPELINE_CONFIG");
        if (chosen.isPresent()) {
            return chosen.get().toAbsolutePath();
        }
        if (system.startsWith("Windows")) {
            return variable.apply("APPDATA")
                    .filter(Path::isAbsolute)
                    .orElse(home.resolve("AppData", "Roaming"))
                    .resolve("Wipeline", "config");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library", "Application Support", "Wipeline");
        }
        return variable.apply("XDG_CONFIG_HOME")
                .filter(Path::isAbsolute)
                .orElse(home.resolve(".config"))
                .resolve("wipeline");
    }
}
