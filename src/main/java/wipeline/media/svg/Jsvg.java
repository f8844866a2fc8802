package wipeline.media.svg;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.PlatformSupport;
import com.github.weisj.jsvg.renderer.SVGRenderingHints;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.ImageObserver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSOutput;
import wipeline.media.picture.Fonts;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/** The library that draws shapes, paints, masks and filters. */
final class Jsvg {
    private static final DocumentLimits LIMITS = new DocumentLimits(100, 15, 200_000);

    private static final PlatformSupport PLATFORM = new PlatformSupport() {
        @Override
        public @Nullable ImageObserver imageObserver() {
            return null;
        }

        @Override
        @SuppressWarnings("deprecation") // It must still be given.
        public @Nullable TargetSurface targetSurface() {
            return null;
        }

        @Override
        public float fontSize() {
            return 16;
        }

        @Override
        public @Nullable Font customFont(String family) {
            return family.equalsIgnoreCase(Fonts.BUNDLED) ? Fonts.of(Fonts.BUNDLED, false, 1) : null;
        }
    };

    private Jsvg() {}

    /** One at a time, since it keeps its fonts in a map with no lock. */
    static synchronized void draw(Element root, Graphics2D graphics, Size size) {
        DOMImplementationLS xml = (DOMImplementationLS) root.getOwnerDocument().getImplementation();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        LSOutput output = xml.createLSOutput();
        output.setByteStream(text);
        output.setEncoding("UTF-8");
        xml.createLSSerializer().write(root, output);
        SVGDocument document = new SVGLoader()
                .load(
                        new ByteArrayInputStream(text.toByteArray()),
                        null,
                        LoaderContext.builder()
                                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                                .documentLimits(LIMITS)
                                .build());
        if (document == null) {
            throw new WipelineException(
                    "it is not an SVG that can be drawn, or has over " + LIMITS.maxPathCount() + " shapes");
        }
        graphics.setRenderingHint(SVGRenderingHints.KEY_SOFT_CLIPPING, SVGRenderingHints.VALUE_SOFT_CLIPPING_ON);
        graphics.setRenderingHint(
                SVGRenderingHints.KEY_MASK_CLIP_RENDERING, SVGRenderingHints.VALUE_MASK_CLIP_RENDERING_ACCURACY);
        graphics.scale(size.width() / document.size().width, size.height() / document.size().height);
        document.renderWithPlatform(PLATFORM, graphics, new ViewBox(document.size()));
    }
}
