package wipeline.media;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wipeline.media.sound.Audible;
import wipeline.media.sound.Cue;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Flat;
import wipeline.model.Footage;
import wipeline.model.Item;
import wipeline.model.ItemKind;
import wipeline.model.Settings;
import wipeline.problem.WipelineException;

/** What is heard of a design, in seconds from the transition's start. It waits for files, and names one that it cannot read. */
public record Cues(MediaLibrary media) {
    /** Its own sound, over its clips' from before the transition to after it. */
    public List<Cue> ofAll(Design design, double heldAfter, boolean withClips) {
        Footage footage = new Footage(design);
        List<Item> clips = withClips ? footage.clips() : List.of();
        // All are opened at once.
        var _ = clips.stream()
                .flatMap(clip -> clip.file().stream())
                .map(file -> media.clipSound(media.source(file)))
                .toList();
        double room = design.timing().seconds() + footage.secondsAfter() + heldAfter;
        return Stream.concat(
                        ownSound(design, room).stream(), clips.stream().flatMap(clip -> ofClip(footage, clip).stream()))
                .toList();
    }

    /** @param room how long the video goes on from the transition's start */
    public Optional<Cue> ownSound(Design design, double room) {
        Settings settings = design.transition().settings();
        return settings.asset(Blend.SOUND)
                .map(asset -> WipelineException.await(media.sound(media.source(asset))))
                .map(sound -> sound.cue(settings.number(Blend.SOUND_OFFSET), room, settings.number(Blend.VOLUME)));
    }

    /** Empty for a clip that is mute, or muted. */
    public Optional<Audible> soundOf(Item clip) {
        return clip.file()
                .filter(_ -> clip.kind() == ItemKind.VIDEO && clip.settings().number(Flat.VOLUME) > 0)
                .flatMap(file -> WipelineException.await(media.clipSound(media.source(file))));
    }

    private Optional<Cue> ofClip(Footage footage, Item clip) {
        double crossfade = footage.design().timing().seconds();
        boolean early = footage.isSeenBefore(clip);
        boolean late = footage.isSeenAfter(clip);
        double before = early ? footage.secondsBefore() : 0;
        return soundOf(clip)
                .map(sound -> new Cue(
                        sound,
                        footage.startOf(clip) - before,
                        -before,
                        before + crossfade + (late ? footage.secondsAfter() : 0),
                        clip.settings().number(Flat.VOLUME),
                        early ? 0 : crossfade,
                        late ? 0 : crossfade));
    }
}
