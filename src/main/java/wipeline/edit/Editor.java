package wipeline.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import wipeline.model.Design;
import wipeline.model.Footprint;
import wipeline.model.Project;
import wipeline.problem.WipelineException;

/** The open project and everything that happens to it. It belongs to one thread, and tells its listeners of each change. */
public final class Editor {
    /** A listener may build a panel, which adds listeners of its own. */
    private final List<Consumer<EditorState>> listeners = new CopyOnWriteArrayList<>();

    private Design design;
    private Optional<Project> saved;
    private double progress;
    private Selection selection = Selection.NONE;
    private History history = History.EMPTY;
    private Optional<Path> file = Optional.empty();
    private Optional<Gesture> gesture = Optional.empty();

    public Editor(Project project) {
        design = Design.of(project);
        saved = Optional.of(project);
    }

    public EditorState state() {
        return new EditorState(
                design, design.timing().snapped(progress), selection, history, file, saved, gesture.isPresent());
    }

    public Design design() {
        return design;
    }

    public double progress() {
        return state().progress();
    }

    /** The listener is also told the present state. */
    public void watch(Consumer<EditorState> listener) {
        listeners.add(listener);
        listener.accept(state());
    }

    public void open(Project project, Optional<Path> origin) {
        gesture = Optional.empty();
        design = Design.of(project);
        saved = Optional.of(project);
        file = origin;
        history = History.EMPTY;
        selection = Selection.NONE;
        // Half way, where a transition shows what it is.
        progress = 0.5;
        publish();
    }

    /** Opens work that no file has yet. */
    public void openUnsaved(Project project, Optional<Path> origin) {
        open(project, origin);
        saved = Optional.empty();
        publish();
    }

    /** @param written what went into the file, which later edits may have left behind */
    public void markSaved(Project written, Path destination) {
        saved = Optional.of(written);
        file = Optional.of(destination);
        publish();
    }

    /** One undo step. An edit that changes nothing leaves none. */
    public void apply(String name, UnaryOperator<Design> edit) {
        record(name, edit, History::plus);
    }

    /** For edits that come in runs, such as typing: the whole run is one undo step. */
    public void applyMerging(String name, UnaryOperator<Design> edit) {
        record(name, edit, History::merging);
    }

    /** An edit of keys, which then are the selection. */
    public void applyToKeys(String name, Function<Design, KeyEdits.Result> edit) {
        apply(name, before -> selectResult(edit.apply(before)));
    }

    public Gesture begin(String name) {
        gesture.ifPresent(Gesture::commit);
        Gesture started = new Gesture(name);
        gesture = Optional.of(started);
        return started;
    }

    /** Returns whether there was one. */
    public boolean cancelGesture() {
        Optional<Gesture> running = gesture;
        running.ifPresent(Gesture::cancel);
        return running.isPresent();
    }

    public void undo() {
        travelTo(history.done() - 1);
    }

    public void redo() {
        travelTo(history.done() + 1);
    }

    /** Undoes or redoes until {@code steps} are in effect, and shows the transition that was edited there. */
    public void travelTo(int steps) {
        if (cancelGesture() || steps < 0 || steps > history.steps().size() || steps == history.done()) {
            return;
        }
        Design before = design;
        design = steps < history.done()
                ? history.steps().get(steps).before()
                : history.steps().get(steps - 1).after();
        history = new History(history.steps(), steps);
        publishEditOf(before);
    }

    public void seek(double newProgress) {
        progress = design.timing().snapped(newProgress);
        publish();
    }

    public void step(int frames) {
        seek(design.timing().progressOf(state().frame() + frames));
    }

    public void select(Selection newSelection) {
        selection = newSelection;
        publishEdit();
    }

    public void selectKeys(Set<KeyRef> keys) {
        select(selection.withKeys(keys));
    }

    public void showTransition(int index) {
        gesture.ifPresent(Gesture::commit);
        design = new Design(design.project(), index);
        select(Selection.NONE);
    }

    private void record(String name, UnaryOperator<Design> edit, BiFunction<History, History.Step, History> add) {
        gesture.ifPresent(Gesture::commit);
        Design before = design;
        Selection selected = selection;
        try {
            Design after = edit.apply(before);
            if (!after.project().equals(before.project())) {
                Footprint.requireRoom(before.project(), after.project());
                history = add.apply(history, new History.Step(name, before, after));
            }
            design = after;
        } catch (WipelineException refusal) {
            selection = selected;
            throw refusal;
        } finally {
            publishEditOf(before);
        }
    }

    private Design selectResult(KeyEdits.Result result) {
        selection = selection.withKeys(result.keys());
        return result.design();
    }

    /** Another transition's parts and keys may have the same names, but they are not what was selected. */
    private void publishEditOf(Design before) {
        if (!design.transition().id().equals(before.transition().id())) {
            selection = selection.owner().isInScene() || selection.layer().isPresent()
                    ? selection.withKeys(Set.of())
                    : Selection.NONE;
        }
        publishEdit();
    }

    private void publishEdit() {
        selection = selection.within(design);
        publish();
    }

    private void publish() {
        // Each listener gets the newest state, even if the one before it has made an edit.
        listeners.forEach(listener -> listener.accept(state()));
    }

    /** A drag or the like: it previews from where it began, and ends as one undo step or as nothing. Once over, it is inert. */
    public final class Gesture {
        private final String name;
        private final EditorState start = state();

        private Gesture(String name) {
            this.name = name;
        }

        public boolean isRunning() {
            return gesture.equals(Optional.of(this));
        }

        public void preview(UnaryOperator<Design> edit) {
            if (isRunning()) {
                design = edit.apply(start.design());
                publishEdit();
            }
        }

        public Set<KeyRef> startingKeys() {
            return start.selection().keys();
        }

        public void previewKeys(Function<Design, KeyEdits.Result> edit) {
            preview(before -> selectResult(edit.apply(before)));
        }

        public void scrub(double newProgress) {
            if (isRunning()) {
                seek(newProgress);
            }
        }

        public void commit() {
            if (isRunning()) {
                gesture = Optional.empty();
                Design after = design;
                design = start.design();
                apply(name, _ -> after);
            }
        }

        public void cancel() {
            if (isRunning()) {
                gesture = Optional.empty();
                design = start.design();
                progress = start.progress();
                select(start.selection());
            }
        }
    }
}
