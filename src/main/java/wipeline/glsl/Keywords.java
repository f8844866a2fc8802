package wipeline.glsl;

import java.util.Set;

/** The words that no name can be. */
final class Keywords {
    static final Set<String> PRECISIONS = Set.of("highp", "mediump", "lowp");

    static final Set<String> ALL = Set.of(
            ("uniform const in out inout flat attribute varying struct precision highp mediump lowp if else for while do"
                            + " switch case default break continue return discard true false")
                    .split(" "));

    /** Other versions of GLSL keep these for themselves. */
    static final Set<String> RESERVED = Set.of(
            ("asm class union enum typedef template this packed goto inline noinline volatile public static extern"
                            + " external interface long short double half fixed unsigned superp input output sizeof cast"
                            + " namespace using filter sample common partition active smooth layout centroid invariant"
                            + " patch buffer shared precise noperspective main from to texture2D")
                    .split(" "));

    private Keywords() {}
}
