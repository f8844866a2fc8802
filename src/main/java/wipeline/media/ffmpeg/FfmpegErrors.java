package wipeline.media.ffmpeg;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts what FFmpeg says into the user's words, with the way out. Each follows "Cannot read FILE: " or the like. */
final class FfmpegErrors {
    private static final int KILLED = 128 + 9;

    /** @param advice may hold {@code $1} for the pattern's first group */
    private record Known(Pattern pattern, String advice) {
        Known(String pattern, String advice) {
            this(Pattern.compile(pattern), advice);
        }
    }

    /** The most telling come first. */
    private static final List<Known> KNOWN = List.of(
            new Known(
                    "error while loading shared libraries: ([^:]+)",
                    "video needs the system library $1. Install the package that has it, and try again"),
            new Known("GLIBC\\w*_[\\d.]+' not found", "video needs a newer Linux: Debian 12, Ubuntu 22.04 or later"),
            new Known("^dyld", "video needs macOS 15 or later"),
            new Known(
                    "No space left on device|Disk quota exceeded",
                    "the disk is full. Make room, or choose another disk"),
            new Known("File too large", "it grew larger than this disk allows. Choose another disk, or a smaller size"),
            new Known("Cannot allocate memory", "memory ran out. Close other programs, or try a smaller size"),
            new Known("Permission denied", "permission denied"),
            new Known(
                    "moov atom not found|End of file|File ended prematurely|partial file",
                    "it is cut off, as by a recording or a copy that did not finish. Copy or export it again"),
            new Known(
                    "Format not on whitelist",
                    "it is not what its name says, or in a container that Wipeline does not read. Convert it to PNG, MP4 or WAV"),
            new Known("matches no streams", "it has no sound. Choose a sound file"),
            new Known(
                    "no decoder found|Decoder .* not found|doesn't support hardware accelerated|Unsupported codec",
                    "its codec is not one that Wipeline reads. Convert it to H.264, ProRes or VP9"),
            new Known(
                    "Invalid data found|EBML header parsing failed|Failed to (?:read|find)|[Ii]nvalid NAL|[Ee]rror (?:while )?decoding",
                    "it is damaged, or is no picture, clip or sound at all. Copy or export it again"));

    private FfmpegErrors() {}

    static String explain(int status, List<String> complaints) {
        for (Known known : KNOWN) {
            for (String complaint : complaints) {
                Matcher match = known.pattern().matcher(complaint);
                if (match.find()) {
                    return match.groupCount() == 0
                            ? known.advice()
                            : known.advice().replace("$1", match.group(1));
                }
            }
        }
        if (status == KILLED) {
            return "the system stopped FFmpeg, most likely for lack of memory. Close other programs, or try a smaller size";
        }
        String words = complaints.isEmpty()
                ? "status " + status
                : complaints.getFirst().replaceFirst("^(\\[[^]]*] *)+", "");
        return "FFmpeg gave up (" + words + "). Try another format";
    }
}
