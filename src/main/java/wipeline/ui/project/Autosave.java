package wipeline.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import wipeline.edit.Editor;
import wipeline.edit.EditorState;
import wipeline.store.PresetLibrary;
import wipeline.store.ProjectFiles;
import wipeline.store.Recovery;
import wipeline.ui.shell.Dialogs;
import wipeline.ui.shell.Jobs;

/** Keeps a recovery copy of unsaved work, and at the start offers the one that a crash left. */
public final class Autosave implements AutoCloseable {
    private static final Duration INTERVAL = Duration.seconds(2);

    /** A project that carries a clip takes long to write, and must not keep the disk busy. */
    private static final int REST_FACTOR = 10;

    private record Orphan(Recovery copy, Recovery.Work work) {}

    private final Editor editor;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final ProjectFiles files;
    private final Path folder;
    private final PauseTransition due = new PauseTransition(INTERVAL);
    private volatile boolean writing;
    private volatile Duration lastWrite = Duration.ZERO;

    /** Touched only by background work on this, which takes turns. */
    private Optional<Recovery> own = Optional.empty();

    public Autosave(Editor editor, Dialogs dialogs, Jobs jobs, PresetLibrary library, Path folder) {
        this.editor = editor;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.folder = folder;
        files = library.files();
        due.setOnFinished(_ -> keep());
        // Not restarted by each edit, or steady work would never be kept.
        editor.watch(state -> List.of(state.design().project(), state.saved()), _ -> due.play());
    }

    public void offerRecovery(Documents documents) {
        jobs.forWindow()
                .run(
                        "Cannot recover",
                        () -> Recovery.adoptOrphan(files, folder).map(copy -> new Orphan(copy, copy.read())),
                        found -> found.ifPresent(orphan -> dialogs.ask(
                                "Recover unsaved work?",
                                "Wipeline did not close normally, and "
                                        + orphan.work()
                                                .origin()
                                                .map(Path::toString)
                                                .orElse("an untitled project")
                                        + " had changes that were not saved.",
                                new Dialogs.Choice("Discard", () -> jobs.inBackground(this, orphan.copy()::close)),
                                new Dialogs.Choice("Later", () -> jobs.inBackground(this, orphan.copy()::leave)),
                                new Dialogs.Choice(
                                        "Recover", () -> documents.unlessUnsaved(() -> recover(orphan, documents))))));
    }

    /** The window is closing as the user meant it to, so nothing is left to recover. */
    @Override
    public void close() {
        due.setOnFinished(null);
        due.stop();
        jobs.inBackground(this, () -> own.ifPresent(Recovery::close));
    }

    private void recover(Orphan orphan, Documents documents) {
        documents.resume(orphan.work());
        // It goes on as this window's copy, so that there is no moment without one.
        jobs.inBackground(this, () -> {
            own.ifPresent(Recovery::close);
            own = Optional.of(orphan.copy());
        });
    }

    private void keep() {
        due.setDuration(INTERVAL.add(lastWrite.multiply(REST_FACTOR)));
        if (writing) {
            due.playFromStart();
            return;
        }
        EditorState state = editor.state();
        writing = true;
        jobs.inBackground(this, () -> {
            long start = System.nanoTime();
            try {
                write(state);
            } finally {
                lastWrite = Duration.millis((System.nanoTime() - start) / 1e6);
                writing = false;
            }
        });
    }

    private void write(EditorState state) {
        if (state.isUnsaved()) {
            own = Optional.of(own.orElseGet(() -> Recovery.begin(files, folder)));
            own.get().keep(new Recovery.Work(state.design().project(), state.file()));
        } else {
            own.ifPresent(Recovery::clear);
        }
    }
}
