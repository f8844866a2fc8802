package wipeline.media;

import java.util.Optional;
import wipeline.media.picture.Picture;
import wipeline.media.video.Clip;

/** What a file shows, by its content. */
public sealed interface Visual {
    record Still(Picture picture) implements Visual {}

    record Moving(Clip clip) implements Visual {}

    default Optional<Clip> asClip() {
        return this instanceof Moving(Clip clip) ? Optional.of(clip) : Optional.empty();
    }
}
