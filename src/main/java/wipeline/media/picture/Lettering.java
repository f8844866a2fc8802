package wipeline.media.picture;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.text.AttributedString;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import wipeline.model.Flat;

/** Lays out text in any script as outlines, about the origin, with y down. */
public record Lettering(String text, String family, boolean bold, double size, Flat.Align align) {
    private static final double LINE_HEIGHT = 1.2;
    private static final double CAP_HEIGHT = 0.73;
    private static final float LAYOUT_SIZE = 100;

    Shape outline() {
        Font font = Fonts.of(family, bold, LAYOUT_SIZE);
        List<String> lines = text.lines().toList();
        Path2D outline = new Path2D.Double();
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).isBlank()) {
                continue;
            }
            TextLayout layout = new TextLayout(
                    withFonts(lines.get(i), font).getIterator(), new FontRenderContext(null, true, true));
            double left = -layout.getAdvance()
                    * switch (align) {
                        case LEFT -> 0;
                        case RIGHT -> 1;
                        case CENTER -> 0.5;
                    };
            double baseline = ((i - (lines.size() - 1) / 2.0) * LINE_HEIGHT + CAP_HEIGHT / 2) * LAYOUT_SIZE;
            outline.append(layout.getOutline(AffineTransform.getTranslateInstance(left, baseline)), false);
        }
        return outline.createTransformedShape(AffineTransform.getScaleInstance(size / LAYOUT_SIZE, size / LAYOUT_SIZE));
    }

    /** Each word gets one font, so that scripts whose letters join stay joined. */
    private AttributedString withFonts(String line, Font font) {
        AttributedString attributed = new AttributedString(line, Map.of(TextAttribute.FONT, font));
        Pattern.compile("\\p{L}[\\p{L}\\p{M}]*+|\\X")
                .matcher(line)
                .results()
                .forEach(word -> attributed.addAttribute(
                        TextAttribute.FONT, Fonts.covering(word.group(), font, bold), word.start(), word.end()));
        return attributed;
    }
}
