package wipeline.render.blend;

import java.util.BitSet;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import wipeline.model.Blend;
import wipeline.model.Edge;
import wipeline.model.Role;
import wipeline.model.Snapshot;
import wipeline.model.Stack;
import wipeline.model.View;
import wipeline.render.frame.Shot;
import wipeline.shader.Feature;

/** Which tiles of a frame are plain {@code from} or plain {@code to}. An edge touches the others. */
record TilePlan(BitSet from, BitSet to, BitSet touched) {
    /** Empty where a pixel far from the edge is not simply one side, with its filters and the tint. */
    static Optional<TilePlan> of(Shot shot, Set<Feature> features, TileRanges cover, TileRanges reveal) {
        Snapshot values = shot.snapshot(shot.design().transition().settings());
        double outline = (values.number(Blend.OUTLINE_WIDTH) / 2 + values.number(Blend.GLOW)) * shot.pixelScale();
        boolean plainSides =
                (shot.view() == View.RESULT || (shot.view() == View.MATTE && !features.contains(Feature.TINT)))
                        && shot.design().transition().parts(Stack.PIECES).isEmpty()
                        && Collections.disjoint(features, Set.of(Feature.MOTION_BLUR, Feature.MEASURED_EDGE))
                        && values.is(Blend.COMPOSITE, Blend.Composite.MIX);
        if (!plainSides || (outline > 0 && values.number(Blend.PIXEL_ART) > 0)) {
            return Optional.empty();
        }
        Edge edge = Edge.of(shot.design(), shot.progress());
        double first = edge.front();
        double last = first - edge.bandsWidth();
        boolean readsSlopes = outline > 0 || edge.softness() < 2 * Feature.HARDEST_SOFTNESS;
        TileRanges.Reach reach =
                new TileRanges.Reach(readsSlopes ? outline + 1 : 0, values.number(Blend.GLOW) > 0 ? outline : 0);
        BitSet from = cover.above(first, reach);
        BitSet to = reveal.below(last - edge.softness(), reach);
        if (!reveal.equals(cover)) {
            from.and(reveal.above(last, reach));
            to.and(cover.below(first - edge.softness(), reach));
        }
        BitSet touched = new BitSet();
        touched.set(0, cover.count());
        touched.andNot(from);
        touched.andNot(to);
        return Optional.of(new TilePlan(from, to, touched));
    }

    BitSet reading(Role side) {
        BitSet tiles = (BitSet) touched.clone();
        tiles.or(showing(side));
        return tiles;
    }

    BitSet showing(Role side) {
        return side == Role.FROM ? from : to;
    }
}
