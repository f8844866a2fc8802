package wipeline.ui.code;

import java.util.Collection;
import java.util.List;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import wipeline.effect.Given;
import wipeline.glsl.Lexer;
import wipeline.glsl.Token;
import wipeline.model.Words;

/** Gives GLSL its style classes. */
final class Highlighter {
    private Highlighter() {}

    static StyleSpans<Collection<String>> spansOf(String source) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        int styled = 0;
        for (Token token : Lexer.split("", source)) {
            List<String> classes = classesOf(token);
            if (!classes.isEmpty()) {
                spans.add(List.of(), token.offset() - styled)
                        .add(classes, token.text().length());
                styled = token.end();
            }
        }
        return spans.add(List.of(), source.length() - styled).create();
    }

    private static List<String> classesOf(Token token) {
        if (token.kind() == Token.Kind.COMMENT || token.kind() == Token.Kind.NUMBER) {
            return List.of(Words.id(token.kind()));
        }
        if (token.isKeyword()) {
            return List.of("keyword");
        }
        return Given.TO_SHADERS.containsKey(token.text()) ? List.of("given") : List.of();
    }
}
