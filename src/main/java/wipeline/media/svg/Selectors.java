package wipeline.media.svg;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.htmlunit.cssparser.parser.condition.AttributeCondition;
import org.htmlunit.cssparser.parser.condition.Condition;
import org.htmlunit.cssparser.parser.condition.IsPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.NotPseudoClassCondition;
import org.htmlunit.cssparser.parser.condition.WherePseudoClassCondition;
import org.htmlunit.cssparser.parser.selector.ChildSelector;
import org.htmlunit.cssparser.parser.selector.DescendantSelector;
import org.htmlunit.cssparser.parser.selector.DirectAdjacentSelector;
import org.htmlunit.cssparser.parser.selector.ElementSelector;
import org.htmlunit.cssparser.parser.selector.GeneralAdjacentSelector;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.htmlunit.cssparser.parser.selector.SelectorList;
import org.w3c.dom.Element;

/** Matches CSS selectors, in a picture that nothing points at or has clicked. */
final class Selectors {
    private static final Pattern PLACE =
            Pattern.compile("(first|last|only|nth|nth-last)-(child|of-type)(?:\\((.*)\\))?");
    private static final Pattern SERIES = Pattern.compile("(?:([-+]?\\d{0,6})n)?([-+]?\\d{1,6})?");

    private Selectors() {}

    static boolean matches(Selector selector, Element element) {
        return switch (selector) {
            case ElementSelector simple ->
                List.of("*", element.getLocalName()).contains(requireNonNullElse(simple.getLocalName(), "*"))
                        && requireNonNullElse(simple.getConditions(), List.<Condition>of()).stream()
                                .allMatch(condition -> holds(condition, element));
            case ChildSelector child ->
                follows(
                        child,
                        child.getAncestorSelector(),
                        element,
                        Elements.above(element).limit(1));
            case DescendantSelector below ->
                follows(below, below.getAncestorSelector(), element, Elements.above(element));
            case DirectAdjacentSelector next ->
                follows(
                        next,
                        next.getSelector(),
                        element,
                        Elements.before(element).limit(1));
            case GeneralAdjacentSelector later ->
                follows(later, later.getSelector(), element, Elements.before(element));
            default -> false;
        };
    }

    private static boolean follows(Selector whole, Selector earlier, Element element, Stream<Element> candidates) {
        return matches(whole.getSimpleSelector(), element) && candidates.anyMatch(other -> matches(earlier, other));
    }

    private static boolean holds(Condition condition, Element element) {
        return switch (condition) {
            case NotPseudoClassCondition not -> !matchesAny(not.getSelectors(), element);
            case IsPseudoClassCondition is -> matchesAny(is.getSelectors(), element);
            case WherePseudoClassCondition where -> matchesAny(where.getSelectors(), element);
            case AttributeCondition attribute ->
                element.hasAttribute(attribute.getLocalName())
                        && compares(attribute, element.getAttribute(attribute.getLocalName()));
            default ->
                switch (condition.getConditionType()) {
                    case ID_CONDITION -> element.getAttribute("id").equals(condition.getValue());
                    case CLASS_CONDITION ->
                        wordsOf(element.getAttribute("class")).contains(condition.getValue());
                    default -> liesAt(condition.toString().replaceAll("[:\\s]", ""), element);
                };
        };
    }

    private static boolean matchesAny(SelectorList selectors, Element element) {
        return selectors.stream().anyMatch(selector -> matches(selector, element));
    }

    private static boolean compares(AttributeCondition condition, String own) {
        String wanted = condition.getValue();
        return switch (condition.getConditionType()) {
            case ONE_OF_ATTRIBUTE_CONDITION -> wordsOf(own).contains(wanted);
            case BEGIN_HYPHEN_ATTRIBUTE_CONDITION -> (own + "-").startsWith(wanted + "-");
            case PREFIX_ATTRIBUTE_CONDITION -> own.startsWith(wanted);
            case SUFFIX_ATTRIBUTE_CONDITION -> own.endsWith(wanted);
            case SUBSTRING_ATTRIBUTE_CONDITION -> own.contains(wanted);
            default -> wanted == null || own.equals(wanted);
        };
    }

    private static boolean liesAt(String pseudoClass, Element element) {
        Matcher place = PLACE.matcher(pseudoClass);
        if (!place.matches()) {
            return pseudoClass.equals("root")
                    && Elements.above(element).findAny().isEmpty();
        }
        Predicate<Element> counts =
                other -> place.group(2).equals("child") || other.getTagName().equals(element.getTagName());
        long first = 1 + Elements.before(element).filter(counts).count();
        long last = 1 + Elements.after(element).filter(counts).count();
        return switch (place.group(1)) {
            case "first" -> first == 1;
            case "last" -> last == 1;
            case "only" -> first == 1 && last == 1;
            default -> isIn(String.valueOf(place.group(3)), place.group(1).equals("nth") ? first : last);
        };
    }

    private static boolean isIn(String series, long number) {
        Matcher parts = SERIES.matcher(series.replace("odd", "2n+1").replace("even", "2n"));
        if (!parts.matches()) {
            return false;
        }
        int step = Integer.parseInt(requireNonNullElse(parts.group(1), "0").replaceFirst("^([-+]?)$", "$11"));
        long way = number - Integer.parseInt(requireNonNullElse(parts.group(2), "0"));
        return step == 0 ? way == 0 : way % step == 0 && way / step >= 0;
    }

    private static List<String> wordsOf(String text) {
        return List.of(text.strip().split("\\s+"));
    }
}
