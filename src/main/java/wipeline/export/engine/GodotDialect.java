package wipeline.export.engine;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wipeline.effect.Outline;
import wipeline.effect.Token;
import wipeline.problem.WipelineException;

/** Rewrites what Godot's shading language lacks, and refuses what cannot be rewritten. */
final class GodotDialect {
    private GodotDialect() {}

    static Portable of(Portable portable) {
        List<Token> tokens = Token.split(portable.code());
        for (int i = 1; i + 1 < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean variable = portable.variables().stream().anyMatch(own -> token.is(own.name()));
            Token after = tokens.get(
                    Math.min(tokens.size() - 1, i + (tokens.get(i + 1).is(".") ? 3 : 1)));
            if (variable
                    && (after.assigns()
                            || tokens.get(i - 1).is("++")
                            || tokens.get(i - 1).is("--"))) {
                throw refusal("it changes the global variable " + plain(token) + ", and Godot has none");
            }
            if (token.text().startsWith("gl_")) {
                throw refusal("it reads " + token.text() + ", which Godot's functions cannot");
            }
        }
        Outline.of(portable.code()).functions().forEach((name, overloads) -> {
            if (overloads.size() > 1) {
                throw refusal("it has several functions named "
                        + plain(Outline.declared(overloads.getFirst()).getFirst()) + ", and Godot allows one");
            }
        });
        return portable.withCode(
                portable.variables().stream()
                        .map(variable -> new Portable.Variable(
                                variable.type(), variable.name(), withStrictConstructors(variable.expression())))
                        .toList(),
                withStrictConstructors(portable.code()).replaceAll("\\btexture2D\\b", "wl_read"));
    }

    /** Godot builds a matrix only from columns, and a vector only from floats. */
    private static String withStrictConstructors(String code) {
        List<Token> tokens = Token.split(code);
        Set<String> integers = IntStream.range(1, tokens.size())
                .filter(i -> tokens.get(i - 1).is("int") && tokens.get(i).isWord())
                .mapToObj(i -> tokens.get(i).text())
                .collect(Collectors.toSet());
        Map<Integer, String> insertions = new TreeMap<>(Comparator.reverseOrder());
        for (int i = 0; i + 1 < tokens.size(); i++) {
            if (tokens.get(i).text().matches("mat[234]") && tokens.get(i + 1).is("(")) {
                int size = tokens.get(i).text().charAt(3) - '0';
                List<List<Token>> arguments = Token.splitAt(tokens.subList(i + 2, Token.closing(tokens, i + 1)), ",");
                for (int column = 0; arguments.size() == size * size && column < size; column++) {
                    insertions.put(arguments.get(column * size).getFirst().start(), "vec" + size + "(");
                    insertions.put(
                            arguments.get(column * size + size - 1).getLast().end(), ")");
                }
            }
        }
        for (int i = 0; i + 1 < tokens.size(); i++) {
            if (tokens.get(i).text().matches("vec[234]") && tokens.get(i + 1).is("(")) {
                for (List<Token> argument : Token.splitAt(tokens.subList(i + 2, Token.closing(tokens, i + 1)), ",")) {
                    if (argument.stream().anyMatch(Token::isWord)
                            && argument.stream()
                                    .allMatch(token -> integers.contains(token.text())
                                            || token.text().matches("\\d+|[-+*/()]"))) {
                        insertions.put(argument.getFirst().start(), "float(");
                        insertions.put(argument.getLast().end(), ")");
                    }
                }
            }
        }
        StringBuilder result = new StringBuilder(code);
        insertions.forEach(result::insert);
        return result.toString();
    }

    private static String plain(Token name) {
        return name.text().replaceFirst("wl_[a-z]+\\d+_", "");
    }

    private static WipelineException refusal(String reason) {
        return new WipelineException("Godot cannot take this shader: " + reason + ".");
    }
}
