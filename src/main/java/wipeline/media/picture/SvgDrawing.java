package wipeline.media.picture;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Component;
import java.io.IOException;
import java.io.InputStream;
import wipeline.media.load.Source;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** An SVG file, which may use nothing outside itself. */
public record SvgDrawing(SVGDocument document) {
    public static SvgDrawing read(Source source) throws IOException {
        try (InputStream content = source.open()) {
            SVGDocument document = new SVGLoader()
                    .load(
                            content,
                            null,
                            LoaderContext.builder()
                                    .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                                    .build());
            if (document == null) {
                throw new WipelineException("it is not a well-formed SVG");
            }
            return new SvgDrawing(document);
        }
    }

    Size size() {
        return Size.of(document.size().width, document.size().height).atMost(Picture.LONGEST_SIDE);
    }

    public Bitmap paint(Size size) {
        return Bitmap.painted(size, graphics -> {
            graphics.scale(size.width() / document.size().width, size.height() / document.size().height);
            document.render((Component) null, graphics, new ViewBox(document.size()));
        });
    }
}
