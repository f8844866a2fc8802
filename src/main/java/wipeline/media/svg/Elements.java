package wipeline.media.svg;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Walks an XML document. */
final class Elements {
    private Elements() {}

    static List<Node> nodesIn(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                .toList();
    }

    static List<Element> childrenOf(Node parent) {
        return among(nodesIn(parent).stream()).toList();
    }

    /** It, and all below it, in the order of the file. */
    static List<Element> allOf(Element root) {
        return Stream.concat(Stream.of(root), childrenOf(root).stream().flatMap(child -> allOf(child).stream()))
                .toList();
    }

    /** The nearest first. */
    static Stream<Element> above(Node node) {
        return among(Stream.iterate(node.getParentNode(), Objects::nonNull, Node::getParentNode));
    }

    /** The nearest first. */
    static Stream<Element> before(Node node) {
        return among(Stream.iterate(node.getPreviousSibling(), Objects::nonNull, Node::getPreviousSibling));
    }

    static Stream<Element> after(Node node) {
        return among(Stream.iterate(node.getNextSibling(), Objects::nonNull, Node::getNextSibling));
    }

    private static Stream<Element> among(Stream<Node> nodes) {
        return nodes.filter(Element.class::isInstance).map(Element.class::cast);
    }
}
