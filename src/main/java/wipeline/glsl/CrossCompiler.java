package wipeline.glsl;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.util.shaderc.Shaderc.shaderc_compile_into_spv;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.BiConsumer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.spvc.Spvc;
import wipeline.problem.WipelineException;

/** Translates a fragment shader through SPIR-V, which gets {@code mod} and matrix order right where text substitution does not. */
public final class CrossCompiler {
    private CrossCompiler() {}

    /** Its functions and variables, without the translator's entry point and registers, and with samplers named as Unity pairs them with textures. */
    public static String toUnityHlsl(String glsl) {
        return toHlsl(glsl)
                .replaceAll("(?s)struct SPIRV_Cross_\\w+\\s*\\{.*?};\\s*", "")
                .replaceFirst("(?s)SPIRV_Cross_Output main\\(.*", "")
                .replaceAll(" : register\\(\\w+\\)", "")
                .replaceAll("\\b_(\\w+)_sampler\\b", "sampler$1")
                .strip();
    }

    private static String toHlsl(String glsl) {
        return fromSpirv(
                toSpirv(glsl, Shaderc.shaderc_source_language_glsl, Shaderc.shaderc_fragment_shader, "main"),
                Spvc.SPVC_BACKEND_HLSL,
                (_, options) ->
                        Spvc.spvc_compiler_options_set_uint(options, Spvc.SPVC_COMPILER_OPTION_HLSL_SHADER_MODEL, 40));
    }

    public static IntBuffer toSpirv(String source, int language, int stage, String entryPoint) {
        long compiler = Shaderc.shaderc_compiler_initialize();
        long options = Shaderc.shaderc_compile_options_initialize();
        Shaderc.shaderc_compile_options_set_source_language(options, language);
        Shaderc.shaderc_compile_options_set_auto_bind_uniforms(options, true);
        Shaderc.shaderc_compile_options_set_auto_map_locations(options, true);
        // On the heap, since a shader can outgrow the stack that LWJGL keeps for short strings.
        ByteBuffer text = MemoryUtil.memUTF8(source, false);
        long result = 0;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            result = shaderc_compile_into_spv(
                    compiler, text, stage, stack.UTF8("shader"), stack.UTF8(entryPoint), options);
            if (Shaderc.shaderc_result_get_compilation_status(result) != Shaderc.shaderc_compilation_status_success) {
                String log = String.valueOf(Shaderc.shaderc_result_get_error_message(result))
                        .lines()
                        .findFirst()
                        .orElse("");
                throw new WipelineException("This shader cannot be translated: "
                        + Printed.withoutPrefixes(log.replaceFirst("^shader:\\d+: error: ", "")));
            }
            IntBuffer words =
                    requireNonNull(Shaderc.shaderc_result_get_bytes(result)).asIntBuffer();
            return BufferUtils.createIntBuffer(words.remaining()).put(words).flip();
        } finally {
            if (result != 0) {
                Shaderc.shaderc_result_release(result);
            }
            MemoryUtil.memFree(text);
            Shaderc.shaderc_compile_options_release(options);
            Shaderc.shaderc_compiler_release(compiler);
        }
    }

    /** @param configure is given the compiler and its options */
    public static String fromSpirv(IntBuffer spirv, int backend, BiConsumer<Long, Long> configure) {
        PointerBuffer made = BufferUtils.createPointerBuffer(1);
        Spvc.spvc_context_create(made);
        long context = made.get(0);
        try {
            check(context, Spvc.spvc_context_parse_spirv(context, spirv, spirv.remaining(), made));
            check(
                    context,
                    Spvc.spvc_context_create_compiler(
                            context, backend, made.get(0), Spvc.SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, made));
            long compiler = made.get(0);
            check(context, Spvc.spvc_compiler_create_compiler_options(compiler, made));
            long options = made.get(0);
            configure.accept(compiler, options);
            check(context, Spvc.spvc_compiler_install_compiler_options(compiler, options));
            check(context, Spvc.spvc_compiler_compile(compiler, made));
            return MemoryUtil.memUTF8(made.get(0));
        } finally {
            Spvc.spvc_context_destroy(context);
        }
    }

    private static void check(long context, int status) {
        if (status != Spvc.SPVC_SUCCESS) {
            throw new WipelineException(
                    "This shader cannot be translated: " + Spvc.spvc_context_get_last_error_string(context));
        }
    }
}
