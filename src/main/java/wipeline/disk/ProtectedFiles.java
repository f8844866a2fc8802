package wipeline.disk;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import wipeline.problem.WipelineException;

/** The files that a job must not replace or delete, each with the reason to give. */
public final class ProtectedFiles {
    public static final ProtectedFiles NONE = new ProtectedFiles(Map.of());

    private final Map<Object, String> reasons;

    private ProtectedFiles(Map<Object, String> reasons) {
        this.reasons = reasons;
    }

    /** @param reason follows the file's name in a refusal, as in "is the project, and would be lost." */
    public ProtectedFiles and(Collection<Path> files, String reason) {
        Map<Object, String> more = new HashMap<>(reasons);
        files.forEach(file -> more.putIfAbsent(RealPaths.identityOf(file), reason));
        return new ProtectedFiles(more);
    }

    public void requireApart(Path output) {
        reasonFor(output).ifPresent(reason -> {
            throw new WipelineException(output + " " + reason);
        });
    }

    Optional<String> reasonFor(Path file) {
        return reasons.isEmpty() ? Optional.empty() : Optional.ofNullable(reasons.get(RealPaths.identityOf(file)));
    }
}
