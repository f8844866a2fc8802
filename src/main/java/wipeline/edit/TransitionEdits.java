package wipeline.edit;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import wipeline.model.Blend;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Export;
import wipeline.model.Hold;
import wipeline.model.Key;
import wipeline.model.Lists;
import wipeline.model.Marker;
import wipeline.model.Parameter;
import wipeline.model.Project;
import wipeline.model.Property;
import wipeline.model.Rgba;
import wipeline.model.Role;
import wipeline.model.Setting;
import wipeline.model.Size;
import wipeline.model.Track;
import wipeline.model.Transition;
import wipeline.model.Value;

/** Edits of whole transitions. */
public final class TransitionEdits {
    private TransitionEdits() {}

    /** A plain dissolve between the same layers, after the present one. */
    public static Design add(Design design) {
        return insert(design, withMasksOf(design.transition(), Transition.named("Transition")));
    }

    public static Design duplicate(Design design) {
        // Without its destinations, or the two would overwrite each other's exports.
        return insert(design, design.transition().withExports(List.of()));
    }

    public static Design delete(Design design) {
        return design.withProject(
                design.project().withTransitions(Lists.without(design.project().transitions(), design.index())));
    }

    /** A name that is taken gets a number, since the command line finds a transition by its name. */
    public static Design rename(Design design, String name) {
        List<String> others = Lists.without(design.project().transitions(), design.index()).stream()
                .map(Transition::name)
                .toList();
        return design.mapTransition(transition -> transition.withName(Lists.freeName(name, others)));
    }

    public static Design move(Design design, int index) {
        List<Transition> transitions = design.project().transitions();
        int place = Math.clamp(index, 0, transitions.size() - 1);
        return new Design(design.project().withTransitions(Lists.moved(transitions, design.index(), place)), place);
    }

    /** Takes the preset's design, and keeps the name, the layer masks and the way the scene moves. */
    public static Design applyPreset(Design design, Project preset) {
        Size shape = Design.of(preset).canvasSize();
        Design fitted = Design.of(preset)
                .resized(new Size(shape.width(), design.canvasSize().height()));
        Map<String, Rgba> swatches = new LinkedHashMap<>(design.project().swatches());
        preset.swatches().forEach(swatches::putIfAbsent);
        Transition own = design.transition();
        return design.withProject(design.project().withSwatches(swatches))
                .withTransition(withMasksOf(own, fitted.transition())
                        .withId(own.id())
                        .withName(own.name())
                        .withSceneTracks(own.sceneTracks())
                        .withExports(own.exports()));
    }

    /** @param keepTiming whether keys stay on their frames, instead of stretching; those past the new end are cut off */
    public static Design setDuration(Design design, double seconds, boolean keepTiming) {
        Design edited = design.with(Property.of(Blend.DURATION), Blend.DURATION.limited(Value.of(seconds)));
        if (!keepTiming) {
            return edited;
        }
        double factor = (double) design.timing().lastFrame() / edited.timing().lastFrame();
        for (Property property : KeyTimes.animated(design)) {
            Track track = design.track(property).orElseThrow();
            if (track.along() == Track.Axis.PROGRESS) {
                Value atEnd = ValueEdits.stored(design, property, Math.min(1, 1 / factor));
                edited = edited.with(
                        property,
                        track.withKeys(track.keys().stream()
                                .map(key -> key.time() * factor > 1
                                        ? new Key(1, atEnd, key.easing())
                                        : key.withTime(Decimals.rounded(key.time() * factor, 6)))
                                .toList()));
            }
        }
        DoubleUnaryOperator kept = time -> Math.min(1, Decimals.rounded(time * factor, 6));
        return edited.mapTransition(transition -> Hold.mapped(transition, kept)
                .withMarkers(transition.markers().stream()
                        .map(marker -> new Marker(kept.applyAsDouble(marker.time()), marker.name()))
                        .toList()));
    }

    /** Remembers where an export went, in place of an earlier one to the same place. */
    public static Design rememberExport(Design design, Export export) {
        Design freed = forgetExport(design, export.path());
        UnaryOperator<List<Export>> added = exports -> Lists.plus(exports, export).stream()
                .sorted(Comparator.comparing(Export::path))
                .toList();
        return export.isOfWholeProject()
                ? freed.withProject(
                        freed.project().withExports(added.apply(freed.project().exports())))
                : freed.mapTransition(transition -> transition.withExports(added.apply(transition.exports())));
    }

    public static Design forgetExport(Design design, Path destination) {
        UnaryOperator<List<Export>> others =
                exports -> Lists.where(exports, export -> !export.path().equals(destination));
        return design.withProject(design.project()
                        .withExports(others.apply(design.project().exports())))
                .mapTransition(transition -> transition.withExports(others.apply(transition.exports())));
    }

    private static Design insert(Design design, Transition transition) {
        List<Transition> transitions = design.project().transitions();
        String name = Lists.freeName(
                transition.name(), transitions.stream().map(Transition::name).toList());
        Transition named = transition
                .withName(name)
                .withId(Lists.freeName(
                        name, transitions.stream().map(Transition::id).toList()));
        return new Design(
                design.project().withTransitions(Lists.inserted(transitions, design.index() + 1, named)),
                design.index() + 1);
    }

    private static Transition withMasksOf(Transition source, Transition target) {
        Transition edited = target;
        for (Role role : Role.values()) {
            edited = edited.with(role.layers(), source.settings().get(role.layers()));
        }
        // How long they play belongs to the clips on those layers.
        for (Parameter<?> length : Blend.PLAY) {
            Setting own = source.settings().get(length);
            edited = edited.withSettings(
                    own.equals(length.fallback())
                            ? edited.settings().without(length)
                            : edited.settings().with(length, own));
        }
        return edited;
    }
}
