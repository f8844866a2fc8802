package wipeline.media.svg;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;
import wipeline.media.picture.Bitmap;
import wipeline.media.picture.Fonts;
import wipeline.media.picture.Png;
import wipeline.media.picture.RasterFile;
import wipeline.model.Decimals;
import wipeline.model.Lists;
import wipeline.problem.WipelineException;

/** Settles what a browser would settle before drawing: choices, pictures and fonts. It names whatever is left out. */
record Content(Consumer<String> lacks) {
    private static final String XLINK = "http://www.w3.org/1999/xlink";
    private static final Set<String> GENERIC_FAMILIES = Set.of("serif", "sans-serif", "monospace", "system-ui");
    private static final Set<String> UNDRAWN_FILTERS =
            Set.of("feConvolveMatrix", "feImage", "feMorphology", "feSpecularLighting", "feTile");
    private static final Set<String> ANIMATIONS = Set.of("animate", "animateTransform", "animateMotion", "set");

    private static final Pattern STEP = Pattern.compile("(\\w+)\\s*\\(([^()]*)\\)");
    private static final Map<String, Set<Long>> ARGUMENT_COUNTS = Map.of(
            "matrix",
            Set.of(6L),
            "translate",
            Set.of(1L, 2L),
            "scale",
            Set.of(1L, 2L),
            "skew",
            Set.of(1L, 2L),
            "rotate",
            Set.of(1L, 3L));
    private static final double STOP_GAP = 1e-5;

    void settle(Element element) {
        String name = element.getLocalName();
        if (ANIMATIONS.contains(name) || name.equals("foreignObject")) {
            lacks.accept(name.equals("foreignObject") ? "its HTML" : "its animation");
            element.getParentNode().removeChild(element);
            return;
        }
        if (UNDRAWN_FILTERS.contains(name)) {
            lacks.accept("the filter " + name);
        }
        if (!element.getAttribute("filter").matches("|none|url\\([^()]*\\)")) {
            lacks.accept("the filter " + element.getAttribute("filter"));
        }
        Stream.of("transform", "gradientTransform", "patternTransform")
                .filter(attribute -> isMalformed(element.getAttribute(attribute)))
                .forEach(element::removeAttribute);
        switch (name) {
            case "linearGradient", "radialGradient" -> separateStops(element);
            case "switch" -> choose(element);
            case "image" -> embed(element);
            case "use" -> requireInside(element);
            case "text", "tspan", "textPath" -> findFonts(element);
            default -> {}
        }
        Elements.childrenOf(element).forEach(this::settle);
    }

    /** As with commas for decimal points. A browser ignores such a transform, where the renderer would guess. */
    private static boolean isMalformed(String transform) {
        return STEP.matcher(transform)
                .results()
                .anyMatch(step -> !ARGUMENT_COUNTS
                        .getOrDefault(step.group(1), Set.of(1L))
                        .contains(SvgDrawing.NUMBER
                                .matcher(step.group(2))
                                .results()
                                .count()));
    }

    /** The renderer loses a gradient in which two stops share an end. */
    private static void separateStops(Element gradient) {
        List<Element> stops = Lists.where(
                Elements.childrenOf(gradient), child -> child.getLocalName().equals("stop"));
        double reached = 0;
        for (int i = 0; i < stops.size(); i++) {
            String text = stops.get(i).getAttribute("offset");
            double offset = SvgDrawing.NUMBER
                    .matcher(text)
                    .results()
                    .mapToDouble(number -> Double.parseDouble(number.group()))
                    .findFirst()
                    .orElse(0);
            reached = Math.clamp(text.contains("%") ? offset / 100 : offset, reached, 1);
            stops.get(i)
                    .setAttribute(
                            "offset", Decimals.fixed(reached * (1 - STOP_GAP * (stops.size() - 1)) + STOP_GAP * i, 7));
        }
    }

    private static void choose(Element options) {
        Optional<Element> chosen = Elements.childrenOf(options).stream()
                .filter(option -> !option.hasAttribute("requiredExtensions")
                        && !option.getLocalName().equals("foreignObject"))
                .filter(option -> !option.hasAttribute("systemLanguage")
                        || option.getAttribute("systemLanguage").matches("(.*[, ])?en\\b.*"))
                .findFirst();
        Elements.childrenOf(options).forEach(options::removeChild);
        chosen.ifPresent(options::appendChild);
        options.getOwnerDocument().renameNode(options, options.getNamespaceURI(), "g");
    }

    private void requireInside(Element use) {
        if (!addressOf(use).matches("(?s)|#.*")) {
            lacks.accept("the linked file " + addressOf(use));
        }
    }

    /** A picture is told by its content, whatever type it claims. */
    private void embed(Element image) {
        String address = addressOf(image);
        image.removeAttributeNS(XLINK, "href");
        image.removeAttribute("href");
        if (!address.startsWith("data:")) {
            lacks.accept("the linked picture " + address);
        } else if (address.startsWith("data:image/svg+xml")) {
            image.setAttribute("href", address.contains(";base64,") ? address.replaceAll("\\s", "") : address);
        } else {
            try {
                byte[] content = Base64.getMimeDecoder()
                        .decode(address.substring(address.indexOf(',') + 1).replaceAll("%\\p{XDigit}{2}|=", ""));
                Bitmap bitmap = RasterFile.read(new ByteArrayInputStream(content), RasterFile::bitmap);
                image.setAttribute(
                        "href", "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.of(bitmap)));
            } catch (IOException | WipelineException | IllegalArgumentException _) {
                lacks.accept("an embedded picture that is damaged");
            }
        }
    }

    /** Text with letters that its font lacks goes to one that has them. */
    private void findFonts(Element text) {
        List<String> wanted = Stream.concat(Stream.of(text), Elements.above(text))
                .map(element -> element.getAttribute("font-family"))
                .filter(families -> !families.isEmpty())
                .limit(1)
                .flatMap(families -> Stream.of(families.split(",")))
                .map(family -> family.replaceAll("[\"']", "").strip())
                .toList();
        String family = wanted.stream()
                .filter(each -> GENERIC_FAMILIES.contains(each) || Fonts.has(each))
                .findFirst()
                .orElse(Fonts.BUNDLED);
        for (Node node : Elements.nodesIn(text)) {
            if (node instanceof Text words && !words.getData().isBlank()) {
                if (!wanted.isEmpty() && !family.equals(wanted.getFirst()) && !family.equals("system-ui")) {
                    lacks.accept("the font " + wanted.getFirst() + ", which is not installed");
                }
                Fonts.undrawable(words.getData())
                        .ifPresent(letters -> lacks.accept("the letters " + letters + ", which no font has"));
                String covering = Fonts.familyCovering(
                        words.getData(), GENERIC_FAMILIES.contains(family) ? Fonts.BUNDLED : family);
                text.setAttribute(
                        "font-family",
                        GENERIC_FAMILIES.contains(family) && covering.equals(Fonts.BUNDLED)
                                ? family
                                : "'" + covering + "'");
            }
        }
    }

    private static String addressOf(Element element) {
        return (element.hasAttribute("href") ? element.getAttribute("href") : element.getAttributeNS(XLINK, "href"))
                .strip();
    }
}
