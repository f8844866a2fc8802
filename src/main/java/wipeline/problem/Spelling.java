package wipeline.problem;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Words the error for a name that is not among the valid ones. */
public final class Spelling {
    private static final int LONGEST_SHOWN = 60;

    private Spelling() {}

    public static WipelineException unknown(String what, String name, Collection<String> valid) {
        String shown = name.length() > LONGEST_SHOWN ? name.substring(0, LONGEST_SHOWN) + "…" : name;
        String advice = valid.stream()
                .min(Comparator.comparingInt(candidate -> distance(shown, candidate)))
                .map(nearest -> "; did you mean \"" + nearest + "\"?")
                .orElse("; there are none");
        return new WipelineException("unknown " + what + " \"" + shown + "\"" + advice);
    }

    private static int distance(String typed, String candidate) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(typed.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
    }
}
