package wipeline.export.engine;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import wipeline.effect.Outline;
import wipeline.effect.Token;

/** Rewrites composed code into the plain form that every target's compiler takes. */
final class Tidying {
    private static final Pattern TYPE = Pattern.compile("float|int|bool|[ib]?vec[234]|mat[234]|sampler2D");

    private Tidying() {}

    /** Without what nothing calls, and with an imported shader's global variables among the others. */
    static Portable of(Portable portable) {
        Outline outline = Outline.of(portable.code());
        List<Portable.Variable> variables = new ArrayList<>(portable.variables());
        outline.statements().stream()
                .filter(Tidying::isVariable)
                .forEach(statement -> variables.addAll(variablesOf(statement)));
        Set<String> used = reachable(outline, variables);
        StringBuilder code = new StringBuilder();
        int copied = 0;
        for (List<Token> statement : outline.statements()) {
            String before =
                    outline.source().substring(copied, statement.getFirst().start());
            copied = statement.getLast().end();
            boolean prototype = statement.size() > 2
                    && statement.get(statement.size() - 2).is(")")
                    && statement.stream().noneMatch(token -> token.is("="))
                    && !Outline.isFunction(statement);
            if (!isVariable(statement)
                    && !prototype
                    && Outline.declared(statement).stream().anyMatch(name -> used.contains(name.text()))) {
                code.append(before)
                        .append(outline.source(), statement.getFirst().start(), copied);
            } else {
                // Its comment goes with it, but directives stay.
                before.lines()
                        .filter(line -> line.strip().startsWith("#"))
                        .forEach(line -> code.append('\n').append(line).append('\n'));
            }
        }
        String tidy = code.toString()
                .replaceAll("[ \\t]+\n", "\n")
                .replaceAll("\n{3,}", "\n\n")
                .replaceAll("[^\\n\\t -~]", "?")
                .strip();
        return portable.withCode(
                variables.stream()
                        .filter(variable -> used.contains(variable.name()))
                        .toList(),
                tidy);
    }

    /** Gives every local a suffix, since engines reserve many plain words, and Godot lets none hide a global. */
    static Portable withSafeLocals(Portable portable) {
        Map<String, String> names = new HashMap<>();
        Set<String> members = new HashSet<>();
        for (List<Token> statement : Outline.of(portable.code()).statements()) {
            boolean declaring = false;
            int depth = 0;
            int declaringDepth = 0;
            for (int i = 1; i < statement.size() - 1; i++) {
                Token token = statement.get(i);
                boolean afterType = TYPE.matcher(statement.get(i - 1).text()).matches();
                declaringDepth = afterType && token.isWord() ? depth : declaringDepth;
                declaring = (declaring || (afterType && token.isWord())) && !token.is(";") && !token.is("{");
                boolean name = token.isWord()
                        && !statement.get(i + 1).isWord()
                        && (afterType
                                || (declaring
                                        && depth == declaringDepth
                                        && statement.get(i - 1).is(",")));
                if (name && depth > 0 && !token.text().startsWith("wl_")) {
                    if (statement.getFirst().is("struct")) {
                        members.add(token.text());
                    } else {
                        names.put(token.text(), token.text().replaceAll("^_+|_+$", "u") + "_l");
                    }
                }
                depth += token.nesting();
            }
        }

        names.keySet().removeAll(members);

        return portable.withCode(portable.variables(), renamed(portable.code(), names));
    }

    /** Replaces names, except members and the names of calls. */
    static String renamed(String code, Map<String, String> names) {
        List<Token> tokens = Token.split(code);
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (int i = 1; i < tokens.size(); i++) {
            String replacement = names.get(tokens.get(i).text());
            if (replacement != null
                    && !tokens.get(i - 1).is(".")
                    && (i + 1 == tokens.size() || !tokens.get(i + 1).is("("))) {
                result.append(code, copied, tokens.get(i).start()).append(replacement);
                copied = tokens.get(i).end();
            }
        }
        return result.append(code.substring(copied)).toString();
    }

    private static boolean isVariable(List<Token> statement) {
        return TYPE.matcher(Outline.withoutQualifiers(statement).getFirst().text())
                        .matches()
                && !statement.getFirst().is("const")
                && Outline.withoutQualifiers(statement).stream()
                        .skip(2)
                        .findFirst()
                        .filter(token -> token.is("(") || token.is("["))
                        .isEmpty();
    }

    private static List<Portable.Variable> variablesOf(List<Token> statement) {
        List<Token> typed = Outline.withoutQualifiers(statement);
        return Token.splitAt(typed.subList(1, typed.size() - 1), ",").stream()
                .map(declarator -> new Portable.Variable(
                        typed.getFirst().text(),
                        declarator.getFirst().text(),
                        declarator.stream().skip(2).map(Token::text).collect(joining(" "))))
                .toList();
    }

    private static Set<String> reachable(Outline outline, List<Portable.Variable> variables) {
        Map<String, List<Token>> mentions = new HashMap<>();
        BiConsumer<String, List<Token>> define = (name, tokens) ->
                mentions.computeIfAbsent(name, _ -> new ArrayList<>()).addAll(tokens);
        outline.statements()
                .forEach(statement ->
                        Outline.declared(statement).forEach(name -> define.accept(name.text(), statement)));
        outline.macros().forEach(macro -> define.accept(macro.getFirst().text(), macro));
        variables.forEach(variable -> define.accept(variable.name(), Token.split(variable.expression())));
        Set<String> used = new HashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of("wl_finished"));
        while (!pending.isEmpty()) {
            String name = pending.pop();
            if (used.add(name)) {
                mentions.getOrDefault(name, List.of()).forEach(token -> pending.push(token.text()));
            }
        }
        return used;
    }
}
