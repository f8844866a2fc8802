package wipeline.render;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import wipeline.model.Blend;
import wipeline.model.Edge;
import wipeline.model.Rgba;
import wipeline.model.Size;
import wipeline.model.Snapshot;
import wipeline.model.Stack;
import wipeline.render.gl.Box;

/**
 * Which tiles of a frame are plain {@code from}, plain {@code to} or touched by an edge. Only the last need shading,
 * and the others need copying only when they held something else before.
 */
final class TilePlan {
    enum Content {
        FROM,
        TO,
        BLEND
    }

    private final Size size;
    private final Content[] tiles;

    private TilePlan(Size size, Content[] tiles) {
        this.size = size;
        this.tiles = tiles;
    }

    /** Empty where a pixel far from the edge is not simply one side, with its filters. */
    static Optional<TilePlan> of(Shot shot, TileRanges cover, TileRanges reveal) {
        Snapshot values = shot.snapshot(shot.design().transition().settings());
        double outline = (values.number(Blend.OUTLINE_WIDTH) / 2 + values.number(Blend.GLOW)) * shot.pixelScale();
        boolean plainSides = values.color(Blend.TINT).equals(Rgba.WHITE)
                && values.color(Blend.BACKDROP).alpha() == 0
                && values.is(Blend.COMPOSITE, "mix")
                && shot.design().transition().parts(Stack.SHADER).isEmpty();
        if (!plainSides || (outline > 0 && values.number(Blend.PIXEL_ART) > 0)) {
            return Optional.empty();
        }

        Edge edge = Edge.of(shot.design(), shot.progress());
        double softness = edge.softness();
        double first = edge.front();
        double last = first - edge.bandsWidth();
        TileRanges.Reach reach = new TileRanges.Reach(outline + 1, values.number(Blend.GLOW) > 0 ? outline : 0);
        Content[] tiles = new Content[cover.count()];
        Arrays.setAll(tiles, tile -> {
            if (cover.isAbove(tile, first, reach) && reveal.isAbove(tile, last, reach)) {
                return Content.FROM;
            }
            return cover.isBelow(tile, first - softness, reach) && reveal.isBelow(tile, last - softness, reach)
                    ? Content.TO
                    : Content.BLEND;
        });
        return Optional.of(new TilePlan(shot.size(), tiles));
    }

    /** The tiles with this content, joined into runs, less those that {@code kept} shows to hold it already. */
    List<Box> boxes(Content content, Optional<TilePlan> kept) {
        IntPredicate wanted = tile -> tiles[tile] == content && (kept.isEmpty() || kept.get().tiles[tile] != content);
        int columns = TileRanges.columnsOf(size);
        List<Box> boxes = new ArrayList<>();
        for (int row = 0; row < tiles.length / columns; row++) {
            int start = 0;
            for (int column = 0; column <= columns; column++) {
                if (column == columns || !wanted.test(row * columns + column)) {
                    if (column > start) {
                        boxes.add(new Box(
                                        start * TileRanges.TILE,
                                        row * TileRanges.TILE,
                                        column * TileRanges.TILE,
                                        (row + 1) * TileRanges.TILE)
                                .within(Box.of(size)));
                    }
                    start = column + 1;
                }
            }
        }
        return boxes;
    }
}
