package wipeline.export.video;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wipeline.media.Cues;
import wipeline.media.MediaLibrary;
import wipeline.media.load.Source;
import wipeline.media.sound.Cue;
import wipeline.media.sound.Soundtrack;
import wipeline.media.video.Clip;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Flat;
import wipeline.model.FrameRate;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Lists;
import wipeline.model.Moment;
import wipeline.model.Project;
import wipeline.model.Role;
import wipeline.model.Transition;
import wipeline.model.Unit;
import wipeline.model.Value;
import wipeline.problem.WipelineException;

/** Clips and pictures in a row, of which each pair of neighbours overlaps by one transition. */
record Reel(Design design, List<Piece> pieces) {
    /** @param first the frame of the reel that it starts on */
    record Piece(Item item, Optional<Clip> clip, int first, int frames) {
        int end() {
            return first + frames;
        }
    }

    /** Refuses a file that cannot be read, or is too short for its transitions. */
    static Reel of(Design design, List<Item> items, double stillSeconds, MediaLibrary media) {
        FrameRate rate = design.timing().rate();
        int overlap = design.timing().frames();
        List<Piece> pieces = new ArrayList<>();
        for (Item item : items) {
            Source source = media.source(item.file().orElseThrow());
            Optional<Clip> clip =
                    WipelineException.await(media.visual(source, rate)).asClip();
            int frames = rate.framesIn(clip.map(Clip::seconds).orElse(stillSeconds));
            int joins = pieces.isEmpty() || pieces.size() == items.size() - 1 ? 1 : 2;
            if (frames < joins * overlap) {
                throw new WipelineException("%s lasts %s, and %s %s. Shorten the transition%s."
                        .formatted(
                                source.asset(),
                                Unit.SECONDS.show(frames / rate.perSecond()),
                                joins == 1 ? "its transition takes" : "its two transitions take",
                                Unit.SECONDS.show(joins * overlap / rate.perSecond()),
                                clip.isEmpty() ? ", or show pictures for longer" : ""));
            }
            pieces.add(new Piece(
                    item, clip, pieces.isEmpty() ? 0 : pieces.getLast().end() - overlap, frames));
        }
        return new Reel(design, pieces);
    }

    int frames() {
        return pieces.getLast().end();
    }

    double secondsOf(int frames) {
        return frames / design.timing().rate().perSecond();
    }

    /** The frames of the reel on which one piece is seen alone: from the first, up to the second. */
    int aloneFrom(int index) {
        return index == 0 ? 0 : pieces.get(index - 1).end();
    }

    int aloneUntil(int index) {
        return index == pieces.size() - 1 ? frames() : pieces.get(index + 1).first();
    }

    /** The transition from one piece to the next. */
    Design transitionAfter(int index) {
        return showing(aloneUntil(index), design.transition(), pieces.subList(index, index + 2));
    }

    /** One piece under the overlay, for as long as it is seen alone. What the transition animates stands still. */
    Design alone(int index) {
        Transition transition = design.transition();
        Moment start = design.moment(0);
        Transition still = Transition.named(transition.name())
                .withSceneTracks(transition.sceneTracks())
                .mapSettings(settings -> settings.at(start).constants())
                .with(Blend.CUT, Value.of(0))
                .with(Blend.DURATION, Value.of(secondsOf(aloneUntil(index) - aloneFrom(index))))
                .withLayers(Role.OVERLAY, transition.layers(Role.OVERLAY).orElse(List.of()));
        return showing(aloneFrom(index), still, List.of(pieces.get(index)));
    }

    boolean hasOverlay() {
        return !design.project()
                .itemsOn(design.transition().layers(Role.OVERLAY).orElse(List.of()))
                .isEmpty();
    }

    /** Each clip's sound fades into the next, with the transition's own on top. */
    Soundtrack soundtrack(Cues cues) {
        double crossfade = design.timing().seconds();
        List<Cue> all = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            double at = secondsOf(piece.first());
            double fadeIn = i == 0 ? 0 : crossfade;
            double fadeOut = i == pieces.size() - 1 ? 0 : crossfade;
            cues.soundOf(piece.item())
                    .ifPresent(sound -> all.add(new Cue(sound, 0, at, secondsOf(piece.frames()), 1, fadeIn, fadeOut)));
            if (i > 0) {
                cues.ownSound(design, secondsOf(frames()) - at).ifPresent(cue -> all.add(cue.delayed(at)));
            }
        }
        return new Soundtrack(all);
    }

    /** A design that begins on a frame of the reel, with pieces as From and To. The overlay's clips run throughout. */
    private Design showing(int frame, Transition transition, List<Piece> sides) {
        Project project = design.project();
        List<String> layers = new ArrayList<>(project.layers());
        List<Item> items = new ArrayList<>(project.items());
        items.replaceAll(item -> item.kind() == ItemKind.VIDEO
                ? item.with(Flat.START, Value.of(item.settings().number(Flat.START) + secondsOf(frame)))
                : item);
        Transition shown = transition
                .withSettings(transition.settings().without(Blend.PLAY_BEFORE).without(Blend.PLAY_AFTER))
                .withLayers(Role.TO, List.of());
        for (int side = 0; side < sides.size(); side++) {
            Piece piece = sides.get(side);
            String name = Lists.freeName(
                    piece.item().name(),
                    Lists.joined(layers, items.stream().map(Item::id).toList()));
            Item item = piece.item().withId(name).onLayer(name);
            layers.add(name);
            items.add(
                    piece.clip().isEmpty() ? item : item.with(Flat.START, Value.of(secondsOf(frame - piece.first()))));
            shown = shown.withLayers(side == 0 ? Role.FROM : Role.TO, List.of(name));
        }
        return design.withProject(project.withScene(layers, items)).withTransition(shown);
    }
}
