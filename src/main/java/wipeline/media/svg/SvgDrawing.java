package wipeline.media.svg;

import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.joml.Vector2d;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import wipeline.media.load.Source;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Picture;
import wipeline.model.Decimals;
import wipeline.model.Size;
import wipeline.problem.WipelineException;

/**
 * An SVG file, which may use nothing outside itself.
 *
 * @param warnings each names something of it that is not drawn
 */
public record SvgDrawing(Element root, Size size, List<String> warnings) {
    static final Pattern NUMBER = Pattern.compile("[-+]?\\d*\\.?\\d+(?:[eE][-+]?\\d+)?");

    private static final Pattern LENGTH =
            Pattern.compile("\\s*(\\d*\\.?\\d+(?:e[-+]?\\d+)?)(|px|pt|pc|mm|cm|in|em|rem)\\s*");
    private static final Map<String, Double> PIXELS_IN =
            Map.of("pt", 96 / 72.0, "pc", 16.0, "mm", 96 / 25.4, "cm", 96 / 2.54, "in", 96.0, "em", 16.0, "rem", 16.0);

    public static SvgDrawing read(Source source) throws IOException {
        Element root = parse(source);
        Set<String> lacking = new LinkedHashSet<>();
        Vector2d size = extentOf(root);
        Cascade.apply(root, size.x, lacking::add);
        new Content(lacking::add).settle(root);
        Blending.settle(root, lacking::add);
        root.setAttribute("width", Decimals.exact(size.x));
        root.setAttribute("height", Decimals.exact(size.y));
        if (!root.hasAttribute("color")) {
            root.setAttribute("color", "#000");
        }
        // A tiny one is enlarged, or rounding would change its shape.
        double factor = Math.max(1, 16 / Math.min(size.x, size.y));
        return new SvgDrawing(
                root,
                Size.of(size.x * factor, size.y * factor).atMost(Picture.LONGEST_SIDE),
                lacking.stream()
                        .map(feature -> source.asset().name() + " is drawn without " + feature + ".")
                        .toList());
    }

    public Bitmap paint(Size wanted) {
        return Bitmap.of(new Blending(wanted).paint(root));
    }

    /** Entities of its own are expanded, within Java's limits, and no others are fetched. */
    private static Element parse(Source source) throws IOException {
        try (InputStream content = source.open()) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            Element root = builder.parse(content).getDocumentElement();
            if (!root.getLocalName().equals("svg")) {
                throw new WipelineException("it is not an SVG");
            }
            return root;
        } catch (SAXException | ParserConfigurationException failure) {
            throw new WipelineException("it is not a well-formed SVG (" + failure.getMessage() + ")", failure);
        }
    }

    /** A length that is missing follows from the other and the view box, as in a browser. */
    private static Vector2d extentOf(Element root) {
        double[] box = NUMBER.matcher(root.getAttribute("viewBox"))
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
        boolean boxed = box.length == 4 && box[2] > 0 && box[3] > 0;
        OptionalDouble width = lengthOf(root.getAttribute("width"));
        OptionalDouble height = lengthOf(root.getAttribute("height"));
        if (!boxed) {
            return new Vector2d(width.orElse(300), height.orElse(150));
        }
        double across = width.orElse(height.orElse(box[3]) * box[2] / box[3]);
        return new Vector2d(across, height.orElse(across * box[3] / box[2]));
    }

    private static OptionalDouble lengthOf(String text) {
        return LENGTH.matcher(text)
                .results()
                .filter(length -> length.group().equals(text))
                .mapToDouble(
                        length -> Double.parseDouble(length.group(1)) * PIXELS_IN.getOrDefault(length.group(2), 1.0))
                .filter(pixels -> pixels > 0)
                .findFirst();
    }
}
