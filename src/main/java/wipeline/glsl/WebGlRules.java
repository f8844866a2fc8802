package wipeline.glsl;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import wipeline.problem.WipelineException;

/** Brings a unit within GLSL ES 1.00, as WebGL 1 narrows it. */
final class WebGlRules {
    private static final String TARGET = "WebGL 1";

    /** Browsers give up at 256. */
    private static final int DEEPEST_EXPRESSION = 200;

    private static final Set<String> BUILT_IN = Typing.words(
            "radians degrees sin cos tan asin acos atan pow exp log exp2 log2 sqrt inversesqrt abs sign floor ceil fract mod"
                    + " min max clamp mix step smoothstep length distance dot cross normalize faceforward reflect refract"
                    + " matrixCompMult lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual any all not");

    private static final Set<String> FLOATS_ONLY = Typing.words("abs sign min max clamp mix");
    private static final Set<String> BIT_OPERATORS = Typing.words("& | ^ << >> ~ &= |= ^= <<= >>= %=");

    /** What stands in for a function of x that later versions added: by its name, or by its name and type. */
    private static final Map<String, String> STAND_INS = Map.of(
            "round", "floor(x + 0.5)",
            "trunc", "sign(x) * floor(abs(x))",
            "sinh", "0.5 * (exp(x) - exp(-x))",
            "cosh", "0.5 * (exp(x) + exp(-x))",
            "tanh", "1.0 - 2.0 / (exp(2.0 * min(x, 20.0)) + 1.0)",
            "transpose mat2", "mat2(x[0].x, x[1].x, x[0].y, x[1].y)",
            "transpose mat3", "mat3(x[0].x, x[1].x, x[2].x, x[0].y, x[1].y, x[2].y, x[0].z, x[1].z, x[2].z)",
            "determinant mat2", "x[0].x * x[1].y - x[1].x * x[0].y",
            "inverse mat2", "mat2(x[1].y, -x[0].y, -x[1].x, x[0].x) / (x[0].x * x[1].y - x[1].x * x[0].y)");

    private final Map<String, String> helpers = new TreeMap<>();

    private WebGlRules() {}

    static TranslationUnit apply(TranslationUnit unit) {
        WebGlRules rules = new WebGlRules();
        Limits.requirePortable(unit, TARGET).declarations().forEach(declaration -> check(declaration, unit));
        TranslationUnit rewritten = unit.map(declaration -> declaration.rewrite(rules::rewrite));
        return rewritten.with(String.join("\n", rules.helpers.values()));
    }

    private Expression rewrite(Expression expression, Position position) {
        if (expression instanceof Expression.Binary(Type type, String operator, Expression left, Expression right)
                && operator.equals("%")) {
            return helper("modulo", type, "a - b * (a / b)", List.of(left, right), "a", "b");
        }
        if (!(expression instanceof Expression.BuiltInCall(Type type, String function, List<Expression> arguments))) {
            return expression;
        }
        if (BUILT_IN.contains(function)) {
            return FLOATS_ONLY.contains(function)
                    ? Typing.converted(
                            Typing.call(
                                    function,
                                    arguments.stream()
                                            .map(argument -> Typing.converted(argument, Type.Base.FLOAT))
                                            .toList()),
                            type.base())
                    : expression;
        }
        String standIn = STAND_INS.getOrDefault(
                function,
                STAND_INS.get(function + " " + arguments.getFirst().type().name()));
        if (standIn == null || arguments.size() != 1) {
            throw Limits.refusal(TARGET, position, "it has no function " + function);
        }
        return helper(function, type, standIn, arguments, "x");
    }

    private Expression helper(
            String purpose, Type result, String body, List<Expression> arguments, String... parameters) {
        String name = arguments.stream()
                .map(argument -> argument.type().name())
                .collect(joining("_", "wl_" + purpose + "_", ""));
        String slots = IntStream.range(0, parameters.length)
                .mapToObj(i -> arguments.get(i).type().name() + " " + parameters[i])
                .collect(joining(", "));
        helpers.put(name, result.name() + " " + name + "(" + slots + ") { return " + body + "; }");
        return new Expression.Call(result, name, arguments);
    }

    private static void check(Declaration declaration, TranslationUnit unit) {
        declaration.walkTypes((type, position) -> {
            if (type.base() == Type.Base.UINT || (type.isMatrix() && type.rows() != type.columns())) {
                throw Limits.refusal(TARGET, position, "it has no type " + type.name());
            }
        });
        Set<String> fixedLocals = new HashSet<>();
        Statement.walk(declaration.statements(), statement -> {
            switch (statement) {
                case Statement.Switch _ ->
                    throw Limits.refusal(TARGET, statement.position(), "it has no switch; use if");
                case Statement.For loop -> fixedLocals.add(loop.counter().name());
                case Statement.Declare local
                when local.type().isArray() && local.value().isPresent() -> throw wholeArray(local.position());
                case Statement.Declare local when local.constant() -> fixedLocals.add(local.name());
                default -> {}
            }
            if (statement.expressions().stream().anyMatch(expression -> expression.depth() > DEEPEST_EXPRESSION)) {
                throw Limits.refusal(TARGET, statement.position(), "it chains too many operations; split it");
            }
        });
        Predicate<Expression.Variable> isFixed = variable -> variable.global()
                ? unit.find(variable.name()).orElse(null) instanceof Declaration.Global global
                        && global.storage() == Declaration.Storage.CONSTANT
                : fixedLocals.contains(variable.name());
        declaration.walk((expression, position) -> check(expression, position, isFixed));
    }

    private static void check(Expression expression, Position position, Predicate<Expression.Variable> isFixed) {
        String operator = switch (expression) {
            case Expression.Binary binary -> binary.operator();
            case Expression.Unary unary -> unary.operator();
            default -> "";
        };
        if (BIT_OPERATORS.contains(operator)) {
            throw Limits.refusal(TARGET, position, "it has no operator " + operator);
        }
        boolean handsOnArray = !(expression instanceof Expression.Index || expression instanceof Expression.Call)
                && expression.operands().stream()
                        .anyMatch(operand -> operand.type().isArray());
        if (handsOnArray
                || (expression.type().isArray()
                        && !(expression instanceof Expression.Variable || expression instanceof Expression.Member))) {
            throw wholeArray(position);
        }
        if (expression instanceof Expression.Conditional && expression.type().base() == Type.Base.STRUCT) {
            throw Limits.refusal(TARGET, position, "it cannot choose between structs with ?:; use if");
        }
        if (expression instanceof Expression.Index index && !isKnownAtCompiling(index.index(), isFixed)) {
            throw Limits.refusal(TARGET, position, "it takes only constants and loop counters as an index");
        }
    }

    private static boolean isKnownAtCompiling(Expression expression, Predicate<Expression.Variable> isFixed) {
        return switch (expression) {
            case Expression.Variable variable -> isFixed.test(variable);
            case Expression.Call _, Expression.BuiltInCall _ -> false;
            case Expression.Binary binary when binary.operator().equals("%") -> false;
            default -> expression.operands().stream().allMatch(operand -> isKnownAtCompiling(operand, isFixed));
        };
    }

    private static WipelineException wholeArray(Position position) {
        return Limits.refusal(TARGET, position, "it cannot set, copy or compare a whole array; do it by its elements");
    }
}
