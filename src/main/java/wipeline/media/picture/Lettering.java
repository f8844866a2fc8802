package wipeline.media.picture;

import static java.util.stream.Collectors.joining;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GraphicAttribute;
import java.awt.font.ShapeGraphicAttribute;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import wipeline.model.Flat;

/** Lays out text in any script as outlines, about the origin, with y down. */
public record Lettering(String text, String family, boolean bold, double size, Flat.Align align) {
    private static final double LINE_HEIGHT = 1.2;
    private static final double CAP_HEIGHT = 0.73;
    private static final float LAYOUT_SIZE = 100;

    /** Where an emoji lies, from its place on the baseline. */
    private static final Rectangle2D EMOJI_ROOM = new Rectangle2D.Double(0, -94, 122, 115);

    record Inset(Bitmap picture, Rectangle2D place) {}

    /** @param insets its emoji */
    record Layout(Shape outline, List<Inset> insets) {}

    Layout layOut() {
        Font font = Fonts.of(family, bold, LAYOUT_SIZE);
        List<String> lines = text.lines().toList();
        Path2D outline = new Path2D.Double();
        List<Inset> insets = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isBlank()) {
                continue;
            }
            Map<Integer, Bitmap> emoji = new TreeMap<>();
            TextLayout layout = new TextLayout(
                    withFonts(lines.get(i), font, emoji).getIterator(), new FontRenderContext(null, true, true));
            double left = -layout.getAdvance()
                    * switch (align) {
                        case LEFT -> 0;
                        case RIGHT -> 1;
                        case CENTER -> 0.5;
                    };
            double baseline = ((i - (lines.size() - 1) / 2.0) * LINE_HEIGHT + CAP_HEIGHT / 2) * LAYOUT_SIZE;
            AffineTransform placing = AffineTransform.getScaleInstance(size / LAYOUT_SIZE, size / LAYOUT_SIZE);
            placing.translate(left, baseline);
            outline.append(layout.getOutline(placing), false);
            emoji.forEach((index, picture) -> {
                double start = layout.getLogicalHighlightShape(index, index + 1)
                        .getBounds2D()
                        .getX();
                Rectangle2D place =
                        new Rectangle2D.Double(start, EMOJI_ROOM.getY(), EMOJI_ROOM.getWidth(), EMOJI_ROOM.getHeight());
                insets.add(
                        new Inset(picture, placing.createTransformedShape(place).getBounds2D()));
            });
        }
        return new Layout(outline, insets);
    }

    /**
     * Each word gets one font, so that scripts whose letters join stay joined.
     *
     * @param emoji gains their pictures, by the index of the gap that is left for each
     */
    private AttributedString withFonts(String line, Font font, Map<Integer, Bitmap> emoji) {
        List<String> words = Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+|\\X")
                .matcher(line)
                .results()
                .map(MatchResult::group)
                .toList();
        AttributedString attributed = new AttributedString(words.stream()
                .map(word -> Emoji.pictureOf(word).isPresent() ? "\uFFFC" : word)
                .collect(joining()));
        int start = 0;
        for (String word : words) {
            Optional<Bitmap> picture = Emoji.pictureOf(word);
            int end = start + (picture.isPresent() ? 1 : word.length());
            attributed.addAttribute(
                    TextAttribute.FONT, picture.isPresent() ? font : Fonts.covering(word, font, bold), start, end);
            if (picture.isPresent()) {
                Shape gap = new Rectangle2D.Double(EMOJI_ROOM.getWidth(), 0, 0, 0);
                attributed.addAttribute(
                        TextAttribute.CHAR_REPLACEMENT,
                        new ShapeGraphicAttribute(gap, GraphicAttribute.ROMAN_BASELINE, false),
                        start,
                        end);
                emoji.put(start, picture.get());
            }
            start = end;
        }
        return attributed;
    }
}
