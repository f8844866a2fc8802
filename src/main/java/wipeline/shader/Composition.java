package wipeline.shader;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wipeline.effect.Given;
import wipeline.glsl.TranslationUnit;
import wipeline.glsl.Work;
import wipeline.model.Instant;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Sampler;
import wipeline.model.View;
import wipeline.problem.WipelineException;

/**
 * A transition as one unit of GLSL, and the passes in it. A host gives what {@code Given} leaves open, sets the inputs, and
 * calls {@link #PICTURE}, {@link #WEIGHT}, {@link #DECORATION} or a field.
 *
 * @param subjects what of the design each name stands for: a part, or a property
 * @param inlined the parts and properties whose passes the target cannot run
 * @param frameConstants the functions that give the same for every pixel
 * @param movesSides whether a side is read anywhere but at the pixel itself, or changed in any way
 * @param scatters whether a side is sampled several times for each pixel
 * @param playsMatte whether the field is no order, but how dark a matte's present frame is
 */
public record Composition(
        TranslationUnit code,
        List<Pass> passes,
        List<Input> inputs,
        List<TextureInput> textures,
        List<Field> fields,
        Map<String, List<Object>> subjects,
        Set<Object> inlined,
        List<String> frameConstants,
        boolean movesSides,
        boolean scatters,
        boolean playsMatte) {
    /** The blended picture, without its artwork. */
    public static final String PICTURE = "wl_picture";

    /** That under its artwork and through the finish stack. */
    public static final String FINISHED = "wl_finished";

    /** How much of To shows. */
    public static final String WEIGHT = "wl_weight";

    /** The bands, the outline and the particles alone. */
    public static final String DECORATION = "wl_decoration";

    /** The number of entries in an even-speed table. */
    public static final int TABLE_WIDTH = 1024;

    /** A number, point or colour that the code reads by name. */
    public record Input(String name, Property property, Instant instant) {
        public Input(String name, Property property) {
            this(name, property, Instant.NOW);
        }

        /** The same value as the shutter opens, and as it closes. */
        public Stream<Input> aroundExposure() {
            return Stream.of(Instant.EARLY, Instant.LATE)
                    .map(other -> new Input(name + other.suffix(), property, other));
        }
    }

    /** It comes with {@code <name>Size}, a vec2, and {@code <name>Core}, a vec3. */
    public record TextureInput(String name, Owner owner, Sampler sampler) {}

    /**
     * @param name "cover", or "reveal" where the last boundary has a field of its own
     * @param followsLevel whether its shape changes as its boundary moves
     */
    public record Field(String name, boolean followsLevel, boolean evenSpeed) {
        public String function() {
            return "wl_" + name + "Field";
        }

        public String table() {
            return "wl_" + name + "Table";
        }
    }

    /**
     * The passes that must be drawn before a function, in order.
     *
     * @param unit the code, with whatever a host has added
     */
    public List<Pass> passesBefore(TranslationUnit unit, String entry) {
        Set<Pass> ordered = new LinkedHashSet<>();
        addPasses(unit, new String[] {entry}, new HashSet<>(), ordered);
        return List.copyOf(ordered);
    }

    /** All that a function needs, through its passes too. */
    public TranslationUnit neededBy(TranslationUnit unit, String entry) {
        return unit.reachableFrom(Stream.concat(
                        Stream.of(entry), passesBefore(unit, entry).stream().flatMap(pass -> Stream.of(pass.entries())))
                .toArray(String[]::new));
    }

    /** The function that a view shows; empty for a view of one side, which needs none. */
    public static String entryOf(View view) {
        return switch (view) {
            case RESULT -> PICTURE;
            case MATTE -> WEIGHT;
            case ARTWORK -> DECORATION;
            case FIELD -> "wl_coverField";
            case CELLS -> "wl_cells";
            case FROM, TO -> "";
        };
    }

    /** The most reads of a texture that one pixel of the picture costs, in all passes together. */
    public double samples() {
        TranslationUnit hosted = code.with("vec4 " + Given.READ_FROM + "(vec2 uv); vec4 " + Given.READ_TO
                + "(vec2 uv); vec2 wl_here() { return vec2(0.0); }");
        return Work.of(hosted.reachableFrom(FINISHED)).samples()
                + passesBefore(code, FINISHED).stream()
                        .mapToDouble(pass -> pass.samples()
                                .orElseGet(() -> Work.of(hosted.reachableFrom(pass.function()))
                                                .samples()
                                        / pass.shrink()
                                        / pass.shrink()))
                        .sum();
    }

    public boolean readsWorld() {
        return code.has("wl_fromDepth");
    }

    public boolean readsTextures() {
        return !textures.isEmpty() || fields.stream().anyMatch(Field::evenSpeed);
    }

    /** What of the design goes into a function. */
    public Set<Object> subjectsOf(String entry) {
        return neededBy(code, entry).names().stream()
                .flatMap(name -> subjects.getOrDefault(name, List.of()).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private void addPasses(TranslationUnit unit, String[] entries, Set<Pass> begun, Set<Pass> ordered) {
        TranslationUnit read = passes.isEmpty() ? TranslationUnit.EMPTY : unit.reachableFrom(entries);
        for (Pass pass : passes) {
            if (read.has(pass.buffer()) && !ordered.contains(pass)) {
                if (!begun.add(pass)) {
                    throw new WipelineException("A pass cannot read itself, even through others.");
                }
                addPasses(unit, pass.entries(), begun, ordered);
                ordered.add(pass);
            }
        }
    }
}
