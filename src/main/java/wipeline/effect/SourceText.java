package wipeline.effect;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import wipeline.problem.WipelineException;

/** Shader text as editors on any system save it. */
public final class SourceText {
    private static final int LONGEST = 200_000;

    private SourceText() {}

    public static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw WipelineException.cannot("read", file, failure);
        }
    }

    /** Without a byte order mark, and with Unix line ends, the last line's included. */
    public static String normalised(String text) {
        if (text.length() > LONGEST) {
            throw new WipelineException("the shader is over the limit of " + LONGEST + " characters");
        }
        return text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().collect(joining("\n", "", "\n"));
    }
}
