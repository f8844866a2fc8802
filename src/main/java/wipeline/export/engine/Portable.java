package wipeline.export.engine;

import static java.util.stream.Collectors.joining;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wipeline.export.Card;
import wipeline.export.Trait;
import wipeline.media.Bitmap;
import wipeline.media.Png;
import wipeline.model.Blend;
import wipeline.model.Design;
import wipeline.model.Kind;
import wipeline.model.Parameter;
import wipeline.model.Size;

/**
 * A design as GLSL that needs no editor: its values are constants, and its tracks are functions of progress. A target
 * gives {@code progress}, {@code ratio}, {@code wl_pixel} and the two sides, and calls {@code wl_finished}.
 *
 * @param variables what depends on progress or on a control, in the order to work it out
 * @param code constants and functions, which read the variables
 * @param covered the progress at which the screen is hidden, if it ever is
 */
record Portable(
        List<Control> controls,
        List<Picture> pictures,
        List<Variable> variables,
        String code,
        List<String> credits,
        OptionalDouble covered) {
    /** An exposed parameter, under its readable name. */
    record Control(String name, Parameter parameter, List<Double> value) {
        String type() {
            return Glsl.floatType(value.size());
        }
    }

    /** A texture, under the name that both the code and its file have. */
    record Picture(String name, Bitmap bitmap) {}

    /** @param expression empty for one of an imported shader's own variables that starts with no value */
    record Variable(String type, String name, String expression) {}

    /** For the templates. */
    Map<String, Object> describe(Design design) {
        Size canvas = design.canvasSize();
        Map<String, Object> values = new HashMap<>(Map.of(
                "code",
                code,
                "credits",
                credits,
                "title",
                Names.forComment(design.transition().name()),
                "width",
                canvas.width(),
                "height",
                canvas.height(),
                "seconds",
                Glsl.number(design.transition().settings().number(Blend.DURATION)),
                "covers",
                covered.isPresent(),
                "covered",
                Glsl.number(covered.orElse(-1)),
                "freeze",
                design.transition().settings().isOn(Blend.FREEZE_FROM)));
        values.put(
                "variables",
                variables.stream()
                        .map(variable -> Map.of(
                                "type",
                                variable.type(),
                                "name",
                                variable.name(),
                                "expression",
                                variable.expression(),
                                "oneLine",
                                variable.expression().replaceAll("\\s*\n\\s*", " "),
                                "starts",
                                !variable.expression().isEmpty()))
                        .toList());
        values.put(
                "pictures",
                pictures.stream().map(picture -> Map.of("name", picture.name())).toList());
        values.put(
                "controls",
                controls.stream()
                        .map(control -> Map.of(
                                "name",
                                control.name(),
                                "type",
                                control.type(),
                                "literal",
                                Glsl.literal(control.value()),
                                "numbers",
                                control.value().stream().map(Glsl::number).collect(joining(", ")),
                                "size",
                                control.value().size(),
                                "color",
                                control.parameter().kind() == Kind.Plain.COLOR,
                                "help",
                                Names.forComment(control.parameter().help()),
                                "padded",
                                IntStream.range(0, 4)
                                        .mapToObj(i -> Glsl.number(
                                                i < control.value().size()
                                                        ? control.value().get(i)
                                                        : 0))
                                        .collect(joining(", ")),
                                "swizzle",
                                "xyzw".substring(0, control.value().size())))
                        .toList());
        values.put("hasControls", !controls.isEmpty());
        return values;
    }

    Portable withCode(List<Variable> newVariables, String newCode) {
        return new Portable(controls, pictures, newVariables, newCode, credits, covered);
    }

    /** Each picture as a PNG file, under a name made from its own. */
    Map<String, byte[]> files(UnaryOperator<String> fileName) {
        return pictures.stream()
                .collect(Collectors.toMap(
                        picture -> fileName.apply(picture.name()),
                        picture -> Png.of(picture.bitmap()),
                        (first, _) -> first,
                        TreeMap::new));
    }

    static Card card(Design design, boolean freezes) {
        Set<Trait> carried = EnumSet.of(
                Trait.TIMING,
                Trait.MASKS,
                Trait.SOFTNESS,
                Trait.MOVING_MASKS,
                Trait.PICTURE_MASKS,
                Trait.BANDS,
                Trait.OUTLINE,
                Trait.FILTERS,
                Trait.SHADER,
                Trait.FINISH,
                Trait.ARTWORK,
                Trait.ARTWORK_BLEND,
                Trait.EXPOSED);
        if (freezes) {
            carried.add(Trait.FREEZE);
        }
        return Card.of(design, carried, Set.of(Trait.MOVING_ARTWORK));
    }
}
