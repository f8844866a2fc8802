package wipeline.glsl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Carries out {@code #define} and {@code #if}, and drops comments. What a macro gives stands on the line that uses it. */
final class Preprocessor {
    private static final int MOST_TOKENS = 400_000;
    private static final int DEEPEST = 64;

    private record Macro(Optional<List<String>> parameters, List<Token> body) {}

    private enum Branch {
        TAKEN,
        /** No branch of this {@code #if} has been taken yet. */
        WAITING,
        PASSED
    }

    private final Map<String, Macro> macros = new HashMap<>();
    private final Deque<Branch> branches = new ArrayDeque<>();
    private final Set<String> expanding = new HashSet<>();
    private int tokensHandled;

    private Preprocessor() {}

    static List<Token> run(List<Token> source) {
        Preprocessor preprocessor = new Preprocessor();
        List<Token> output = new ArrayList<>();
        List<Token> pending = new ArrayList<>();
        for (Token token : source) {
            if (token.kind() == Token.Kind.DIRECTIVE) {
                preprocessor.flush(pending, output);
            } else if (token.kind() == Token.Kind.END) {
                preprocessor.directive(pending, token.position());
                pending.clear();
            } else if (token.kind() != Token.Kind.COMMENT) {
                pending.add(token);
            }
        }
        preprocessor.flush(pending, output);
        if (!preprocessor.branches.isEmpty()) {
            throw source.getLast().position().error("an #endif is missing");
        }
        return output;
    }

    private void flush(List<Token> pending, List<Token> output) {
        if (isActive()) {
            expand(pending, output, 0);
        }
        pending.clear();
    }

    private boolean isActive() {
        return branches.isEmpty() || branches.peek() == Branch.TAKEN;
    }

    private void directive(List<Token> words, Position position) {
        String name = words.isEmpty() ? "pragma" : words.getFirst().text();
        List<Token> rest = words.subList(Math.min(1, words.size()), words.size());
        switch (name) {
            case "if", "ifdef", "ifndef" ->
                branches.push(
                        !isActive() ? Branch.PASSED : holds(name, rest, position) ? Branch.TAKEN : Branch.WAITING);
            case "elif", "else", "endif" -> {
                Branch before = branches.poll();
                if (before == null) {
                    throw position.error("this #" + name + " has no #if");
                }
                if (!name.equals("endif")) {
                    branches.push(
                            before != Branch.WAITING
                                    ? Branch.PASSED
                                    : name.equals("else") || holds("if", rest, position)
                                            ? Branch.TAKEN
                                            : Branch.WAITING);
                }
            }
            // Each target has its own of these.
            case "version", "extension", "pragma" -> {}
            default -> {
                if (isActive()) {
                    define(name, rest, position);
                }
            }
        }
    }

    private void define(String directive, List<Token> words, Position position) {
        if (!directive.equals("define") && !directive.equals("undef")) {
            throw position.error("#" + directive + " is not allowed in a transition");
        }
        Token name = nameIn(words, position);
        macros.remove(name.text());
        if (directive.equals("undef")) {
            return;
        }
        boolean takesArguments =
                words.size() > 1 && words.get(1).is("(") && words.get(1).offset() == name.end();
        List<List<Token>> parameters = new ArrayList<>();
        int bodyStart = takesArguments ? readArguments(words, 1, parameters) : 1;
        macros.put(
                name.text(),
                new Macro(
                        Optional.of(parameters.stream()
                                        .map(parameter ->
                                                nameIn(parameter, position).text())
                                        .toList())
                                .filter(_ -> takesArguments),
                        List.copyOf(words.subList(bodyStart, words.size()))));
    }

    private boolean holds(String directive, List<Token> condition, Position position) {
        if (!directive.equals("if")) {
            return macros.containsKey(nameIn(condition, position).text()) == directive.equals("ifdef");
        }
        List<Token> tested = new ArrayList<>();
        boolean asksIfDefined = false;
        for (Token token : condition) {
            if (!token.is("defined")) {
                boolean isName = asksIfDefined && token.kind() == Token.Kind.WORD;
                tested.add(isName ? number(macros.containsKey(token.text()) ? "1" : "0", token) : token);
            }
            asksIfDefined = token.is("defined") || (asksIfDefined && token.is("("));
        }
        List<Token> expanded = new ArrayList<>();
        expand(tested, expanded, 0);
        expanded.replaceAll(token -> token.kind() == Token.Kind.WORD ? number("0", token) : token);
        Cursor cursor = new Cursor(expanded, position);
        return new ExpressionParser(cursor, new Scope(TranslationUnit.EMPTY, Map.of(), ""))
                        .constant("#if needs a constant")
                != 0;
    }

    private void expand(List<Token> tokens, List<Token> output, int depth) {
        int next = 0;
        while (next < tokens.size()) {
            Token token = tokens.get(next++);
            if (++tokensHandled > MOST_TOKENS || depth > DEEPEST) {
                throw token.position().error("the macros make too much code");
            }
            Macro macro = token.kind() == Token.Kind.WORD && !expanding.contains(token.text())
                    ? macros.get(token.text())
                    : null;
            // A macro may stand for the name of one that takes the arguments after it.
            for (int i = 0; macro != null && i < DEEPEST && isAliasOfCall(macro); i++) {
                token = macro.body().getFirst().at(token);
                macro = expanding.contains(token.text()) ? null : macros.get(token.text());
            }
            boolean called = next < tokens.size() && tokens.get(next).is("(");
            if (macro == null || (macro.parameters().isPresent() && !called)) {
                output.add(token);
                continue;
            }
            List<List<Token>> arguments = new ArrayList<>();
            next = macro.parameters().isPresent() ? readArguments(tokens, next, arguments) : next;
            List<Token> body = substituted(macro, arguments, token, depth);
            expanding.add(token.text());
            expand(body, output, depth + 1);
            expanding.remove(token.text());
        }
    }

    private boolean isAliasOfCall(Macro macro) {
        Macro target = macro.parameters().isEmpty() && macro.body().size() == 1
                ? macros.get(macro.body().getFirst().text())
                : null;
        return target != null && target.parameters().isPresent();
    }

    private List<Token> substituted(Macro macro, List<List<Token>> arguments, Token use, int depth) {
        List<String> parameters = macro.parameters().orElse(List.of());
        if (arguments.size() != parameters.size()) {
            throw use.position().error(use.text() + " takes " + parameters.size() + " arguments");
        }
        List<Token> body = new ArrayList<>();
        for (Token token : macro.body()) {
            int parameter = parameters.indexOf(token.text());
            if (parameter < 0) {
                body.add(token.at(use));
            } else {
                expand(arguments.get(parameter), body, depth + 1);
            }
        }
        return body;
    }

    /** Splits what stands in the brackets at {@code open} by its commas, and returns the index after them. */
    private static int readArguments(List<Token> tokens, int open, List<List<Token>> arguments) {
        int depth = 0;
        int start = open + 1;
        for (int i = open; i < tokens.size(); i++) {
            depth += tokens.get(i).is("(") ? 1 : tokens.get(i).is(")") ? -1 : 0;
            if ((depth == 0 && i > open + 1) || (depth == 1 && tokens.get(i).is(","))) {
                arguments.add(tokens.subList(start, i));
                start = i + 1;
            }
            if (depth == 0) {
                return i + 1;
            }
        }
        throw tokens.get(open).position().error("this ( is never closed");
    }

    private static Token nameIn(List<Token> words, Position position) {
        if (words.isEmpty() || words.getFirst().kind() != Token.Kind.WORD) {
            throw position.error("a name is missing");
        }
        return words.getFirst();
    }

    private static Token number(String text, Token place) {
        return new Token(Token.Kind.NUMBER, text, place.offset(), place.position());
    }
}
