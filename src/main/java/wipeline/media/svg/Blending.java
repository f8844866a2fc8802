package wipeline.media.svg;

import static java.util.Objects.requireNonNull;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import wipeline.media.picture.Bitmap;
import wipeline.model.Lists;
import wipeline.model.Size;
import wipeline.model.Words;

/** Blend modes, which the renderer lacks. A drawing is cut at each element that has one, and the cuts are laid together. */
record Blending(Size size) {
    private static final String MODE = "mix-blend-mode";
    private static final List<String> ISOLATING = List.of("clip-path", "mask", "filter", "isolation");
    private static final int MOST = 64;

    /** Drops the modes that it cannot draw, and names them. */
    static void settle(Element root, Consumer<String> lacks) {
        List<Element> blended = Lists.where(Elements.allOf(root), element -> modeOf(element) != BlendMode.NORMAL);
        for (int i = 0; i < blended.size(); i++) {
            Element element = blended.get(i);
            if (i >= MOST || !Elements.above(element).allMatch(Blending::canBeCut)) {
                lacks.accept("the blend mode " + element.getAttribute(MODE) + " of one of its parts");
                element.removeAttribute(MODE);
            }
        }
    }

    BufferedImage paint(Element root) {
        BufferedImage sheet = blank();
        addContent(root, sheet);
        return sheet;
    }

    private void addContent(Element group, BufferedImage sheet) {
        List<Element> run = new ArrayList<>();
        for (Element child : Elements.childrenOf(group)) {
            if (modeOf(child) == BlendMode.NORMAL && !holdsBlends(child)) {
                run.add(child);
            } else {
                addAlone(run, sheet);
                run.clear();
                addBlended(child, sheet);
            }
        }
        addAlone(run, sheet);
    }

    private void addBlended(Element element, BufferedImage sheet) {
        float opacity = holdsBlends(element) ? opacityOf(element) : 1;
        boolean isolated = opacity < 1
                || modeOf(element) != BlendMode.NORMAL
                || ISOLATING.stream()
                        .anyMatch(name -> !element.getAttribute(name).matches("|none|auto"));
        BufferedImage own = isolated ? blank() : sheet;
        if (holdsBlends(element)) {
            addContent(element, own);
        } else {
            addAlone(List.of(element), own);
        }
        if (isolated) {
            modeOf(element).lay(Bitmap.pixelsOf(own), opacity, Bitmap.pixelsOf(sheet));
        }
    }

    /** Siblings, with everything else put among the definitions, where it can still be used. */
    private void addAlone(List<Element> shown, BufferedImage sheet) {
        if (!shown.isEmpty()) {
            Node part = null;
            List<? extends Node> kept = shown;
            for (Element group : Elements.above(shown.getFirst()).toList()) {
                Element copy = (Element) group.cloneNode(false);
                Node hidden =
                        copy.appendChild(group.getOwnerDocument().createElementNS(group.getNamespaceURI(), "defs"));
                Set<Node> seen = Set.copyOf(kept);
                for (Element child : Elements.childrenOf(group)) {
                    if (!seen.contains(child)) {
                        hidden.appendChild(child.cloneNode(true));
                    } else {
                        copy.appendChild(part == null ? child.cloneNode(true) : part);
                    }
                }
                if (group.getParentNode() instanceof Element) {
                    // It is applied to the whole group, once that is put together.
                    copy.removeAttribute("opacity");
                }
                part = copy;
                kept = List.of(group);
            }
            Jsvg.draw((Element) requireNonNull(part), Bitmap.smoothGraphicsOf(sheet), size);
        }
    }

    private BufferedImage blank() {
        return new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_ARGB_PRE);
    }

    private static boolean canBeCut(Element group) {
        return Set.of("svg", "g", "a").contains(group.getLocalName());
    }

    private static boolean holdsBlends(Element group) {
        return Elements.allOf(group).stream().skip(1).anyMatch(element -> modeOf(element) != BlendMode.NORMAL);
    }

    private static float opacityOf(Element group) {
        String text = group.getAttribute("opacity").strip();
        return text.matches("\\d*\\.?\\d+") ? Math.min(Float.parseFloat(text), 1) : 1;
    }

    private static BlendMode modeOf(Element element) {
        return Stream.of(BlendMode.values())
                .filter(mode -> Words.id(mode).equalsIgnoreCase(element.getAttribute(MODE)))
                .findFirst()
                .orElse(BlendMode.NORMAL);
    }
}
