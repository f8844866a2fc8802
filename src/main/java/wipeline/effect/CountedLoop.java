package wipeline.effect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import wipeline.problem.WipelineException;

/** A {@code for} loop in the form that WebGL 1 allows, whose number of rounds is known before it runs. */
record CountedLoop(String counter, double rounds) {
    private static final int MOST_ROUNDS = 4096;

    /** @param header the tokens between the loop's round brackets */
    static CountedLoop of(Token keyword, List<Token> header, Constants constants) {
        List<List<Token>> clauses = Token.splitAt(header, ";");
        List<Token> start = Outline.withoutQualifiers(clauses.getFirst());
        if (clauses.size() != 3 || start.size() < 4 || !start.get(2).is("=")) {
            throw malformed(keyword);
        }
        String counter = start.get(1).text();
        List<Token> test = clauses.get(1);
        if (test.size() < 3
                || !test.getFirst().is(counter)
                || !test.get(1).text().matches("[<>]=?")) {
            throw malformed(keyword);
        }
        double first = constants.evaluate(start.subList(3, start.size()), keyword);
        double limit = constants.evaluate(test.subList(2, test.size()), keyword);
        double step = stepOf(clauses.get(2), counter, constants, keyword);
        boolean towardsLimit = test.get(1).text().startsWith("<") ? step > 0 : step < 0;
        // A step that is lost in a float's rounding would never arrive.
        boolean arrives = towardsLimit && Math.abs(step) > 1e-6 * Math.max(Math.abs(first), Math.abs(limit));
        double rounds = arrives ? Math.max(1, (limit - first) / step + 1) : Double.POSITIVE_INFINITY;
        if (rounds > MOST_ROUNDS + 1) {
            throw keyword.error("this loop runs more than the limit of " + MOST_ROUNDS + " times");
        }
        return new CountedLoop(counter, rounds);
    }

    /** @param writers the functions and macros that can change what they are given */
    void requireCounterUntouched(List<Token> body, Set<String> writers) {
        for (int i = 0; i < body.size(); i++) {
            Token token = body.get(i);
            boolean called = i + 1 < body.size() && body.get(i + 1).is("(");
            boolean handedOver = writers.contains(token.text())
                    && (!called || isArgument(body.subList(i + 2, Token.closing(body, i + 1))));
            if (handedOver || (token.is(counter) && isAssigned(body, i))) {
                throw token.error("a loop must not change its own counter, " + counter);
            }
        }
    }

    private boolean isArgument(List<Token> arguments) {
        return Token.splitAt(arguments, ",").stream()
                .anyMatch(argument -> argument.stream()
                        .filter(token -> token.nesting() == 0)
                        .map(Token::text)
                        .toList()
                        .equals(List.of(counter)));
    }

    private static boolean isAssigned(List<Token> body, int index) {
        Optional<Token> before = body.subList(0, index).reversed().stream()
                .filter(token -> !token.is("("))
                .findFirst();
        boolean declares =
                before.filter(token -> token.text().matches("u?int|float|\\.")).isPresent();
        boolean assignedAfter = body.subList(index + 1, body.size()).stream()
                .filter(token -> !token.is(")"))
                .findFirst()
                .filter(Token::assigns)
                .isPresent();
        return !declares
                && (assignedAfter
                        || before.filter(token -> token.is("++") || token.is("--"))
                                .isPresent());
    }

    private static double stepOf(List<Token> clause, String counter, Constants constants, Token keyword) {
        String text = clause.stream().map(Token::text).collect(joining());
        if (text.equals(counter + "++") || text.equals("++" + counter)) {
            return 1;
        }
        if (text.equals(counter + "--") || text.equals("--" + counter)) {
            return -1;
        }
        if (text.startsWith(counter + "+=") || text.startsWith(counter + "-=")) {
            return constants.evaluate(clause.subList(2, clause.size()), keyword)
                    * (clause.get(1).is("+=") ? 1 : -1);
        }
        throw malformed(keyword);
    }

    private static WipelineException malformed(Token keyword) {
        return keyword.error("a loop must count, as in for (int i = 0; i < 8; i++)");
    }
}
