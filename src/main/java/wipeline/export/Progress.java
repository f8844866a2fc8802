package wipeline.export;

/** Told how far a long job has got. It cancels the job by throwing {@link CancellationException}. */
@FunctionalInterface
public interface Progress {
    Progress UNWATCHED = (_, _) -> {};

    void report(int done, int total);
}
