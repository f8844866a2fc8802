package wipeline.render.frame;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import wipeline.model.Owner;
import wipeline.problem.WipelineException;

/** What came up while a frame was put together. */
public final class Diagnostics {
    private final Set<String> errors = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();
    private final Set<Owner> broken = new HashSet<>();
    private final List<CompletableFuture<?>> loading = new ArrayList<>();

    /** Why the frame is not what the design asks for, such as a missing picture. */
    public List<String> errors() {
        return List.copyOf(errors);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The items and masks that the errors are about. */
    public Set<Owner> broken() {
        return Set.copyOf(broken);
    }

    public boolean isLoading() {
        return !loading.isEmpty();
    }

    /** Completes when any of the media that the frame went without has loaded or failed. */
    public CompletableFuture<?> nextLoad() {
        return CompletableFuture.anyOf(loading.toArray(CompletableFuture<?>[]::new))
                .handle((_, _) -> true);
    }

    /** Waits for that, and returns whether there was anything to wait for. */
    public boolean awaitLoad() {
        if (isLoading()) {
            nextLoad().join();
        }
        return isLoading();
    }

    public void requireNoErrors() {
        if (!errors.isEmpty()) {
            throw new WipelineException(String.join("\n", errors));
        }
    }

    public void error(Owner owner, String message) {
        broken.add(owner);
        errors.add(message);
    }

    public void warn(String message) {
        warnings.add(message);
    }

    void awaits(CompletableFuture<?> load) {
        loading.add(load);
    }
}
