package wipeline.glsl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A type of GLSL.
 *
 * @param rows the size of a vector, or of a matrix's columns
 * @param length of an array; 0 for anything else
 * @param struct the name of a struct
 */
public record Type(Base base, int rows, int columns, int length, String struct) {
    public enum Base {
        VOID,
        BOOL,
        INT,
        UINT,
        FLOAT,
        SAMPLER,
        UINT_SAMPLER,
        STRUCT
    }

    public static final Type VOID = of(Base.VOID, 1);
    public static final Type BOOL = of(Base.BOOL, 1);
    public static final Type INT = of(Base.INT, 1);
    public static final Type FLOAT = of(Base.FLOAT, 1);
    public static final Type SAMPLER = of(Base.SAMPLER, 1);

    private static final Map<String, Type> NAMED = builtIn();

    public static Type of(Base base, int size) {
        return new Type(base, size, 1, 0, "");
    }

    /** A float, or a vector of them. */
    public static Type floats(int size) {
        return of(Base.FLOAT, size);
    }

    static Type matrix(int columns, int rows) {
        return new Type(Base.FLOAT, rows, columns, 0, "");
    }

    static Type struct(String name) {
        return new Type(Base.STRUCT, 1, 1, 0, name);
    }

    static Optional<Type> named(String name) {
        return Optional.ofNullable(NAMED.get(name));
    }

    /** Without an array's length. */
    public String name() {
        if (isMatrix()) {
            return "mat" + columns + (rows == columns ? "" : "x" + rows);
        }
        return switch (base) {
            case VOID -> "void";
            case BOOL -> rows == 1 ? "bool" : "bvec" + rows;
            case INT -> rows == 1 ? "int" : "ivec" + rows;
            case UINT -> rows == 1 ? "uint" : "uvec" + rows;
            case FLOAT -> rows == 1 ? "float" : "vec" + rows;
            case SAMPLER -> "sampler2D";
            case UINT_SAMPLER -> "usampler2D";
            case STRUCT -> struct;
        };
    }

    public boolean isArray() {
        return length > 0;
    }

    public boolean isMatrix() {
        return columns > 1;
    }

    boolean isScalar() {
        return isNumeric() && size() == 1;
    }

    /** Made of bools, whole numbers or floats, and no array. */
    boolean isNumeric() {
        return !isArray() && (base == Base.BOOL || base == Base.FLOAT || isWhole());
    }

    boolean isWhole() {
        return base == Base.INT || base == Base.UINT;
    }

    /** How many numbers it holds. A struct counts as one. */
    int size() {
        return rows * columns * Math.max(1, length);
    }

    Type withBase(Base newBase) {
        return new Type(newBase, rows, columns, length, struct);
    }

    Type withLength(int newLength) {
        return new Type(base, rows, columns, newLength, struct);
    }

    /** What an index picks out of it. */
    Type element() {
        return isArray() ? withLength(0) : of(base, isMatrix() ? rows : 1);
    }

    Type renamed(UnaryOperator<String> rename) {
        return base == Base.STRUCT ? new Type(base, rows, columns, length, rename.apply(struct)) : this;
    }

    private static Map<String, Type> builtIn() {
        Map<String, Type> types = new HashMap<>();
        for (Type type : List.of(VOID, SAMPLER, of(Base.UINT_SAMPLER, 1))) {
            types.put(type.name(), type);
        }
        for (int rows = 1; rows <= 4; rows++) {
            for (Base base : List.of(Base.BOOL, Base.INT, Base.UINT, Base.FLOAT)) {
                types.put(of(base, rows).name(), of(base, rows));
            }
            for (int columns = 2; rows > 1 && columns <= 4; columns++) {
                types.put("mat" + columns + "x" + rows, matrix(columns, rows));
                types.put(matrix(columns, rows).name(), matrix(columns, rows));
            }
        }
        return Map.copyOf(types);
    }
}
