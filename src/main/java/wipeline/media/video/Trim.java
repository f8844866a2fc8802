package wipeline.media.video;

import wipeline.model.Sampler;
import wipeline.model.Settings;
import wipeline.model.Unit;
import wipeline.problem.WipelineException;

/** The seconds that are left out at each end of a clip. */
public record Trim(double start, double end) {
    public static final Trim NONE = new Trim(0, 0);

    public static Trim of(Settings mask) {
        return new Trim(mask.number(Sampler.TRIM_START), mask.number(Sampler.TRIM_END));
    }

    public Clip requireFrames(Clip clip) {
        if (lastOf(clip) <= firstOf(clip)) {
            throw new WipelineException(clip.source().asset() + " lasts " + Unit.SECONDS.show(clip.seconds())
                    + ", and a matte needs two frames or more after trimming.");
        }
        return clip;
    }

    public int firstOf(Clip clip) {
        return clip.frameAt(start);
    }

    public int lastOf(Clip clip) {
        return clip.frameAt(clip.seconds() * (1 - 0.5 / clip.frames()) - end);
    }

    /** @param share from 0 for the first frame that is kept to 1 for the last */
    public int frameAt(Clip clip, double share) {
        return (int) Math.round(firstOf(clip) + share * (lastOf(clip) - firstOf(clip)));
    }
}
