package wipeline.ui.code;

import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** Gives GLSL its style classes. */
final class Highlighter {
    private static final Pattern PIECE = Pattern.compile(
            "(?<comment>//[^\\n]*+|/\\*.*?(?:\\*/|\\z))"
                    + "|(?<keyword>#\\w++|\\b(?:uniform|const|return|if|else|for|break|continue|struct|in|out|inout|true|false|void|float|int|bool|[ib]?vec[234]|mat[234]|sampler2D)\\b)"
                    + "|(?<given>\\b(?:progress|ratio|getFromColor|getToColor|transition)\\b)"
                    + "|(?<number>(?<![\\w.])(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?)",
            Pattern.DOTALL);

    private Highlighter() {}

    static StyleSpans<Collection<String>> spansOf(String source) {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher piece = PIECE.matcher(source);
        int styled = 0;
        while (piece.find()) {
            spans.add(List.of(), piece.start() - styled);
            spans.add(
                    piece.namedGroups().keySet().stream()
                            .filter(name -> piece.group(name) != null)
                            .toList(),
                    piece.end() - piece.start());
            styled = piece.end();
        }
        return spans.add(List.of(), source.length() - styled).create();
    }
}
