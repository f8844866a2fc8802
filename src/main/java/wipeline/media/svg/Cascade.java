package wipeline.media.svg;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.htmlunit.cssparser.dom.AbstractCSSRuleImpl;
import org.htmlunit.cssparser.dom.CSSMediaRuleImpl;
import org.htmlunit.cssparser.dom.CSSStyleRuleImpl;
import org.htmlunit.cssparser.dom.Property;
import org.htmlunit.cssparser.parser.CSSErrorHandler;
import org.htmlunit.cssparser.parser.CSSOMParser;
import org.htmlunit.cssparser.parser.CSSParseException;
import org.htmlunit.cssparser.parser.InputSource;
import org.htmlunit.cssparser.parser.media.MediaQuery;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.w3c.dom.Element;
import wipeline.model.Lists;

/** Works out each element's CSS, and leaves it there as plain attributes. */
final class Cascade {
    private static final Pattern VARIABLE =
            Pattern.compile("var\\(\\s*(--[^\\s,()]+)\\s*(?:,((?:[^()]|\\([^()]*+\\))*+))?\\)");
    private static final Pattern GROUPING = Pattern.compile("(?s)@(?:layer|supports(?!\\s+not))[^{]*\\{(.*)}\\s*");
    private static final Set<String> PAINTS =
            Set.of("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color");
    private static final int DEEPEST_VARIABLE = 8;
    private static final int LONGEST_VALUE = 10_000;

    private record Declared(Selector selector, List<Property> properties) {}

    private final CSSOMParser parser = new CSSOMParser();
    private final List<Declared> rules = new ArrayList<>();
    private final double width;
    private final Consumer<String> lacks;

    private Cascade(double width, Consumer<String> lacks) {
        this.width = width;
        this.lacks = lacks;
        // As in a browser, what cannot be read is skipped.
        parser.setErrorHandler(new CSSErrorHandler() {
            @Override
            public void warning(CSSParseException skipped) {}

            @Override
            public void error(CSSParseException skipped) {}

            @Override
            public void fatalError(CSSParseException skipped) {}
        });
    }

    /** @param lacks is told of each feature that is left out */
    static void apply(Element root, double width, Consumer<String> lacks) throws IOException {
        Cascade cascade = new Cascade(width, lacks);
        List<Element> sheets = Lists.where(
                Elements.allOf(root), element -> element.getLocalName().equals("style"));
        for (Element sheet : sheets) {
            cascade.addSheet(sheet.getTextContent());
        }
        cascade.rules.sort(Comparator.comparing(rule -> rule.selector().getSelectorSpecificity()));
        cascade.resolve(root, Map.of());
        sheets.forEach(sheet -> sheet.getParentNode().removeChild(sheet));
    }

    private void addSheet(String text) throws IOException {
        try (InputSource source = new InputSource(new StringReader(text))) {
            add(parser.parseStyleSheet(source, null).getCssRules().getRules());
        }
    }

    private void add(List<AbstractCSSRuleImpl> sheet) throws IOException {
        for (AbstractCSSRuleImpl rule : sheet) {
            Matcher grouping = GROUPING.matcher(rule.getCssText());
            if (rule instanceof CSSStyleRuleImpl style) {
                style.getSelectors()
                        .forEach(selector -> rules.add(
                                new Declared(selector, style.getStyle().getProperties())));
            } else if (rule instanceof CSSMediaRuleImpl media) {
                if (IntStream.range(0, media.getMediaList().getLength())
                        .mapToObj(media.getMediaList()::mediaQuery)
                        .anyMatch(this::holds)) {
                    add(media.getCssRules().getRules());
                }
            } else if (grouping.matches()) {
                addSheet(grouping.group(1));
            } else if (rule.getCssText().startsWith("@keyframes")) {
                lacks.accept("its animation");
            }
        }
    }

    /** On a screen with a light theme, as wide as the picture. */
    private boolean holds(MediaQuery query) {
        boolean met = !query.getMedia().equals("print")
                && query.getProperties().stream().allMatch(feature -> switch (feature.getName()) {
                    case "prefers-color-scheme" ->
                        feature.getValue().getCssText().equals("light");
                    case "min-width" -> width >= feature.getValue().getDoubleValue();
                    case "max-width" -> width <= feature.getValue().getDoubleValue();
                    default -> false;
                });
        return met != query.isNot();
    }

    private void resolve(Element element, Map<String, String> inherited) throws IOException {
        List<Property> declared = new ArrayList<>();
        rules.stream()
                .filter(rule -> Selectors.matches(rule.selector(), element))
                .forEach(rule -> declared.addAll(rule.properties()));
        if (element.hasAttribute("style")) {
            declared.addAll(
                    parser.parseStyleDeclaration(element.getAttribute("style")).getProperties());
            element.removeAttribute("style");
        }
        declared.removeIf(property -> property.getValue() == null);
        declared.sort(Comparator.comparing(Property::isImportant));
        Map<String, String> variables = new HashMap<>(inherited);
        declared.stream()
                .filter(property -> property.getName().startsWith("--"))
                .forEach(property ->
                        variables.put(property.getName(), property.getValue().getCssText()));
        for (String paint : Lists.where(List.copyOf(PAINTS), element::hasAttribute)) {
            String value = element.getAttribute(paint);
            element.removeAttribute(paint);
            set(element, paint, substituted(value, variables));
        }
        declared.stream()
                .filter(property -> property.getName().matches("[a-zA-Z][\\w-]*"))
                .forEach(property -> set(
                        element,
                        property.getName().toLowerCase(Locale.ROOT),
                        substituted(property.getValue().getCssText(), variables)));
        for (Element child : Elements.childrenOf(element)) {
            resolve(child, variables);
        }
    }

    private void set(Element element, String name, String value) {
        Optional<String> plain = CssColors.plain(value);
        if (plain.isEmpty()) {
            // An earlier declaration may stand in for it, as design tools intend.
            if (!element.hasAttribute(name)) {
                lacks.accept("the colour " + value);
            }
        } else if (value.isBlank() || value.equals("inherit") || value.equals("unset")) {
            element.removeAttribute(name);
        } else if (name.equals("font") || name.equals("marker")) {
            // The renderer takes shorthands only from a style.
            element.setAttribute("style", element.getAttribute("style") + name + ":" + value + ";");
        } else {
            element.setAttribute(name, plain.get().replaceAll("url\\([\"'](#[^\"']*)[\"']\\)", "url($1)"));
        }
    }

    private static String substituted(String value, Map<String, String> variables) {
        String text = value;
        for (int depth = 0; depth < DEEPEST_VARIABLE && text.length() < LONGEST_VALUE; depth++) {
            text = VARIABLE.matcher(text)
                    .replaceAll(use -> Matcher.quoteReplacement(variables
                            .getOrDefault(use.group(1), requireNonNullElse(use.group(2), ""))
                            .strip()));
        }
        return text;
    }
}
