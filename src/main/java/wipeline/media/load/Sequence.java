package wipeline.media.load;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wipeline.model.Asset;
import wipeline.problem.WipelineException;

/** Numbered pictures that play as one clip. Its name has {@code %04d} or the like where the numbers stand. */
public record Sequence(Path pattern, String before, int digits, String after) {
    private static final Pattern PLACE = Pattern.compile("([^%]*)%(?:0(\\d))?d([^%]*)");
    private static final Pattern NUMBERED = Pattern.compile("([^%]*?)(\\d{1,9})(\\.(?i:png|tga|tiff?))");

    /** Fewer files than this are more likely slides. */
    private static final int FEWEST_FRAMES = 8;

    public static Optional<Sequence> of(Asset asset) {
        Matcher name = PLACE.matcher(asset.name());
        return asset instanceof Asset.Linked(Path path) && name.matches() && !Files.exists(path)
                ? Optional.of(new Sequence(
                        path, name.group(1), Integer.parseInt(requireNonNullElse(name.group(2), "0")), name.group(3)))
                : Optional.empty();
    }

    /** The pattern of files that are together all the frames of one sequence; otherwise the files. */
    public static List<Path> gathered(List<Path> files) {
        Matcher name = NUMBERED.matcher(
                files.size() < FEWEST_FRAMES
                        ? ""
                        : String.valueOf(Collections.min(files).getFileName()));
        if (!name.matches()) {
            return files;
        }
        return Stream.of("%0" + name.group(2).length() + "d", "%d")
                .map(place -> files.getFirst().resolveSibling(name.group(1) + place + name.group(3)))
                .filter(pattern -> of(new Asset.Linked(pattern))
                        .filter(sequence -> Set.copyOf(sequence.files()).equals(Set.copyOf(files)))
                        .isPresent())
                .findFirst()
                .map(List::of)
                .orElse(files);
    }

    /** In order. */
    public List<Path> files() {
        return numbers().stream()
                .map(number -> pattern.resolveSibling(nameOf(number)))
                .toList();
    }

    /** The first frame's number. A gap is refused, since all that follows it would come early. */
    public int requireWhole() throws IOException {
        List<Integer> numbers = numbers();
        if (numbers.isEmpty()) {
            throw new NoSuchFileException(pattern.toString());
        }
        for (int i = 1; i < numbers.size(); i++) {
            if (numbers.get(i) != numbers.getFirst() + i) {
                throw new WipelineException("its frame " + nameOf(numbers.getFirst() + i) + " is missing");
            }
        }
        return numbers.getFirst();
    }

    private List<Integer> numbers() {
        Pattern frame = Pattern.compile(Pattern.quote(before) + "(\\d{1,9})" + Pattern.quote(after));
        return Stream.ofNullable(pattern.resolveSibling("").toFile().list())
                .flatMap(Stream::of)
                .map(frame::matcher)
                .filter(name -> name.matches()
                        && nameOf(Integer.parseInt(name.group(1))).equals(name.group()))
                .map(name -> Integer.parseInt(name.group(1)))
                .sorted()
                .toList();
    }

    private String nameOf(int number) {
        return before + "0".repeat(Math.max(0, digits - String.valueOf(number).length())) + number + after;
    }
}
