package wipeline.edit;

import java.util.List;
import java.util.Optional;
import wipeline.model.Design;
import wipeline.model.Lists;

/**
 * The edits so far.
 *
 * @param done how many of the steps are in effect; the rest can be redone
 */
public record History(List<Step> steps, int done) {
    static final History EMPTY = new History(List.of(), 0);
    private static final int MOST_STEPS = 1000;

    public record Step(String name, Design before, Design after) {}

    public Optional<Step> undoable() {
        return done > 0 ? Optional.of(steps.get(done - 1)) : Optional.empty();
    }

    public Optional<Step> redoable() {
        return done < steps.size() ? Optional.of(steps.get(done)) : Optional.empty();
    }

    History plus(Step step) {
        List<Step> kept = Lists.plus(steps.subList(Math.max(0, done + 1 - MOST_STEPS), done), step);
        return new History(kept, kept.size());
    }

    /** Like {@link #plus}, but a step that carries on the last one under the same name joins it. */
    History merging(Step step) {
        return undoable()
                .filter(last -> last.name().equals(step.name()) && last.after().equals(step.before()))
                .map(last -> new History(steps, done - 1).plus(new Step(step.name(), last.before(), step.after())))
                .orElseGet(() -> plus(step));
    }
}
