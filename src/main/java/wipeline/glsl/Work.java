package wipeline.glsl;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What some code costs, in steps of about one operation on one number.
 *
 * @param perPixel what one pixel can execute, with every call and loop written out
 * @param toCompile what a driver has to compile, since it writes out every call and each short loop
 * @param samples how many times one pixel can read a texture
 */
public record Work(double perPixel, double toCompile, double samples) {
    private static final double MOST_PER_PIXEL = 300_000;

    /** Mesa's software renderer takes up to 8 s for this much on two cores, and the time grows faster than the size. */
    private static final double MOST_TO_COMPILE = 80_000;

    /** Drivers write out a loop of up to this many rounds, while the result stays under the size. */
    private static final int UNROLLED_ROUNDS = 32;

    private static final double UNROLLED_SIZE = 16_000;

    private static final Work NONE = new Work(0, 0, 0);
    private static final Work FETCH = new Work(50, 200, 1);

    /** What is one instruction on a GPU is a long polynomial in software. */
    private static final Set<String> SLOW =
            Typing.words("sin cos tan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2");

    private static final Set<String> SLOWEST = Typing.words("asin acos atan");

    /** The most that any one of a unit's declarations costs. A function with no body counts as one read of a texture. */
    public static Work of(TranslationUnit unit) {
        Work most = NONE;
        for (Work work : each(unit, Set.of()).values()) {
            most = new Work(
                    Math.max(most.perPixel, work.perPixel),
                    Math.max(most.toCompile, work.toCompile),
                    Math.max(most.samples, work.samples));
        }
        return most;
    }

    /**
     * Refuses code that could hang a driver, by the first function that does too much.
     *
     * @param cached the functions that cost their callers only a read of a texture
     */
    public static void requireBounded(TranslationUnit unit, Set<String> cached) {
        each(unit, cached).forEach((name, work) -> {
            Position position = unit.find(name).orElseThrow().position();
            if (work.perPixel > MOST_PER_PIXEL) {
                throw position.error("this does too much work for each pixel; shorten its loops");
            }
            if (!work.compilesInTime()) {
                throw position.error(
                        "this would take too long to compile, since every call is written out; repeat its work in a loop");
            }
        });
    }

    public boolean compilesInTime() {
        return toCompile <= MOST_TO_COMPILE;
    }

    private static Map<String, Work> each(TranslationUnit unit, Set<String> cached) {
        Map<String, Work> byName = new LinkedHashMap<>();
        Map<String, Work> toCall = new HashMap<>();
        for (Declaration declaration :
                unit.reachableFrom(unit.names().toArray(String[]::new)).declarations()) {
            Work work = declaration instanceof Declaration.Routine routine
                            && routine.body().isEmpty()
                    ? FETCH
                    : of(declaration.statements(), toCall);
            byName.put(declaration.name(), work);
            toCall.put(declaration.name(), cached.contains(declaration.name()) ? FETCH : work);
        }
        return byName;
    }

    private static Work of(List<Statement> statements, Map<String, Work> functions) {
        Work total = NONE;
        for (Statement statement : statements) {
            Work work = new Work(1, 1, 0);
            for (Expression expression : statement.expressions()) {
                work = work.plus(of(expression, functions));
            }
            for (List<Statement> body : statement.bodies()) {
                work = work.plus(of(body, functions));
            }
            total = total.plus(statement instanceof Statement.For loop ? work.repeated(loop.rounds()) : work);
        }
        return total;
    }

    private static Work of(Expression expression, Map<String, Work> functions) {
        double numbers = expression.type().rows() * expression.type().columns();
        Work work = switch (expression) {
            case Expression.Literal _, Expression.Variable _, Expression.Member _, Expression.Constructor _ ->
                new Work(0.5, 0.5, 0);
            case Expression.Call call ->
                functions.getOrDefault(call.function(), FETCH).plus(new Work(1, 1, 0));
            case Expression.BuiltInCall call when Typing.FETCHES.contains(call.function()) -> FETCH;
            case Expression.BuiltInCall call -> new Work(1, numbers * stepsOf(call.function()), 0);
            // In software, a look-up by a variable index goes through the whole array.
            case Expression.Index index
            when !(index.index() instanceof Expression.Literal) ->
                new Work(1, 1.5 * index.owner().type().size(), 0);
            default -> new Work(1, numbers, 0);
        };
        for (Expression operand : expression.operands()) {
            work = work.plus(of(operand, functions));
        }
        return work;
    }

    private static double stepsOf(String function) {
        return SLOWEST.contains(function) ? 80 : SLOW.contains(function) ? 60 : function.equals("inverse") ? 30 : 2;
    }

    private Work plus(Work other) {
        return new Work(perPixel + other.perPixel, toCompile + other.toCompile, samples + other.samples);
    }

    private Work repeated(int rounds) {
        boolean unrolled = rounds <= UNROLLED_ROUNDS && rounds * toCompile <= UNROLLED_SIZE;
        return new Work(perPixel * rounds, toCompile * (unrolled ? rounds : 1), samples * rounds);
    }
}
