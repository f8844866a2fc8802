package wipeline.glsl;

import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The forms of GLSL that targets take. Each rewrites what its target lacks, and refuses by line what cannot be rewritten.
 * Except for {@link #OPENGL}, the text has no uniforms: a target's own wrapper declares those, in its own way.
 */
public enum Dialect {
    /** Version 3.30, complete. */
    OPENGL,
    WEBGL,
    /** WebGL 1 with each sampler replaced by its index in {@link #samplersOf}, since ISF reads pictures only by name. */
    ISF,
    GODOT,
    /** For {@link CrossCompiler}. */
    VULKAN;

    /** All that some entry functions need. They must call {@code wl_begin()}, which sets the global variables. */
    public Printed print(TranslationUnit whole, String... entries) {
        TranslationUnit unit = Globals.initialisedInCode(whole.reachableFrom(entries));
        unit = switch (this) {
            case OPENGL -> unit;
            case WEBGL -> WebGlRules.apply(unit);
            case ISF -> withNumberedSamplers(WebGlRules.apply(unit), samplersOf(whole, entries));
            case GODOT -> Globals.passedAround(GodotRules.apply(unit).reachableFrom(entries), List.of(entries));
            case VULKAN -> Limits.requirePortable(unit, "Unity");
        };
        unit = unit.reachableFrom(entries);
        Printer printer = this == GODOT || this == VULKAN ? new Printer(name -> name + "_l") : Printer.sparing(unit);
        if (this == OPENGL) {
            return printer.line(0, "#version 330 core", Position.NOWHERE)
                    .print(declared(unit, true))
                    .printed();
        }
        return printer.print(declared(unit, false)).printed();
    }

    /** The names of the textures that some entries read. */
    public static List<String> samplersOf(TranslationUnit whole, String... entries) {
        return whole.reachableFrom(entries).uniforms().stream()
                .filter(uniform -> uniform.type().equals(Type.SAMPLER))
                .map(Declaration::name)
                .sorted()
                .toList();
    }

    /** As an author would write it, to be read and edited: with values where they are declared, and no uniforms. */
    public static String forReading(TranslationUnit whole, String entry) {
        TranslationUnit unit = whole.reachableFrom(entry);
        return Printer.sparing(unit).print(declared(unit, false)).printed().text();
    }

    /** Whether the language leaves a name free for an author. */
    public static boolean allows(String name) {
        return !Typing.isBuiltIn(name) && !Keywords.RESERVED.contains(name);
    }

    /** Without OpenGL's own variables, which a host declares only so that its code can be read. */
    private static List<Declaration> declared(TranslationUnit unit, boolean withUniforms) {
        return unit.declarations().stream()
                .filter(declaration -> !declaration.name().startsWith("gl_"))
                .filter(declaration -> withUniforms
                        || !(declaration instanceof Declaration.Global global
                                && global.storage() == Declaration.Storage.UNIFORM))
                .toList();
    }

    private static TranslationUnit withNumberedSamplers(TranslationUnit unit, List<String> samplers) {
        UnaryOperator<Type> numbered = type -> type.equals(Type.SAMPLER) ? Type.INT : type;
        return unit.map(declaration -> switch (declaration.rewrite(
                (expression, _) -> expression instanceof Expression.Variable variable
                                && variable.global()
                                && samplers.contains(variable.name())
                        ? new Expression.Literal(Type.INT, samplers.indexOf(variable.name()))
                        : expression)) {
            case Declaration.Routine routine ->
                new Declaration.Routine(
                        routine.position(),
                        routine.result(),
                        routine.name(),
                        routine.parameters().stream()
                                .map(slot -> new Declaration.Slot(
                                        slot.direction(), numbered.apply(slot.type()), slot.name()))
                                .toList(),
                        routine.body());
            case Declaration other -> other;
        });
    }
}
