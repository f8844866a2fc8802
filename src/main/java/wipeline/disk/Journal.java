package wipeline.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The steps of one job, with a copy on disk from which the next run can tidy up after a kill. */
final class Journal {
    private static final String EXTENSION = "journal";

    private final Path folder;
    private final List<Step> steps = new ArrayList<>();
    private Optional<LockFile> lock = Optional.empty();

    Journal(Path folder) {
        this.folder = folder;
    }

    static void settleOrphans(Path folder) {
        LockFile.orphansIn(folder).forEach(orphan -> {
            Journal journal = new Journal(folder);
            journal.lock = Optional.of(orphan);
            try {
                Files.readAllLines(orphan.sibling(EXTENSION))
                        .forEach(line -> Step.parse(line).ifPresent(journal.steps::add));
            } catch (IOException _) {
                // It was killed before its first step.
            }
            journal.settle();
        });
    }

    void note(Step step) {
        steps.add(step);
        try {
            if (steps.size() == 1) {
                lock = Optional.of(LockFile.create(folder));
            }
            if (lock.isPresent()) {
                Files.writeString(
                        lock.get().sibling(EXTENSION),
                        step.line(),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            }
        } catch (IOException _) {
            // A user with no folder of their own can still export. Only a kill would then leave drafts behind.
        }
    }

    /** Drops the old files of a job that got to its end, and takes back all that any other job did. */
    void settle() {
        boolean done = !steps.isEmpty() && steps.getLast().kind() == Step.Kind.DONE;
        for (Step step : steps.reversed()) {
            try {
                if (done) {
                    step.makeFinal();
                } else {
                    step.undo();
                }
            } catch (IOException _) {
                // Such as a folder that has other files by now. It must not hide the failure that led here.
            }
        }
        steps.clear();
        lock.ifPresent(held -> {
            held.sibling(EXTENSION).toFile().delete();
            held.close();
        });
        lock = Optional.empty();
    }
}
