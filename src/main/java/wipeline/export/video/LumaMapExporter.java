package wipeline.export.video;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import wipeline.disk.Draft;
import wipeline.disk.Staging;
import wipeline.export.Card;
import wipeline.export.ExportJob;
import wipeline.export.Exporter;
import wipeline.export.Ledger;
import wipeline.media.picture.Png;
import wipeline.model.Blend;
import wipeline.model.Decimals;
import wipeline.model.Design;
import wipeline.model.Edge;
import wipeline.model.Export;
import wipeline.model.ExportTarget;
import wipeline.model.FileNames;
import wipeline.model.Mattes;
import wipeline.model.Owner;
import wipeline.model.Property;
import wipeline.model.Range;
import wipeline.model.Size;
import wipeline.model.Stack;
import wipeline.model.Unit;
import wipeline.model.View;
import wipeline.problem.WipelineException;
import wipeline.render.frame.Shot;
import wipeline.shader.Composer;
import wipeline.shader.Composition;
import wipeline.shader.Pass;
import wipeline.shader.Templates;

/** The masks' field as a 16-bit grey picture, black first. */
public final class LumaMapExporter implements Exporter {
    private static final int CURVE_STEPS = 4096;

    @Override
    public Card card(Design design, Export export, Templates templates) {
        Composition composition = Composer.compose(templates, design.transition(), Pass.Support.ALL);
        // The map is the field half way through, so whatever moves the field on the way is frozen there.
        boolean moves = composition.fields().stream().limit(1).anyMatch(Composition.Field::followsLevel);
        Card.Fate easing = !export.options().isOn(ExportTarget.BAKE_EASING)
                ? Card.Fate.LOST
                : turnsBack(cutsOf(design)) ? Card.Fate.APPROXIMATED : Card.Fate.BAKED;
        return Baking.of(design, composition, View.FIELD)
                .mark(
                        Card.Fate.APPROXIMATED,
                        thing -> moves && thing instanceof Owner.Stacked part && part.stack() == Stack.MASKS)
                .mark(Card.Fate.APPROXIMATED, Mattes.playedIn(design.transition()))
                .mark(Card.Fate.CARRIED, List.of(Property.of(Blend.SOFTNESS)))
                .mark(Card.Fate.LOST, thing -> thing instanceof Ledger.Keys)
                .mark(
                        design.setting(Property.CUT).equals(Blend.LINEAR_CUT) ? Card.Fate.CARRIED : easing,
                        List.of(Property.CUT))
                .card();
    }

    @Override
    public Plan plan(ExportJob job, Staging staging) {
        Draft draft = staging.replace(job.output());
        Design design = Mattes.asFields(job.design());
        float[] field = job.rendering(renderer -> {
                    renderer.drawExactly(Shot.forScreen(design, 0.5, job.size(), View.MATTE));
                    return renderer.field();
                })
                .orElseThrow(
                        () -> new WipelineException(
                                "This transition has no masks, so it has no map. Export it as video, or with the ffmpeg target."));
        double softness = Edge.of(design, 0.5).softness();
        DoubleUnaryOperator curve = job.export().options().isOn(ExportTarget.BAKE_EASING)
                ? easingOf(design, softness)
                : DoubleUnaryOperator.identity();
        short[] levels = new short[field.length];
        for (int i = 0; i < levels.length; i++) {
            levels[i] = (short) Math.round(65_535 * curve.applyAsDouble(field[i]));
        }
        draft.willHold(
                FileNames.extension(job.output()).equals("png")
                        ? Png.ofGrey16(job.size(), levels)
                        : pgm(job.size(), levels));
        return () -> new Receipt(
                Optional.of("Set the softness to " + Decimals.exact(Decimals.rounded(softness, 3)) + " ("
                        + Unit.PERCENT.show(softness) + ")."),
                List.of());
    }

    /** The value that makes a linear wipe half done at the moment when the eased one is. */
    private static DoubleUnaryOperator easingOf(Design design, double softness) {
        double[] reached = cutsOf(design);
        // A cut that falls uncovers From, in the opposite order.
        boolean falls = falls(reached);
        Arrays.setAll(reached, step -> falls ? 1 - reached[step] : reached[step]);
        Arrays.parallelPrefix(reached, Math::max);
        Edge edge = Edge.plain(0, softness);
        return field -> {
            double cut = edge.cutAt(falls ? 1 - field : field);
            int found = Arrays.binarySearch(reached, cut);
            int after = Math.clamp(found >= 0 ? found : -found - 1, 1, CURVE_STEPS);
            double rise = reached[after] - reached[after - 1];
            double progress =
                    (after - 1 + (rise > 0 ? Range.UNIT.clamp((cut - reached[after - 1]) / rise) : 0)) / CURVE_STEPS;
            return Range.UNIT.clamp(Edge.plain(progress, softness).level());
        };
    }

    private static double[] cutsOf(Design design) {
        return IntStream.rangeClosed(0, CURVE_STEPS)
                .mapToDouble(step -> design.moment((double) step / CURVE_STEPS).cut())
                .toArray();
    }

    private static boolean falls(double[] cuts) {
        return cuts[CURVE_STEPS] < cuts[0];
    }

    /** A map changes each pixel once, so it cannot hold a bounce. */
    private static boolean turnsBack(double[] cuts) {
        return IntStream.range(0, CURVE_STEPS)
                .anyMatch(step -> (cuts[step + 1] - cuts[step]) * (falls(cuts) ? -1 : 1) < -1e-9);
    }

    private static byte[] pgm(Size size, short[] levels) {
        byte[] header = ("P5\n" + size.width() + " " + size.height() + "\n65535\n").getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(header.length + 2 * levels.length).put(header);
        file.asShortBuffer().put(levels);
        return file.array();
    }
}
